import { fail, ok, type Result } from '../result.ts';
import { cleanText } from './spelling.ts';
import { BOARD_SIZE, type Start, squareName } from './squares.ts';

export type SquareProblem = {
  readonly code: 'not-a-square' | 'no-such-row' | 'no-such-column' | 'two-squares';
  readonly text: string;
};

/** Tournament notation: the row first runs across (8H), the column first runs down (H8). */
export function parseStart(typed: string): Result<Start, SquareProblem> {
  const text = cleanText(typed).normalize('NFKC').toUpperCase().replace(/\s/g, '');
  if (!/^(\d+[A-Z]|[A-Z]\d+)$/.test(text)) return fail({ code: 'not-a-square', text: typed });
  const digits = text.replace(/\D/, '');
  const letter = text.replace(/\d+/, '');
  const row = Number(digits) - 1;
  const column = letter.charCodeAt(0) - 'A'.charCodeAt(0);
  if (row < 0 || row >= BOARD_SIZE) return fail({ code: 'no-such-row', text: digits });
  if (column >= BOARD_SIZE) return fail({ code: 'no-such-column', text: letter });
  return ok({ row, column, direction: text.startsWith(digits) ? 'across' : 'down' });
}

export function printStart(start: Start): string {
  const name = squareName(start);
  return start.direction === 'down' ? name : name.slice(1) + name.charAt(0);
}

const SQUARE_FIRST = /^(\p{Nd}{1,2}\p{L}|\p{L}\p{Nd}{1,2})\s+(\S.*)$/su;

/** A word and its square, which may be given apart or in front of it, as in "8H ZEBRA". */
export function splitSquare(
  typed: string,
  at: string | undefined,
): Result<{ letters: string; start: Start | undefined }, SquareProblem> {
  const [, square, letters = typed] = SQUARE_FIRST.exec(cleanText(typed)) ?? [];
  const starts: Start[] = [];
  for (const text of [square, at].filter((given) => given?.trim())) {
    const start = parseStart(text as string);
    if (!start.ok) return start;
    starts.push(start.value);
  }
  const names = [...new Set(starts.map(printStart))];
  return names.length > 1 ? fail({ code: 'two-squares', text: names.join(', ') }) : ok({ letters, start: starts[0] });
}
