// The words that a lexicon offers: from a rack, around a word, and after a prefix.
import type { Tile } from '../tiles/tile-sets.ts';
import { type Found, type Query, searchGraph, wordsStartingWith } from './graph-search.ts';
import type { Lexicon } from './lexicon.ts';
import { hasWord } from './word-graph.ts';

export interface Finds {
  /** Best first. */
  readonly best: readonly Found[];
  readonly total: number;
}

/** The best valid words from a rack. It pauses after each first tile, so that a caller can serve others meanwhile. */
export function* findWordsInSteps(
  { set, offered }: Pick<Lexicon, 'set' | 'offered'>,
  query: Query,
  most: number,
): Generator<void, Finds> {
  // Small buckets by score: to keep and sort a million finds would hold the event loop.
  const byPoints: Found[][] = [];
  let total = 0;
  for (const tile of set.alphabet) {
    for (const found of searchGraph(offered, set, query, tile)) {
      const bucket = byPoints[found.points] ?? [];
      byPoints[found.points] = bucket;
      if (bucket.length < most) bucket.push(found);
      total++;
    }
    yield;
  }
  return { best: byPoints.reverse().flat().slice(0, most), total };
}

/** Best first. For a rack of seven, which takes a millisecond at most. */
export function findWords({ set, offered }: Lexicon, query: Query): Found[] {
  return searchGraph(offered, set, query).sort((a, b) => b.points - a.points);
}

/** The tiles that make another valid word in front of this one, and behind it. */
export function extensionsOf({ set, offered }: Lexicon, word: readonly Tile[]): Record<'front' | 'back', Tile[]> {
  return {
    front: set.alphabet.filter((tile) => hasWord(offered, set, [tile, ...word])),
    back: set.alphabet.filter((tile) => hasWord(offered, set, [...word, tile])),
  };
}

export function completionsOf({ set, offered }: Lexicon, prefix: string, most: number): string[] {
  const words: string[] = [];
  for (const word of wordsStartingWith(offered, set, prefix)) if (words.push(word) === most) break;
  return words.sort();
}
