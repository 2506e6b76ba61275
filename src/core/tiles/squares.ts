export const BOARD_SIZE = 15;
const COLUMNS = 'ABCDEFGHIJKLMNO';

export interface Premium {
  readonly of: 'letter' | 'word';
  readonly times: 2 | 3;
}

/** The premium squares of the top left quarter, by name. A board mirrors them both ways. */
export type Board = ReadonlyMap<string, Premium>;

export interface Square {
  /** From 0, as is the column. */
  readonly row: number;
  readonly column: number;
}

/** Where a play begins, and which way it runs. */
export interface Start extends Square {
  readonly direction: 'across' | 'down';
}

function board(squares: Record<'doubleLetter' | 'tripleLetter' | 'doubleWord' | 'tripleWord', string>): Board {
  const entries = (names: string, premium: Premium): [string, Premium][] =>
    names.split(' ').map((name) => [name, premium]);
  return new Map([
    ...entries(squares.doubleLetter, { of: 'letter', times: 2 }),
    ...entries(squares.tripleLetter, { of: 'letter', times: 3 }),
    ...entries(squares.doubleWord, { of: 'word', times: 2 }),
    ...entries(squares.tripleWord, { of: 'word', times: 3 }),
  ]);
}

export const STANDARD_BOARD = board({
  doubleLetter: 'D1 G3 A4 H4 C7 G7 D8',
  tripleLetter: 'F2 B6 F6',
  doubleWord: 'B2 C3 D4 E5 H8',
  tripleWord: 'A1 H1 A8',
});

export const WORDS_WITH_FRIENDS_BOARD = board({
  doubleLetter: 'C2 B3 E3 C5 G5 E7',
  tripleLetter: 'G1 D4 F6 A7',
  doubleWord: 'F2 H4 B6 D8',
  tripleWord: 'D1 A4',
});

export function squareName({ row, column }: Square): string {
  return `${COLUMNS[column]}${row + 1}`;
}

export function premiumAt(board: Board, { row, column }: Square): Premium | undefined {
  const mirror = (index: number): number => Math.min(index, BOARD_SIZE - 1 - index);
  return board.get(squareName({ row: mirror(row), column: mirror(column) }));
}

export function squareAfter({ row, column, direction }: Start, steps: number): Square {
  return direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };
}

export function squaresLeft(start: Start): number {
  return BOARD_SIZE - (start.direction === 'across' ? start.column : start.row);
}

export function premiumName({ of, times }: Premium): `${'double' | 'triple'}${'Letter' | 'Word'}` {
  return `${times === 2 ? 'double' : 'triple'}${of === 'letter' ? 'Letter' : 'Word'}`;
}
