import { readTiles } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import type { Entry } from './entry.ts';
import type { SkipReason } from './problems.ts';

export interface Skips {
  readonly skipped: number;
  readonly firstSkipped: readonly { readonly line: number; readonly text: string; readonly reason: SkipReason }[];
}

const SKIPS_SHOWN = 5;
const LONGEST_ENTRY = 200;
/** With this many bad lines, and ten for each word, the rest of a file is not worth reading. */
const HOPELESS = 20_000;
const EDITION_MARK = /[#+$]{1,2}$/;
const PHRASE = /^[\p{L}\p{M}'’-]+(\s+[\p{L}\p{M}'’-]+){1,3}$/u;

/** Checks a file's words, and keeps count of those that it takes and skips. */
export class Tally {
  taken = 0;
  readonly skips = { skipped: 0, firstSkipped: [] as Skips['firstSkipped'][number][] };
  readonly #counts = { heading: 0, phrase: 0, 'not-a-word': 0, 'other-letters': 0, 'too-short': 0, 'too-long': 0 };

  take(set: TileSet, entry: Entry, fewestTiles: number, mostTiles: number): Tile[] | undefined {
    const word = entry.word.trim();
    if (!word) return undefined;
    if (entry.heading) return this.#skip(entry, 'heading');
    if (word.length > LONGEST_ENTRY) return this.#skip(entry, 'not-a-word');
    const { tiles, ignored } = readTiles(set, word.replace(EDITION_MARK, ''));
    if (ignored.some((character) => /\P{L}/u.test(character)))
      return this.#skip(entry, PHRASE.test(word) ? 'phrase' : 'not-a-word');
    if (ignored.length > 0) return this.#skip(entry, 'other-letters');
    if (tiles.length < fewestTiles) return this.#skip(entry, 'too-short');
    if (tiles.length > mostTiles) return this.#skip(entry, 'too-long');
    this.taken++;
    return tiles;
  }

  #skip({ line, word }: Entry, reason: SkipReason): undefined {
    this.#counts[reason]++;
    if (this.skips.skipped++ < SKIPS_SHOWN) this.skips.firstSkipped.push({ line, text: word.slice(0, 60), reason });
  }

  /** A dictionary has phrases, so they weigh less. The first lines of prose pass for titles, so only one is free. */
  get #bad(): number {
    const counts = this.#counts;
    return counts['not-a-word'] + counts['other-letters'] + counts.phrase / 4 + Math.max(0, counts.heading - 1);
  }

  get isHopeless(): boolean {
    return this.#bad > HOPELESS && this.#bad > 10 * this.taken;
  }

  get problem(): 'empty' | 'other-letters' | 'not-words' | undefined {
    if (this.taken > 0 && this.#bad <= this.taken) return undefined;
    if (this.skips.skipped === 0) return 'empty';
    const { phrase, 'not-a-word': junk, 'other-letters': foreign } = this.#counts;
    return foreign > junk + phrase ? 'other-letters' : 'not-words';
  }
}
