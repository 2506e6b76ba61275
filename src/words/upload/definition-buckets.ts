// A list's definitions are stored in compressed buckets, chosen by a hash of the word: a few hundred rows
// to write instead of millions, and one small row to read. Databases store this format.
import { crc32, gunzipSync, gzipSync } from 'node:zlib';

const BUCKETS = 256;
const MAX_DEFINITION_LENGTH = 1000;
const PIECE_LENGTH = 2000;

export function bucketOf(word: string): number {
  return crc32(word) % BUCKETS;
}

export class DefinitionBuckets {
  /** Text moves from `recent` to `bytes` in pieces, as millions of strings would fill the heap. */
  readonly #buckets = Array.from({ length: BUCKETS }, () => ({ recent: '', bytes: [] as Buffer[] }));

  add(word: string, definition: string): void {
    const bucket = this.#buckets[bucketOf(word)];
    const text = definition.slice(0, MAX_DEFINITION_LENGTH).replaceAll('\n', ' ').trim();
    if (!bucket || !text) return;
    bucket.recent += `\n${word}\t${text}`;
    if (bucket.recent.length < PIECE_LENGTH) return;
    bucket.bytes.push(Buffer.from(bucket.recent));
    bucket.recent = '';
  }

  pack(): Map<number, Uint8Array> {
    const packed = new Map<number, Uint8Array>();
    for (const [index, { recent, bytes }] of this.#buckets.entries()) {
      const whole = Buffer.concat([...bytes, Buffer.from(recent)]);
      if (whole.length > 0) packed.set(index, gzipSync(whole, { level: 1 }));
    }
    return packed;
  }
}

export function definitionIn(bucket: Uint8Array, word: string): string | undefined {
  return gunzipSync(bucket).toString().split(`\n${word}\t`, 2)[1]?.split('\n', 1)[0];
}
