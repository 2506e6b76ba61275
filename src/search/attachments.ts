// Members' files: fetched from Discord alone, and read in a worker.
import { totalmem } from 'node:os';
import { gunzipSync } from 'node:zlib';
import { fail, type Result } from '../core/result.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { type Attachment, download } from '../words/upload/download.ts';
import { type FileProblem, MAX_LIST_BYTES } from '../words/upload/problems.ts';
import type { ImportDefaults } from '../words/upload/read-rulings.ts';
import type { FileTasks } from './file-tasks.ts';
import { type RunTask, Worker, WorkerKilled } from './worker.ts';

declare module '../platform/feature.ts' {
  interface Services {
    readonly attachments: Attachments;
  }
}

export type QueueProblem = 'one-at-a-time' | 'queue-full';

type Read<Answer> = Promise<Answer | Result<never, FileProblem | QueueProblem>>;

const MB = 2 ** 20;
const SMALL_BYTES = MB;
const MOST_WAITING = 5;
const KEPT_FOR_THE_BOT_MB = 300;

/** Packing takes about as much again outside the heap, so the heap gets half of what the host can spare. */
function heapFor(hostMb: number): number {
  return Math.round(Math.max(48, Math.min(512, (hostMb - KEPT_FOR_THE_BOT_MB) / 2)));
}

/** A container or a systemd unit may have less than the machine. */
function hostMemoryMb(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / MB;
}

function unpacksSmall(bytes: Buffer): boolean {
  try {
    return gunzipSync(bytes, { maxOutputLength: SMALL_BYTES }).length <= SMALL_BYTES;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE';
  }
}

export class Attachments {
  readonly #apiUrl: string | undefined;
  /** Two, so that a small file never waits for a huge one. */
  readonly #workers: Record<'small' | 'large', Worker<FileTasks>>;
  /** The bot itself holds up to four copies of a file while it hands it over. */
  readonly #mostBytes: number;
  readonly #busyServers = new Set<string>();

  constructor(apiUrl: string | undefined, hostMb = hostMemoryMb()) {
    const options = { program: 'file-tasks', idleMs: 0, heapMb: heapFor(hostMb) };
    this.#apiUrl = apiUrl;
    this.#workers = { small: new Worker(options), large: new Worker(options) };
    this.#mostBytes = (options.heapMb * MB) / 4;
  }

  download(file: Attachment): Promise<Result<Buffer, FileProblem>> {
    return download(file, this.#apiUrl);
  }

  packList(guildId: string, file: Attachment, set: TileSet): Read<ReturnType<FileTasks['packList']>> {
    return this.#read(guildId, file, (run, bytes) => run('packList', { tiles: set.key, bytes }));
  }

  readRulings(
    guildId: string,
    file: Attachment,
    { set, ...defaults }: ImportDefaults,
  ): Read<ReturnType<FileTasks['readRulings']>> {
    return this.#read(guildId, file, (run, bytes) => run('readRulings', { ...defaults, tiles: set.key, bytes }));
  }

  close(): void {
    for (const worker of Object.values(this.#workers)) worker.close();
  }

  /** Each server has one file in the queue at most. A large one is not fetched before its turn. */
  async #read<Answer>(
    guildId: string,
    file: Attachment,
    read: (run: RunTask<FileTasks>, bytes: Buffer) => Promise<Answer>,
  ): Read<Answer> {
    if (file.size > MAX_LIST_BYTES) return fail('too-big');
    if (file.size > this.#mostBytes) return fail('too-complex');
    if (this.#busyServers.has(guildId)) return fail('one-at-a-time');
    this.#busyServers.add(guildId);
    try {
      const early = file.size <= SMALL_BYTES ? await this.download(file) : undefined;
      if (early && !early.ok) return early;
      const worker = this.#workers[early && unpacksSmall(early.value) ? 'small' : 'large'];
      if (worker.waiting >= MOST_WAITING) return fail('queue-full');
      return await worker.inTurn(guildId, async (run): Read<Answer> => {
        const bytes = early ?? (await this.download(file));
        return bytes.ok ? read(run, bytes.value) : bytes;
      });
    } catch (error) {
      if (error instanceof WorkerKilled) return fail('too-complex');
      throw error;
    } finally {
      this.#busyServers.delete(guildId);
    }
  }
}
