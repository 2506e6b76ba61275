import type { PlayedTile } from '../tiles/notation.ts';
import { BOARD_SIZE, type Square, type Start, squareAfter } from '../tiles/squares.ts';
import type { Tile } from '../tiles/tile-sets.ts';

/** A tile on the board. A blank keeps its letter for good. */
export interface Laid {
  readonly tile: Tile;
  readonly blank: boolean;
}

/** The squares, row by row from the top. */
export type Grid = readonly (Laid | null)[];

export const EMPTY_GRID: Grid = Array(BOARD_SIZE * BOARD_SIZE).fill(null);

/** A play's whole main word, with the tiles that it runs through marked `onBoard`. */
export interface BoardPlay {
  readonly start: Start;
  readonly tiles: readonly PlayedTile[];
}

export interface Position {
  readonly grid: Grid;
  /** From the player to move onward. A rack that is not known is partial or empty. */
  readonly racks: readonly (readonly Tile[])[];
  readonly scores: readonly number[];
  readonly scorelessTurns: number;
}

export function indexOf({ row, column }: Square): number {
  return row * BOARD_SIZE + column;
}

/** Null for an empty square, and off the board. */
export function laidAt(grid: Grid, square: Square): Laid | null {
  const inside = (line: number): boolean => line >= 0 && line < BOARD_SIZE;
  return inside(square.row) && inside(square.column) ? (grid[indexOf(square)] ?? null) : null;
}

export function withPlay(grid: Grid, { start, tiles }: BoardPlay): Grid {
  const after = [...grid];
  for (const [step, { tile, blank, onBoard }] of tiles.entries())
    if (!onBoard) after[indexOf(squareAfter(start, step))] = { tile, blank };
  return after;
}
