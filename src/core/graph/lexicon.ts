// What counts as a word in one server, for one tile set.
import { isSpelledBy, readTiles } from '../tiles/spelling.ts';
import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { EMPTY_GRAPH, patchGraph } from './patch-graph.ts';
import { hasWord, MAX_LISTED_TILES, type WordGraph } from './word-graph.ts';

/** What a built-in list was made for. A spelling dictionary lacks many words that players accept. */
export type ListOrigin = 'word-game' | 'spelling-dictionary';

export interface WordList {
  readonly name: string;
  readonly graph: WordGraph;
  /** Set for a server's own list. */
  readonly uploadId?: string;
  /** Set for a built-in list: a BCP 47 code. */
  readonly language?: string;
  /** Set for a built-in list. */
  readonly origin?: ListOrigin;
}

/** Enough to judge words. */
export interface Rulebook {
  readonly set: TileSet;
  readonly list: WordList | undefined;
  /** The rulings in force: whether each word is allowed. */
  readonly rulings: ReadonlyMap<string, boolean>;
}

/** Enough to search for words, too. */
export interface Lexicon extends Rulebook {
  /** The valid words that the bot may volunteer: the list with its rulings, and without slurs. */
  readonly offered: WordGraph;
}

export type Verdict =
  | { readonly source: 'ruling'; readonly valid: boolean }
  | { readonly source: 'list'; readonly valid: boolean; readonly list: WordList }
  | { readonly source: 'none'; readonly valid: undefined };

export function lexiconOf(rulebook: Rulebook, neverOffered: Iterable<string>): Lexicon {
  const { set, list, rulings } = rulebook;
  const changes = [...rulings, ...Array.from(neverOffered, (word) => [word, false] as const)]
    .map(([word, allowed]) => ({ ...readTiles(set, word), allowed }))
    .filter(({ tiles, ignored }) => ignored.length === 0 && tiles.length <= MAX_LISTED_TILES)
    .map(({ tiles, allowed }) => [tiles, allowed] as const);
  return { ...rulebook, offered: patchGraph(list?.graph ?? EMPTY_GRAPH, set, changes) };
}

/** The one function that decides whether a word is valid. */
export function judge({ set, list, rulings }: Rulebook, tiles: readonly Tile[]): Verdict {
  // Rulings are stored as text, in which C and H would pass for the tile CH.
  const ruled = isSpelledBy(set, tiles) ? rulings.get(tiles.join('')) : undefined;
  if (ruled !== undefined) return { source: 'ruling', valid: ruled };
  return list ? { source: 'list', valid: hasWord(list.graph, set, tiles), list } : { source: 'none', valid: undefined };
}

/** One verdict for a whole play: a single bad word spoils it, whatever is unknown about the others. */
export function judgePlay(verdicts: readonly Verdict[]): boolean | undefined {
  if (verdicts.some(({ valid }) => valid === false)) return false;
  return verdicts.every(({ valid }) => valid) ? true : undefined;
}
