// The words of a rack that the bot may name or play: valid in the server, and neither slurs nor coarse.
import { type Found, searchGraph } from '../../../core/graph/graph-search.ts';
import type { Lexicon } from '../../../core/graph/lexicon.ts';
import { hasWord } from '../../../core/graph/word-graph.ts';
import { bonusFor } from '../../../core/tiles/scoring.ts';
import { tilesIn } from '../../../core/tiles/spelling.ts';
import { pointsOf, type Tile } from '../../../core/tiles/tile-sets.ts';
import { everydayGraph } from '../../../words/built-in.ts';
import { isCoarse } from '../../../words/coarse.ts';
import { type Layout, LONG_WORD_TILES, layWord, type RackWord } from './rack.ts';

export type WordFinder = (lexicon: Lexicon, tiles: readonly Tile[]) => Found[];

export const allWords: WordFinder = ({ set, offered }, rack) => searchGraph(offered, set, { rack });

/** The everyday list is small, which makes this search several times cheaper than the others. */
export const everydayWords: WordFinder = ({ set, offered }, rack) => {
  const graph = everydayGraph(set);
  return graph ? searchGraph(graph, set, { rack }).filter(({ word }) => hasWord(offered, set, tilesIn(set, word))) : [];
};

/** They stand in where a list has no everyday words. */
export const shortWords: WordFinder = (lexicon, tiles) =>
  allWords(lexicon, tiles).filter(({ length }) => length <= LONG_WORD_TILES);

/** The words that most people know. */
export const familiarWords: WordFinder = (lexicon, tiles) => {
  const everyday = everydayWords(lexicon, tiles);
  return everyday.length > 0 ? everyday : shortWords(lexicon, tiles);
};

/** The highest of some words that the rack makes. */
export function bestAmong({ set }: Lexicon, rack: Layout, found: readonly Found[]): RackWord | null {
  // Two blanks make thousands of words. Most cannot win even with the two highest tiles on the letter premiums.
  const [highest = 0, second = 0] = rack.tiles.map((tile) => pointsOf(set, tile)).sort((a, b) => b - a);
  const doubleWordAt = rack.squares.indexOf('DW');
  const ceilingOf = ({ points, length }: Found): number =>
    (points + 2 * highest + second) * (length > doubleWordAt ? 2 : 1) + bonusFor(set, length);
  let best: RackWord | null = null;
  for (const candidate of found.toSorted((a, b) => ceilingOf(b) - ceilingOf(a) || a.length - b.length)) {
    if (best && ceilingOf(candidate) <= best.points) break;
    const laid = layWord(rack, tilesIn(set, candidate.word));
    if (laid.ok && laid.value.points > (best?.points ?? -1) && !isCoarse(set, candidate.word)) best = laid.value;
  }
  return best;
}

export function bestWord(lexicon: Lexicon, rack: Layout): RackWord | null {
  return bestAmong(lexicon, rack, allWords(lexicon, rack.tiles));
}
