// What the library takes and gives. Lines and players count from 1.
import type { TileSetKey } from '../core/tiles/tile-sets.ts';

/** A tile set, such as `en`, `fr` or `wwf`. */
export type Tiles = TileSetKey;

export interface TileOptions {
  /** If left out, the set that a position or game names, and else `en`. */
  readonly tiles?: Tiles;
}

export interface ScoreOptions extends TileOptions {
  /** The first square: `8H` runs across, and `H8` runs down. */
  readonly at?: string;
  /** The other words that the play makes, as in `O(P) G(I)`. It needs a square. */
  readonly cross?: string;
  /** Takes any text, and counts 0 for what is not a tile. It ignores `at` and `cross`. */
  readonly loose?: boolean;
}

export interface WordPoints {
  readonly word: string;
  readonly points: number;
}

export interface Score extends WordPoints {
  /** For placing all seven tiles. It is part of `points`. */
  readonly bonus: number;
  /** They are part of `points` too. */
  readonly crossWords: WordPoints[];
}

export interface Duel {
  /** Null for a tie. */
  readonly winner: 1 | 2 | null;
  readonly points: [number, number];
}

export interface WordListOptions {
  /** The text or bytes of a word list, in place of the built-in one. */
  readonly wordlist?: string | Uint8Array;
}

export interface Words {
  has(word: string): boolean;
  /** The words that some letters make, best first. `?` is a blank. In a pattern it is any tile, and `*` any run. */
  find(letters: string, options?: { readonly pattern?: string; readonly top?: number }): WordPoints[];
}

/** A play is written as `score` reads it, and tiles on a rack as in CGP. */
export type ValuedMove = (
  | { readonly at: string; readonly word: string }
  | { readonly exchange: string }
  | { readonly pass: true }
) & {
  readonly score: number;
  /** The tiles kept. */
  readonly leave: string;
  /** The score and the worth of the leave. In an endgame, the spread gained to the end. */
  readonly equity: number;
};

export interface SolveOptions extends TileOptions, WordListOptions {
  /** How many moves: 10 if left out. */
  readonly top?: number;
  readonly by?: 'equity' | 'score';
}

export interface Solution {
  readonly tiles: Tiles;
  /** As text to print. */
  readonly board: string;
  readonly rack: string;
  /** How many tiles are left to draw. */
  readonly bag: number;
  /** How many plays are legal. */
  readonly count: number;
  readonly moves: ValuedMove[];
  /** Set in an endgame. With `best-only`, the first move is sure and the others' equities are estimates. */
  readonly search?: 'complete' | 'best-only' | 'incomplete';
}

export interface Difference {
  readonly line: number;
  readonly recorded: number;
  readonly computed: number;
}

export interface Replay {
  readonly tiles: Tiles;
  /** Another set, which the record's scores fit. */
  readonly fits?: Tiles;
  /** The word list that the record names. */
  readonly lexicon?: string;
  /** At the end, as text to print. */
  readonly board: string;
  readonly players: string[];
  /** Scored from the board. */
  readonly totals: number[];
  /** The plays that the record scores differently. */
  readonly differences: Difference[];
  /** The running totals that contradict the record's own points. */
  readonly wrongTotals: Difference[];
  readonly resigned: number[];
}

export interface ReviewOptions extends TileOptions, WordListOptions {}

export interface Turn {
  readonly player: number;
  readonly line: number;
  readonly rack: string;
  /** The record gives only some of the rack. */
  readonly partialRack: boolean;
  readonly played: ValuedMove;
  /** Null for a lost turn, and without a usable rack. */
  readonly best: ValuedMove | null;
  readonly loss: number;
  readonly missedBingo: boolean;
  readonly invalidWords: string[];
  /** The play was challenged off, so its score is 0. */
  readonly withdrawn: boolean;
  readonly lostTo?: 'challenge' | 'clock';
  /** Set in an endgame. */
  readonly search?: 'complete' | 'incomplete';
}

export interface Review extends Replay {
  readonly turns: Turn[];
  /** For each player: their highest-scoring play, and the best move of the turn that cost them most. */
  readonly highlights: {
    readonly bestPlay?: ValuedMove;
    readonly costliestMiss?: ValuedMove & { readonly loss: number };
  }[];
}
