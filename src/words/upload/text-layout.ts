// Works out, from a text file's first rows, which are titles or a header and which column holds the words.
import { splitDefinition, unquote } from './cells.ts';
import { DEFINITION_COLUMN, WORD_COLUMN } from './entry.ts';
import type { Row } from './text-rows.ts';

export interface Layout {
  /** How many rows at the top are titles or a header. */
  readonly headings: number;
  readonly wordColumn: number;
  readonly definitionColumn?: number;
}

const MOST_HEADINGS = 6;
const NAMES_A_LIST = /\b(words|word ?list|lexicon|dictionary|glossary|edition|scrabble|sowpods|ospd|(19|20)\d\d)\b/i;
const SURELY_A_TITLE = /\bword ?list\b/i;

const hasSpace = (text = ''): boolean => /\s/.test(text);
const isNumber = (text = ''): boolean => /^-?\d[\d.,]*$/.test(text);
const filled = (row: Row): string[] => row.cells.filter(Boolean);

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  const [text = ''] = filled(row);
  // A bracketed part of speech marks a dictionary entry, whatever its definition mentions.
  if (!next || text.endsWith(']')) return false;
  const standsApart = next.line > row.line + 1;
  const bodyIsBare = below.every((other) => filled(other).length === 1 && !hasSpace(filled(other)[0]));
  const bodyIsTable = below.every((other) => filled(other).length > 1);
  const namesAList = NAMES_A_LIST.test(row.cells.join(' '));
  if (filled(row).length > 1) return bodyIsBare && (standsApart || namesAList) && !/^\p{Lu}+$/u.test(text);
  if (!hasSpace(text)) return standsApart && (namesAList || (bodyIsTable && /^\p{Lu}\p{Ll}/u.test(text)));
  if (hasSpace(splitDefinition(text).word) || SURELY_A_TITLE.test(text)) return true;
  return bodyIsTable || (namesAList && (bodyIsBare || standsApart));
}

function columnIn(row: Row, name: RegExp): number {
  return row.cells.findIndex((cell) => name.test(unquote(cell)));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  if (row.cells.some(isNumber)) return false;
  const isLabels = [/^\p{L}[\p{Ll}_]*$/u, /^[\p{Lu}_]+$/u].some((label) =>
    filled(row).every((cell) => label.test(cell)),
  );
  const headsNumbers =
    isLabels &&
    below.length > 0 &&
    row.cells.some((cell, column) => cell && below.every((other) => isNumber(other.cells[column])));
  return headsNumbers || columnIn(row, WORD_COLUMN) >= 0 || columnIn(row, DEFINITION_COLUMN) > 0;
}

export function layoutOf(sample: readonly Row[]): Layout {
  const top = sample.slice(0, MOST_HEADINGS);
  // A row that names both columns is a header whatever stands above it.
  const sure = top.findIndex((row) => columnIn(row, WORD_COLUMN) >= 0 && columnIn(row, DEFINITION_COLUMN) >= 0);
  const titles = sure >= 0 ? sure : top.findIndex((row, index) => !isTitle(row, sample.slice(index + 1)));
  const row = sample[titles];
  if (!row) return { headings: top.length, wordColumn: 0 };
  const firstFilled = row.cells.findIndex(Boolean);
  if (!isHeader(row, sample.slice(titles + 1))) return { headings: titles, wordColumn: firstFilled };
  const [word, definition] = [columnIn(row, WORD_COLUMN), columnIn(row, DEFINITION_COLUMN)];
  return {
    headings: titles + 1,
    wordColumn: word >= 0 ? word : firstFilled,
    definitionColumn: definition >= 0 ? definition : undefined,
  };
}

/** "cat,dog,emu" is a list, not a word with its definition: different single words, all in one case. */
export function isGridOfWords(sample: readonly Row[]): boolean {
  const cells = sample.flatMap(filled).map(unquote);
  const isWide = sample.length === 1 ? cells.length > 1 : cells.length > 2 * sample.length;
  const isOneCase = [/^\p{Ll}+$/u, /^\p{Lu}+$/u].some((letters) => cells.every((cell) => letters.test(cell)));
  return isWide && isOneCase && new Set(cells).size === cells.length && !isHeader(sample[0] as Row, []);
}

/** The sum that a spreadsheet has as its last row. */
export function isTotal({ cells: [label = '', ...figures] }: Row): boolean {
  const isLabel = /^(Total|Sum):?$/.test(label) || (/^(total|sum):?$/i.test(label) && figures.includes(''));
  return isLabel && figures.some(isNumber) && !figures.some((cell) => /\p{L}/u.test(cell));
}
