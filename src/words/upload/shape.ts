// Works out, from a text file's first rows, which are titles or a header and which columns hold words and verdicts.
import { columnIn, isAnswer, isName, isNumber, isVerdict, unquote } from './columns.ts';
import { splitDefinition } from './entry.ts';
import type { Row } from './table.ts';

export interface Shape {
  /** The line of the last title or header, or 0. */
  readonly headingsEnd: number;
  /** Empty if the file has none. */
  readonly header: readonly string[];
  readonly isGrid: boolean;
  readonly wordColumn: number;
  readonly verdictColumn: number;
  /** See `splitDefinition`. */
  readonly fewestWords: number;
}

const MOST_HEADINGS = 6;
/** A longer row is a list on one line, which may well hold WORD. */
const MOST_COLUMNS = 100;
const MOST_VERDICT_COLUMNS = 16;
const EXPORT_HEADER = ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'];
const NAMES_A_LIST = /\b(words|word ?list|lexicon|dictionary|glossary|edition|scrabble|sowpods|ospd|(19|20)\d\d)\b/i;
const PART_OF_SPEECH = /^(n|v|noun|verb|adj(ective)?|adv(erb)?)$/i;

const hasSpace = (text = ''): boolean => /\s/.test(text);
const isCapitals = (text = ''): boolean => !/\p{Ll}/u.test(text);
const filled = ({ cells }: Pick<Row, 'cells'>): string[] => cells.filter(Boolean).map(unquote);
const firstFound = (...indexes: number[]): number => indexes.find((index) => index >= 0) ?? -1;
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

function isHeader(cells: Row['cells'], below: readonly Row[]): boolean {
  const names = filled({ cells });
  if (names.length > MOST_COLUMNS || cells.some(isNumber)) return false;
  if (columnIn(cells, 'word') >= 0 || columnIn(cells, 'definition') > 0) return true;
  if (names.length > 1 && share(names, (name) => isName(name, 'spelling', 'definition', 'other')) > 0.5) return true;
  const isLabels = [/^\p{L}[\p{Ll}_]*$/u, /^[\p{Lu}_]+$/u].some((label) => names.every((name) => label.test(name)));
  return isLabels && cells.some((cell, column) => cell && share(below, (other) => isNumber(other.cells[column])) === 1);
}

/** "cat,dog,emu" is a list. Capitals before lower case, or labels that repeat, describe the first word instead. */
function areAllWords(body: readonly Row[]): boolean {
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

/** By its name, else by cells that say allow and reject, else by cells that all say yes or no. -1 if there is none. */
function verdictColumnOf(header: readonly string[], body: readonly Row[]): number {
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width > 1 && width < MOST_VERDICT_COLUMNS ? width : 0 }, (_, at) =>
    isName(header[at], 'word', 'definition', 'tiles', 'reason', 'inForce')
      ? []
      : body.flatMap(({ cells }) => cells[at] || []),
  );
  return firstFound(
    header.findIndex((name) => isName(name, 'verdict') || isVerdict(name)),
    columns.findIndex((cells, at) => share(cells, isVerdict) >= (at > 0 ? 0.5 : 1)),
    columns.findIndex((cells) => cells.length + header.length > 1 && share(cells, isAnswer) === 1),
  );
}

export function shapeOf(sample: readonly Row[]): Shape {
  const top = sample.slice(0, MOST_HEADINGS);
  // A row that names two columns is a header whatever stands above it.
  const titles = firstFound(
    top.findIndex(({ cells }) => columnIn(cells, 'word') >= 0 && columnIn(cells, 'definition', 'verdict') >= 0),
    top.findIndex((row, index) => !isTitle(row, sample.slice(index + 1))),
  );
  const { cells: first = [] } = sample[titles] ?? {};
  // Rows may have been copied from an export of rulings without its header.
  const isExport = first.length === EXPORT_HEADER.length && /^\w{2,3}$/.test(first[1] ?? '') && isVerdict(first[2]);
  const hasHeader = !isExport && isHeader(first, sample.slice(titles + 1));
  const header = isExport ? EXPORT_HEADER : hasHeader ? first : [];
  const headings = titles < 0 ? top.length : titles + Number(hasHeader);
  const body = sample.slice(headings);

  const verdictColumn = verdictColumnOf(header, body);
  const hasWords = (_: string, at: number): boolean =>
    at !== verdictColumn && share(body, ({ cells }) => /\p{L}/u.test(cells[at] ?? '')) >= 0.5;
  const wordColumn = firstFound(columnIn(header, 'word'), columnIn(header, 'spelling'), first.findIndex(hasWords), 0);
  // Among bare words "TV set" is a phrase, and among words in lower case no capitals begin a definition.
  const words = body.map(({ cells }) => cells[wordColumn]);
  const lowerCase = share(words, (word) => !hasSpace(word) && !isCapitals(word));
  const fewestWords = lowerCase > 0.5 ? Infinity : lowerCase === 0.5 || share(words, hasSpace) < 0.5 ? 2 : 1;
  const isGrid = header.length === 0 && verdictColumn < 0 && areAllWords(body);
  return { headingsEnd: sample[headings - 1]?.line ?? 0, header, isGrid, wordColumn, verdictColumn, fewestWords };
}
