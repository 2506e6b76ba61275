// A game as a file has it.
import type { SquareProblem } from '../tiles/square-notation.ts';
import type { Square } from '../tiles/squares.ts';
import type { Tile } from '../tiles/tile-sets.ts';
import type { GameEvent } from './events.ts';
import type { FaceProblem } from './file-notation.ts';
import type { PlayProblem } from './play.ts';

export interface Seat {
  /** Has no spaces. */
  readonly nickname: string;
  readonly name: string;
  /** What the player holds at the end of an unfinished game, if the record says. */
  readonly rack: readonly Tile[];
}

/** Its points and the player's running total are the recorded ones, right or wrong. Lines count from 1. */
export type RecordedEvent = GameEvent & { readonly line: number; readonly total?: number };

export interface GameRecord {
  readonly players: readonly Seat[];
  readonly events: readonly RecordedEvent[];
  /** The word list that the game was played with, such as CSW21. */
  readonly lexicon?: string;
}

export type LineProblem =
  | PlayProblem
  | FaceProblem
  | SquareProblem
  | { readonly code: 'too-big' | 'too-many-events' | 'not-gcg' | 'bad-move' | 'no-score' | 'nothing-to-withdraw' }
  /** `seat` counts from 1, as the file does. */
  | { readonly code: 'missing-player' | 'bad-player' | 'repeated-seat'; readonly seat: number }
  | { readonly code: 'unknown-player'; readonly nickname: string }
  | { readonly code: 'dot-on-empty-square'; readonly square: Square };

export type RecordProblem = LineProblem & { readonly line: number };
