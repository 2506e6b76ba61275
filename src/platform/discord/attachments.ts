// Members' files: fetched from Discord alone, and worked on in two lanes, so that a small one never waits for a huge one.
import { gunzipSync } from 'node:zlib';
import pLimit from 'p-limit';
import { fail, type Result } from '../../core/result.ts';
import { type Attachment, download } from '../../words/upload/download.ts';
import type { FileProblem } from '../../words/upload/problems.ts';

export type { Attachment };
export type QueueProblem = 'one-at-a-time' | 'queue-full';

const SMALL_BYTES = 2 ** 20;
const MOST_WAITING = 5;

function unpacksSmall(bytes: Buffer): boolean {
  try {
    return gunzipSync(bytes, { maxOutputLength: SMALL_BYTES }).length <= SMALL_BYTES;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE';
  }
}

export class Attachments {
  readonly #apiUrl: string | undefined;
  /** One at a time in each: packing a large list may take half a gigabyte. */
  readonly #lanes = { small: pLimit(1), large: pLimit(1) };
  readonly #busyServers = new Set<string>();

  constructor(apiUrl: string | undefined) {
    this.#apiUrl = apiUrl;
  }

  download(file: Attachment): Promise<Result<Buffer, FileProblem>> {
    return download(file, this.#apiUrl);
  }

  /** Each server has one file in the queue at most. A large one is not fetched before its turn. */
  async inTurn<Value, Problem>(
    guildId: string,
    file: Attachment,
    work: (bytes: Buffer) => Promise<Result<Value, Problem>>,
  ): Promise<Result<Value, Problem | FileProblem | QueueProblem>> {
    if (this.#busyServers.has(guildId)) return fail('one-at-a-time');
    this.#busyServers.add(guildId);
    try {
      const early = file.size <= SMALL_BYTES ? await this.download(file) : undefined;
      if (early && !early.ok) return early;
      const lane = this.#lanes[early && unpacksSmall(early.value) ? 'small' : 'large'];
      if (lane.pendingCount >= MOST_WAITING) return fail('queue-full');
      return await lane(async () => {
        const bytes = early ?? (await this.download(file));
        return bytes.ok ? work(bytes.value) : bytes;
      });
    } finally {
      this.#busyServers.delete(guildId);
    }
  }
}
