import { tilesOf } from '../tiles/notation.ts';
import type { Start } from '../tiles/squares.ts';
import type { Tile } from '../tiles/tile-sets.ts';
import type { ScoredPlay } from './play.ts';

export type IsValid = (word: readonly Tile[]) => boolean;

export interface InvalidWord {
  readonly code: 'not-valid';
  readonly word: readonly Tile[];
  readonly start: Start;
  readonly main: boolean;
}

/** The main word first, if it is one of them. */
export function invalidWords({ words }: ScoredPlay, isValid: IsValid): InvalidWord[] {
  return words.flatMap(({ start, score }, index) => {
    const word = tilesOf(score.tiles);
    return isValid(word) ? [] : { code: 'not-valid', word, start, main: index === 0 };
  });
}
