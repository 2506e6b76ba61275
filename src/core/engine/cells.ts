// The board as the search reads it: a byte for each square, once by rows and once by columns, so that every play runs
// left to right. An empty cell ends each line, and an empty line lies above and below each copy.
import type { Grid } from '../board/position.ts';
import { LETTER_MASK } from '../graph/word-graph.ts';
import type { PlayedTile } from '../tiles/notation.ts';
import { BOARD_SIZE, premiumAt, type Start } from '../tiles/squares.ts';
import { pointsOf, type TileSet } from '../tiles/tile-sets.ts';

/** 0 for an empty square; else the tile's place in the alphabet, with the flags below. */
export type Cells = Uint8Array;

export const TAKEN = 1 << 6;
export const IS_BLANK = 1 << 7;

export const LINE = BOARD_SIZE + 1;
/** Where the copy by columns begins. */
export const DOWN = (BOARD_SIZE + 2) * LINE;
export const CELL_COUNT = 2 * DOWN;

function acrossCell(row: number, column: number): number {
  return (row + 1) * LINE + column;
}

export const CENTRE = acrossCell(BOARD_SIZE >> 1, BOARD_SIZE >> 1);

const STARTS = Array.from({ length: CELL_COUNT }, (_, cell): Start => {
  const line = Math.floor((cell % DOWN) / LINE) - 1;
  const step = cell % LINE;
  return cell < DOWN
    ? { row: line, column: step, direction: 'across' }
    : { row: step, column: line, direction: 'down' };
});

export function startAt(cell: number): Start {
  return STARTS[cell] as Start;
}

/** The cells that are squares, in order. */
export const SQUARES = Int16Array.from({ length: CELL_COUNT }, (_, cell) => cell).filter((cell) => {
  const { row, column } = startAt(cell);
  return Math.min(row, column) >= 0 && Math.max(row, column) < BOARD_SIZE;
});

/** The same square in the other copy. */
const TWINS = Int16Array.from({ length: CELL_COUNT }, (_, cell) => {
  const { row, column } = startAt(cell);
  return cell < DOWN ? DOWN + acrossCell(column, row) : acrossCell(row, column);
});

export function lay(cells: Cells, cell: number, tile: number): void {
  cells[cell] = tile;
  cells[TWINS[cell] as number] = tile;
}

export function cellsOf(set: TileSet, grid: Grid): Cells {
  const cells = new Uint8Array(CELL_COUNT);
  for (let index = 0; index < grid.length; index++) {
    const laid = grid[index];
    if (!laid) continue;
    lay(
      cells,
      SQUARES[index] as number,
      (set.positions.get(laid.tile) as number) | TAKEN | (laid.blank ? IS_BLANK : 0),
    );
  }
  return cells;
}

/** A tile set's numbers, as tables. */
export interface Values {
  /** By letter, and by the byte of a cell. */
  readonly points: Uint8Array;
  readonly letterTimes: Uint8Array;
  readonly wordTimes: Uint8Array;
  readonly bonus: number;
  /** By the byte of a cell. Plays share these, as there may be tens of thousands. */
  readonly placed: readonly PlayedTile[];
  readonly onBoard: readonly PlayedTile[];
}

const valuesBySet = new WeakMap<TileSet, Values>();

export function valuesOf(set: TileSet): Values {
  const known = valuesBySet.get(set);
  if (known) return known;
  const points = new Uint8Array(2 * IS_BLANK);
  for (const [tile, letter] of set.positions) points[letter] = points[letter | TAKEN] = pointsOf(set, tile);
  const times = { letter: new Uint8Array(CELL_COUNT).fill(1), word: new Uint8Array(CELL_COUNT).fill(1) };
  for (const cell of SQUARES) {
    const premium = premiumAt(set.board, startAt(cell));
    if (premium) times[premium.of][cell] = premium.times;
  }
  const faces = (onBoard: boolean): PlayedTile[] =>
    Array.from(points, (_, byte) => ({
      tile: set.alphabet[byte & LETTER_MASK] ?? '',
      blank: byte >= IS_BLANK,
      onBoard,
    }));
  const values = {
    points,
    letterTimes: times.letter,
    wordTimes: times.word,
    bonus: set.bonus,
    placed: faces(false),
    onBoard: faces(true),
  };
  valuesBySet.set(set, values);
  return values;
}
