// The runs of tiles on a board.
import type { PlayedTile } from '../tiles/notation.ts';
import { BOARD_SIZE, type Square, type Start, squareAfter } from '../tiles/squares.ts';
import { type BoardPlay, type Grid, laidAt } from './position.ts';

export const DIRECTIONS: readonly Start['direction'][] = ['across', 'down'];

export const SQUARES: readonly Square[] = Array.from({ length: BOARD_SIZE * BOARD_SIZE }, (_, index) => ({
  row: Math.floor(index / BOARD_SIZE),
  column: index % BOARD_SIZE,
}));

export function crosswise(direction: Start['direction']): Start['direction'] {
  return direction === 'across' ? 'down' : 'across';
}

export function startAt({ row, column }: Square, direction: Start['direction']): Start {
  return { row, column, direction };
}

/** The tiles that follow a square without a gap, forwards or backwards, in reading order. */
function tilesBeside(grid: Grid, from: Start, step: 1 | -1): PlayedTile[] {
  const tiles: PlayedTile[] = [];
  for (;;) {
    const laid = laidAt(grid, squareAfter(from, step * (tiles.length + 1)));
    if (!laid) return step === 1 ? tiles : tiles.reverse();
    tiles.push({ tile: laid.tile, blank: laid.blank, onBoard: true });
  }
}

/** Some tiles with those that they meet at either end. */
export function wholeWord(grid: Grid, { start, tiles }: BoardPlay): BoardPlay {
  const { direction } = start;
  const before = tilesBeside(grid, start, -1);
  const after = tilesBeside(grid, startAt(squareAfter(start, tiles.length - 1), direction), 1);
  return { start: startAt(squareAfter(start, -before.length), direction), tiles: [...before, ...tiles, ...after] };
}

/** The words that a play's new tiles make at right angles to it. */
export function crossWordsOf(grid: Grid, { start, tiles }: BoardPlay): BoardPlay[] {
  const direction = crosswise(start.direction);
  return tiles
    .flatMap((tile, step) =>
      tile.onBoard ? [] : wholeWord(grid, { start: startAt(squareAfter(start, step), direction), tiles: [tile] }),
    )
    .filter((word) => word.tiles.length > 1);
}

/** Every run of two or more tiles. */
export function wordsOn(grid: Grid): BoardPlay[] {
  return DIRECTIONS.flatMap((direction) =>
    SQUARES.flatMap((square) => {
      const start = startAt(square, direction);
      const laid = laidAt(grid, square);
      if (!laid || laidAt(grid, squareAfter(start, -1))) return [];
      return wholeWord(grid, { start, tiles: [{ ...laid, onBoard: true }] });
    }),
  ).filter((word) => word.tiles.length > 1);
}
