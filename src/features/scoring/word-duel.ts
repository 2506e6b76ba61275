import { type Score, scoreLetters } from '../../core/tiles/scoring.ts';
import { cleanText, readTiles } from '../../core/tiles/spelling.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';

export type Pair<T> = readonly [T, T];
export type Side = 0 | 1;
export type Outcome = Side | 'tie';

export const SIDES: Pair<Side> = [0, 1];

export interface LooseScore extends Score {
  readonly text: string;
  readonly ignored: readonly string[];
}

export function mapPair<From, To>(pair: Pair<From>, change: (item: From, side: Side) => To): Pair<To> {
  return [change(pair[0], 0), change(pair[1], 1)];
}

/** Scores any text: what is not a tile is worth 0, and so are the tiles in a pair of square brackets. */
export function scoreLoosely(set: TileSet, text: string): LooseScore {
  const readings = cleanText(text)
    .split(/\[([^[\]]+)\]/)
    .map((part) => readTiles(set, part));
  // Splitting on a group puts what stood in brackets at the odd places.
  const play = readings.flatMap(({ tiles }, place) =>
    tiles.map((tile) => ({ tile, blank: place % 2 === 1, onBoard: false })),
  );
  return { ...scoreLetters(set, play), text, ignored: readings.flatMap(({ ignored }) => ignored) };
}

export function outcomeOf([first, second]: Pair<number>): Outcome {
  if (first === second) return 'tie';
  return first > second ? 0 : 1;
}

export interface WordDuel {
  readonly scores: Pair<LooseScore>;
  readonly outcome: Outcome;
}

export function duelWords(set: TileSet, words: Pair<string>): WordDuel {
  const scores = mapPair(words, (word) => scoreLoosely(set, word));
  return { scores, outcome: outcomeOf(mapPair(scores, (score) => score.total)) };
}

/** The terminal and Discord announce a result in the same words. */
export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  0: 'Player 1 wins!',
  1: 'Player 2 wins!',
  tie: 'Tie!',
};
