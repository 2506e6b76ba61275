// What counts as a word in one server, for one tile set.
import { type Found, type Query, searchGraph, wordsStartingWith } from './graph-search.ts';
import { readTiles } from './spelling.ts';
import type { Tile, TileSet } from './tile-sets.ts';
import { hasWord, type WordGraph } from './word-graph.ts';
import { graphOf } from './word-graph-builder.ts';

export interface WordList {
  readonly name: string;
  readonly graph: WordGraph;
  /** Set for a server's own list. */
  readonly uploadId?: string;
}

export interface Lexicon {
  readonly set: TileSet;
  readonly list: WordList | undefined;
  /** The rulings in force: whether each word is allowed. */
  readonly rulings: ReadonlyMap<string, boolean>;
  /** Judged like any word, but never offered. */
  readonly slurs: ReadonlySet<string>;
}

export type Verdict =
  | { readonly source: 'ruling'; readonly valid: boolean }
  | { readonly source: 'list'; readonly valid: boolean; readonly list: WordList }
  | { readonly source: 'none'; readonly valid: undefined };

/** The one function that decides whether a word is valid. */
export function judge({ set, list, rulings }: Lexicon, word: string): Verdict {
  const ruled = rulings.get(word);
  if (ruled !== undefined) return { source: 'ruling', valid: ruled };
  if (!list) return { source: 'none', valid: undefined };
  const { tiles, ignored } = readTiles(set, word);
  return { source: 'list', valid: ignored.length === 0 && hasWord(list.graph, set, tiles), list };
}

/** One verdict for a whole play: a single bad word spoils it, whatever is unknown about the others. */
export function judgePlay(verdicts: readonly Verdict[]): boolean | undefined {
  if (verdicts.some(({ valid }) => valid === false)) return false;
  return verdicts.every(({ valid }) => valid) ? true : undefined;
}

function isOffered(lexicon: Lexicon, word: string): boolean {
  return !lexicon.slurs.has(word) && judge(lexicon, word).valid === true;
}

function allowedByRuling({ rulings, slurs }: Lexicon): string[] {
  return [...rulings].flatMap(([word, allowed]) => (allowed && !slurs.has(word) ? [word] : []));
}

export interface Finds {
  /** Best first. */
  readonly best: readonly Found[];
  readonly total: number;
}

/** The best valid words from a rack. It pauses after each first tile, so that a caller can serve others meanwhile. */
export function* findWordsInSteps(lexicon: Lexicon, query: Query, most: number): Generator<void, Finds> {
  const { set, list, rulings, slurs } = lexicon;
  const allowed = graphOf(
    set,
    allowedByRuling(lexicon).map((word) => readTiles(set, word).tiles),
  ).graph;
  // Small buckets by score: to keep and sort a million finds would hold the event loop.
  const byPoints: Found[][] = [];
  let total = 0;
  const keep = (found: Found): void => {
    const bucket = byPoints[found.points] ?? [];
    byPoints[found.points] = bucket;
    if (bucket.length < most) bucket.push(found);
    total++;
  };
  searchGraph(allowed, set, query).forEach(keep);
  if (list) {
    for (const tile of set.alphabet) {
      for (const found of searchGraph(list.graph, set, query, tile)) {
        if (!rulings.has(found.word) && !slurs.has(found.word)) keep(found);
      }
      yield;
    }
  }
  return { best: byPoints.reverse().flat().slice(0, most), total };
}

export function findWords(lexicon: Lexicon, query: Query): readonly Found[] {
  const steps = findWordsInSteps(lexicon, query, Number.POSITIVE_INFINITY);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value.best;
  }
}

/** The tiles that make another valid word in front of this one, and behind it. */
export function extensionsOf(lexicon: Lexicon, word: string): Record<'front' | 'back', Tile[]> {
  const { set } = lexicon;
  const length = readTiles(set, word).tiles.length;
  // A C in front of a Spanish H is not one more tile: it would have to be the tile CH.
  const makesWord = (longer: string): boolean =>
    readTiles(set, longer).tiles.length === length + 1 && isOffered(lexicon, longer);
  return {
    front: set.alphabet.filter((tile) => makesWord(tile + word)),
    back: set.alphabet.filter((tile) => makesWord(word + tile)),
  };
}

export function completionsOf(lexicon: Lexicon, prefix: string, most: number): string[] {
  const words = new Set(allowedByRuling(lexicon).filter((word) => word.startsWith(prefix)));
  const enough = words.size + most;
  for (const word of lexicon.list ? wordsStartingWith(lexicon.list.graph, lexicon.set, prefix) : []) {
    if (words.size === enough) break;
    if (isOffered(lexicon, word)) words.add(word);
  }
  return [...words].sort().slice(0, most);
}
