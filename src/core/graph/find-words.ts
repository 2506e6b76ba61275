// The words that a lexicon offers: from a rack, around a word, and after a prefix.
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { type Found, type Query, searchGraph, wordsStartingWith } from './graph-search.ts';
import type { Lexicon } from './lexicon.ts';
import { hasWord, MAX_LISTED_TILES, type WordGraph } from './word-graph.ts';

export interface Finds {
  /** Best first. */
  readonly best: readonly Found[];
  readonly total: number;
}

/** Whether a word takes seven tiles from the rack, beside those that the pattern names. */
export function earnsBonus(set: TileSet, { rack, pattern = [] }: Query, { length }: Found): boolean {
  return rack.length > 0 && length - pattern.filter((part) => set.positions.has(part)).length === RACK_SIZE;
}

/** The best words, counting the bonus. An empty rack stands for any tiles at all. */
export function findBestWords(set: TileSet, graph: WordGraph, query: Query, most: number): Finds {
  const rack = query.rack.length > 0 ? query.rack : set.alphabet.flatMap((tile) => Array(MAX_LISTED_TILES).fill(tile));
  // One first tile at a time, into small buckets by score, so that millions of finds are never held at once.
  const byPoints: Found[][] = [];
  let total = 0;
  for (const tile of set.alphabet)
    for (const found of searchGraph(graph, set, { ...query, rack }, tile)) {
      const points = found.points + (earnsBonus(set, query, found) ? set.bonus : 0);
      const bucket = byPoints[points] ?? [];
      byPoints[points] = bucket;
      if (bucket.length < most) bucket.push(found);
      total++;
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
