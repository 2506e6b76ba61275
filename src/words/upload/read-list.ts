import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { columnIn, isNumber, LEADING_NUMBER, unquote } from './columns.ts';
import { decodeFile } from './decode.ts';
import { type Entry, likeliestDefinition, splitDefinition } from './entry.ts';
import { jsonEntries, looksLikeJson } from './json-entries.ts';
import { MAX_LIST_WORDS, type ReadProblem } from './problems.ts';
import { type Shape, shapeOf, share } from './shape.ts';
import { COMMENT, firstLines, type Row, rowsOf } from './table.ts';

export const LIST_LAYOUTS = ['words', 'word-and-definition', 'columns-by-header', 'grid', 'json'] as const;
export type ListLayout = (typeof LIST_LAYOUTS)[number];

type List = Shape & { readonly layout: ListLayout; readonly entries: Iterable<Entry> };

const SAMPLE_ROWS = 200;

/** A count of entries, then stems with affix flags such as "walk/DGS". */
function isHunspell([first = '', ...rest]: readonly string[]): boolean {
  const flagged = rest.filter((line) => /^\s*[^\s/,;|]*\p{L}\.?\/[^\s/]/u.test(line)).length;
  return /^\d+(\s|$)/.test(first) ? flagged > 0 : flagged > 1 && flagged * 2 > rest.length;
}

/** A column may be headed "#", but a comment says more. */
function isComment({ cells }: Row): boolean {
  const first = cells.find(Boolean) as string;
  return COMMENT.test(first) && (first !== '#' || cells.length === 1);
}

/** The sum that a spreadsheet has as its last row. */
function isTotal([label = '', ...figures]: readonly string[]): boolean {
  const isLabel = /^(Total|Sum):?$/.test(label) || (/^(total|sum):?$/i.test(label) && figures.includes(''));
  return isLabel && figures.some(isNumber) && !figures.some((cell) => /\p{L}/u.test(cell));
}

function withoutNumber({ line, cells: [first = '', ...rest] }: Row): Row {
  return { line, cells: [first.replace(LEADING_NUMBER, ''), ...rest] };
}

function entryOf({ line, cells }: Row, { header, wordColumn, fewestWords }: Shape, definitionColumn: number): Entry {
  const beside = definitionColumn < 0 ? likeliestDefinition(cells.slice(wordColumn + 1)) : cells[definitionColumn];
  // Under a header, another column never stands in for a missing word.
  const cell = cells[wordColumn] || cells.join(header.length > 1 ? ',' : ' ').trim();
  const { word, definition } = splitDefinition(unquote(cell), beside && fewestWords > 1 ? Infinity : fewestWords);
  return { line, word: unquote(word), definition: definition ?? beside, cells };
}

function* textEntries(text: string, shape: Shape, isNumbered: boolean): Generator<Entry> {
  const { header, headingsEnd, wordColumn } = shape;
  const [definitionColumn, hasReasons] = [columnIn(header, 'definition'), columnIn(header, 'reason') >= 0];
  let last: Entry | undefined;
  for (const row of rowsOf(text, hasReasons)) {
    const { line, cells } = row;
    const isFull = header.length > 1 && cells.length === header.length;
    // A reason may begin with "#", and may have been moved to the front.
    if (isComment(row) && !(hasReasons && isFull && wordColumn > 0 && cells[wordColumn])) continue;
    if (line <= headingsEnd) yield { line, word: cells.join(' ').trim(), heading: true, cells };
    else if (shape.isGrid) for (const cell of cells) yield { line, word: unquote(cell) };
    // Tables that were joined together repeat their header.
    else if (!isFull || cells.some((cell, column) => cell !== header[column])) {
      if (last) yield last;
      last = entryOf(isNumbered ? withoutNumber(row) : row, shape, definitionColumn);
    }
  }
  if (last) yield { ...last, heading: isTotal(last.cells ?? []) };
}

/** Reads a file in any of the forms in docs/word-lists.md. Its entries come one at a time: there may be millions. */
export function readList(file: Buffer, set: TileSet, mostBytes: number): Result<List, ReadProblem> {
  const decoded = decodeFile(file, set.key, mostBytes);
  if (!decoded.ok) return decoded;
  const text = decoded.value;
  if (looksLikeJson(text)) {
    const entries = jsonEntries(text);
    return entries ? ok({ ...shapeOf([]), layout: 'json', entries }) : fail('broken-json');
  }
  // Counting lines takes a moment; reading millions of words only to refuse them would not.
  for (let line = /\S.*/g, count = 0; line.test(text); )
    if (++count > MAX_LIST_WORDS + 1000) return fail('too-many-words');
  const rows: Row[] = [];
  for (const row of rowsOf(text)) if (!isComment(row) && rows.push(row) === SAMPLE_ROWS) break;
  const isNumbered = share(rows, ({ cells: [first = ''] }) => LEADING_NUMBER.test(first)) > 0.5;
  const sample = isNumbered ? rows.map(withoutNumber) : rows;
  const shape = shapeOf(sample);
  const hasHeader = shape.header.length > 1;
  if (!hasHeader && isHunspell(firstLines(text))) return fail('hunspell');

  const isDefined = sample.some((row) => row.line > shape.headingsEnd && entryOf(row, shape, -1).definition);
  const layout = hasHeader ? 'columns-by-header' : shape.isGrid ? 'grid' : isDefined ? 'word-and-definition' : 'words';
  return ok({ ...shape, layout, entries: textEntries(text, shape, isNumbered) });
}
