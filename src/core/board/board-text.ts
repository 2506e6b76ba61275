// The board in a monospace font, 33 columns wide at most, so that a phone does not wrap it.
import { tilesOf } from '../tiles/notation.ts';
import { BOARD_SIZE, premiumAt, type Square, squareAfter, squareName } from '../tiles/squares.ts';
import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { faceOf } from './file-notation.ts';
import { CENTRE } from './play.ts';
import { type Grid, indexOf, laidAt } from './position.ts';
import { SQUARES, wordsOn } from './words.ts';

/** For a legend. A blank is a small letter. */
export const TEXT_MARKS = {
  letter: { 2: "'", 3: '"' },
  word: { 2: '-', 3: '=' },
  centre: '*',
  empty: '.',
  hidden: '•',
} as const;

const CELL_WIDTH = 2;

function markOf(set: TileSet, square: Square): string {
  if (indexOf(square) === indexOf(CENTRE)) return TEXT_MARKS.centre;
  const premium = premiumAt(set.board, square);
  return premium ? TEXT_MARKS[premium.of][premium.times] : TEXT_MARKS.empty;
}

export function boardAsText(set: TileSet, grid: Grid, hidden: ReadonlySet<number> = new Set()): string {
  const cellOf = (square: Square): string => {
    const laid = laidAt(grid, square);
    if (!laid) return markOf(set, square);
    // Unicode has an L with the dot in it, which makes L·L fit a cell.
    return hidden.has(indexOf(square)) ? TEXT_MARKS.hidden : faceOf(set, laid).replace('L·', 'Ŀ').replace('l·', 'ŀ');
  };
  const lineOf = (label: string, cells: readonly string[]): string =>
    `${label.padStart(2)} ${cells.map((cell) => cell.padEnd(CELL_WIDTH)).join('')}`.trimEnd();

  const columns = SQUARES.slice(0, BOARD_SIZE).map((square) => squareName(square).charAt(0));
  const rows = columns.map((_, row) => SQUARES.filter((square) => square.row === row).map(cellOf));
  return [lineOf('', columns), ...rows.map((cells, row) => lineOf(`${row + 1}`, cells))].join('\n');
}

/** The squares to mask: all but the first of each word that passes the test. */
export function squaresOfWords(grid: Grid, test: (word: readonly Tile[]) => boolean): Set<number> {
  return new Set(
    wordsOn(grid)
      .filter(({ tiles }) => test(tilesOf(tiles)))
      .flatMap(({ start, tiles }) => tiles.slice(1).map((_, step) => indexOf(squareAfter(start, step + 1)))),
  );
}
