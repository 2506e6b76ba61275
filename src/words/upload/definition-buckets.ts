// A list's definitions are stored in compressed buckets, chosen by a hash of the word: a few hundred rows
// to write instead of millions, and one small row to read. Databases store this format.
import { crc32, gunzipSync, gzipSync } from 'node:zlib';

const BUCKETS = 256;
const MAX_DEFINITION_LENGTH = 1000;

export function bucketOf(word: string): number {
  return crc32(word) % BUCKETS;
}

export class DefinitionBuckets {
  readonly #lines = new Map<number, string[]>();

  add(word: string, definition: string): void {
    const text = definition.slice(0, MAX_DEFINITION_LENGTH).replace(/\s+/g, ' ').trim();
    if (!text) return;
    const bucket = bucketOf(word);
    const lines = this.#lines.get(bucket) ?? [];
    this.#lines.set(bucket, lines);
    lines.push(`\n${word}\t${text}`);
  }

  pack(): Map<number, Uint8Array> {
    return new Map([...this.#lines].map(([bucket, lines]) => [bucket, gzipSync(lines.join(''), { level: 1 })]));
  }
}

export function definitionIn(bucket: Uint8Array, word: string): string | undefined {
  return gunzipSync(bucket).toString().split(`\n${word}\t`, 2)[1]?.split('\n', 1)[0];
}
