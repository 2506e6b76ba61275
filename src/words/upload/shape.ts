// Works out, from a text file's first rows, which are titles or a header and which column holds the words.
import {
  columnIn,
  DEFINITION_COLUMN,
  isNumber,
  OTHER_COLUMN,
  RULING_COLUMN,
  SPELLING_COLUMN,
  unquote,
  WORD_COLUMN,
} from './columns.ts';
import { splitDefinition } from './entry.ts';
import type { Row } from './table.ts';

export interface Shape {
  /** The line of the last title or header, or 0. */
  readonly headingsEnd: number;
  /** Empty if the file has none. */
  readonly header: readonly string[];
  readonly isGrid: boolean;
  readonly wordColumn: number;
  /** See `splitDefinition`. */
  readonly fewestWords: number;
}

const MOST_HEADINGS = 6;
/** A longer row is a list on one line, which may well hold WORD. */
const MOST_COLUMNS = 100;
const EXPORT_HEADER = ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'];
const NAMES_A_LIST = /\b(words|word ?list|lexicon|dictionary|glossary|edition|scrabble|sowpods|ospd|(19|20)\d\d)\b/i;
const PART_OF_SPEECH = /^(n|v|noun|verb|adj(ective)?|adv(erb)?)$/i;

const hasSpace = (text = ''): boolean => /\s/.test(text);
const isCapitals = (text = ''): boolean => !/\p{Ll}/u.test(text);
const filled = (row: Row): string[] => row.cells.filter(Boolean).map(unquote);
export const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filled(row);
  // A bracketed part of speech marks a dictionary entry, whatever its definition mentions.
  if (!below[0] || text.endsWith(']')) return false;
  const standsApart = below[0].line > row.line + 1;
  const bodyIsBare = below.every((other) => !hasSpace(filled(other).join(' ')));
  const bodyIsTable = below.every((other) => other.cells.filter(Boolean).length > 1);
  const namesAList = NAMES_A_LIST.test(row.cells.join(' '));
  if (others.length > 0) return bodyIsBare && (standsApart || namesAList) && !/^\p{Lu}+$/u.test(text);
  if (!hasSpace(text)) return standsApart && (namesAList || (bodyIsTable && /^\p{Lu}\p{Ll}/u.test(text)));
  if (hasSpace(splitDefinition(text).word) || /\bword ?list\b/i.test(text)) return true;
  return bodyIsTable || (namesAList && (bodyIsBare || standsApart));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const [{ cells }, names] = [row, filled(row)];
  if (names.length > MOST_COLUMNS || cells.some(isNumber)) return false;
  if (columnIn(cells, WORD_COLUMN) >= 0 || columnIn(cells, DEFINITION_COLUMN) > 0) return true;
  const isUsual = (name: string): boolean =>
    [SPELLING_COLUMN, DEFINITION_COLUMN, OTHER_COLUMN].some((usual) => usual.test(name));
  if (names.length > 1 && share(names, isUsual) > 0.5) return true;
  const isLabels = [/^\p{L}[\p{Ll}_]*$/u, /^[\p{Lu}_]+$/u].some((label) => names.every((name) => label.test(name)));
  return isLabels && cells.some((cell, column) => cell && share(below, (other) => isNumber(other.cells[column])) === 1);
}

/** "cat,dog,emu" is a list. Capitals before lower case, or labels that repeat, describe the first word instead. */
function isGrid(body: readonly Row[]): boolean {
  const rows = [...new Map(body.map((row) => [row.cells.join(), filled(row).slice(0, 1000)])).values()];
  const cells = rows.flat();
  const describes = ([word, ...others]: string[]): boolean =>
    (isCapitals(word) && !others.every(isCapitals)) || others.some((cell) => PART_OF_SPEECH.test(cell));
  return (
    cells.length > (rows.length === 1 ? 1 : 2 * rows.length) &&
    share(cells, (cell) => /^[\p{L}\p{M}]+$/u.test(cell)) > 0.8 &&
    new Set(cells).size > 0.75 * cells.length &&
    !rows.every(describes)
  );
}

export function shapeOf(sample: readonly Row[]): Shape {
  // Rows that were copied from an export of rulings, without its header.
  if (
    /^[^,]+,[a-z]{2,3},(allow|reject),/i.test(sample[0]?.cells.join() ?? '') &&
    sample[0]?.cells.length === EXPORT_HEADER.length
  )
    return { headingsEnd: 0, header: EXPORT_HEADER, isGrid: false, wordColumn: 0, fewestWords: Infinity };
  const top = sample.slice(0, MOST_HEADINGS);
  const names = (row: Row, ...columns: RegExp[]): boolean => columns.some((name) => columnIn(row.cells, name) >= 0);
  // A row that names two columns is a header whatever stands above it.
  const sure = top.findIndex((row) => names(row, WORD_COLUMN) && names(row, DEFINITION_COLUMN, RULING_COLUMN));
  const titles = sure >= 0 ? sure : top.findIndex((row, index) => !isTitle(row, sample.slice(index + 1)));
  const first = sample[titles];
  const header = first && isHeader(first, sample.slice(titles + 1)) ? first.cells : [];
  const headings = first ? titles + Math.sign(header.length) : top.length;
  const body = sample.slice(headings);

  const hasWords = (column: number): boolean => share(body, ({ cells }) => /\p{L}/u.test(cells[column] ?? '')) >= 0.5;
  const columns = [
    columnIn(header, WORD_COLUMN),
    columnIn(header, SPELLING_COLUMN),
    first?.cells.findIndex((_, column) => hasWords(column)),
  ];
  const wordColumn = columns.find((column = -1) => column >= 0) ?? 0;
  // Among bare words "TV set" is a phrase, and among words in lower case no capitals begin a definition.
  const words = body.map(({ cells }) => cells[wordColumn]);
  const lowerCase = share(words, (word) => !hasSpace(word) && !isCapitals(word));
  const isBare = lowerCase >= 0.5 || share(words, hasSpace) < 0.5;
  return {
    headingsEnd: sample[headings - 1]?.line ?? 0,
    header,
    isGrid: header.length === 0 && isGrid(body),
    wordColumn,
    fewestWords: lowerCase > 0.5 ? Infinity : isBare ? 2 : 1,
  };
}
