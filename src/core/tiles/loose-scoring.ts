import { mapPair, outcomeOf, type Pair, type WinningSide } from '../pairs.ts';
import { type Score, scoreLetters } from './scoring.ts';
import { cleanText, readTiles } from './spelling.ts';
import type { TileSet } from './tile-sets.ts';

export interface LooseScore extends Score {
  readonly text: string;
  readonly ignored: readonly string[];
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

export interface WordDuel {
  readonly scores: Pair<LooseScore>;
  readonly outcome: WinningSide;
}

export function duelWords(set: TileSet, words: Pair<string>): WordDuel {
  const scores = mapPair(words, (word) => scoreLoosely(set, word));
  return { scores, outcome: outcomeOf(mapPair(scores, (score) => score.total)) };
}
