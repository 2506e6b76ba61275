// A list of cross-words as it is typed: O(P) G(I), or with squares, E10 O(P), F10 G(I).
import { fail, ok, type Result } from '../result.ts';
import { type NotationProblem, type PlayedTile, parsePlay } from '../tiles/notation.ts';
import { cleanText } from '../tiles/spelling.ts';
import { parseStart, type SquareProblem } from '../tiles/square-notation.ts';
import type { Square } from '../tiles/squares.ts';
import { RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';

export interface TypedCrossWord {
  readonly word: readonly PlayedTile[];
  /** The one tile of the word that the play placed. */
  readonly placed: PlayedTile;
  readonly square?: Square;
}

export type CrossNotationProblem =
  | { readonly code: 'bad-cross-word'; readonly text: string; readonly problem: NotationProblem }
  | { readonly code: 'bad-cross-square'; readonly problem: SquareProblem }
  | { readonly code: 'square-without-word'; readonly text: string }
  | { readonly code: 'too-many-cross-words' }
  | { readonly code: 'needs-one-new-tile' | 'crosses-nothing'; readonly word: readonly PlayedTile[] };

const isSquare = (text: string): boolean => /^(\p{Nd}+\p{L}?|\p{L}\p{Nd}+)$/u.test(text);

export function parseCrossWords(set: TileSet, typed: string): Result<TypedCrossWord[], CrossNotationProblem> {
  const texts = cleanText(typed).match(/[^\s,;，；、]+/g) ?? [];
  const crossWords: TypedCrossWord[] = [];
  let square: Square | undefined;
  for (const [index, text] of texts.entries()) {
    if (isSquare(text)) {
      const start = parseStart(text);
      if (!start.ok) return fail({ code: 'bad-cross-square', problem: start.problem });
      const next = texts[index + 1];
      if (!next || isSquare(next)) return fail({ code: 'square-without-word', text });
      square = { row: start.value.row, column: start.value.column };
      continue;
    }
    const word = parsePlay(set, text);
    if (!word.ok) return fail({ code: 'bad-cross-word', text, problem: word.problem });
    const [placed, ...more] = word.value.filter(({ onBoard }) => !onBoard);
    if (!placed || more.length > 0) return fail({ code: 'needs-one-new-tile', word: word.value });
    if (word.value.length === 1) return fail({ code: 'crosses-nothing', word: word.value });
    if (crossWords.length === RACK_SIZE) return fail({ code: 'too-many-cross-words' });
    crossWords.push({ word: word.value, placed, square });
    square = undefined;
  }
  return ok(crossWords);
}
