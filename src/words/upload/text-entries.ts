// Finds the word and the definition in each row of a text file, and tells titles and headers from words.
import { DEFINITION_COLUMN, type Entry, WORD_COLUMN } from './entry.ts';
import { type Row, rowsOf, take } from './text-rows.ts';

const SAMPLE_ROWS = 200;
const MOST_HEADINGS = 6;
const TITLE_WORDS = /\b(words|word ?list|lexicon|dictionary|edition|(19|20)\d\d)\b/i;

const unquote = (text: string): string => (/^["'“‘].*["'”’]$/s.test(text) ? text.slice(1, -1).trim() : text);
const hasSpace = (text = ''): boolean => /\s/.test(text);
const width = (row: Row): number => row.cells.filter(Boolean).length;

/**
 * Cuts "BLORF a small puddle" in two. Prose and phrases also begin with a word, so the line must look like a
 * dictionary's: capitals before lower case, or a dash, a bracket or a number after the word.
 */
function splitDefinition(cell: string): { word: string; definition?: string } {
  const space = cell.search(/\s/);
  if (space < 0) return { word: cell };
  const [word, rest] = [cell.slice(0, space), cell.slice(space).trim()];
  if (/^[\d.,\s]+$/.test(rest)) return { word };
  const isEntry =
    (word === word.toUpperCase() && /\p{Ll}/u.test(rest)) || word.endsWith(':') || /^[-–—=:] |^[[<{]|\]$/.test(rest);
  return isEntry ? { word: word.replace(/:$/, ''), definition: rest.replace(/^[-–—=:] /, '') } : { word: cell };
}

interface Layout {
  /** How many rows at the top are titles or a header. */
  readonly headings: number;
  readonly wordColumn: number;
  readonly definitionColumn?: number;
}

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next) return false;
  const text = row.cells.find(Boolean) ?? '';
  const standsApart = next.line > row.line + 1;
  const bodyIsBare = below.every((other) => width(other) === 1 && !hasSpace(other.cells.find(Boolean)));
  const bodyIsTable = below.every((other) => width(other) > 1);
  const namesAList = TITLE_WORDS.test(row.cells.join(' '));
  if (width(row) > 1) return bodyIsBare && (standsApart || namesAList) && !/^\p{Lu}+$/u.test(text);
  if (!hasSpace(text)) return bodyIsTable && standsApart && /^\p{Lu}\p{Ll}/u.test(text);
  if (hasSpace(splitDefinition(text).word)) return true;
  return bodyIsTable || (namesAList && (bodyIsBare || standsApart));
}

/** The sum that a spreadsheet has as its last row. */
function isTotal({ cells: [label = '', ...figures] }: Row): boolean {
  return /^(total|sum):?$/i.test(label) && figures.length > 0 && !figures.some((cell) => /\p{L}/u.test(cell));
}

function layoutOf(sample: readonly Row[]): Layout {
  const firstFilled = (row: Row | undefined): number => Math.max(0, row?.cells.findIndex(Boolean) ?? 0);
  const columnIn = (row: Row | undefined, name: RegExp): number =>
    row?.cells.findIndex((cell) => name.test(unquote(cell))) ?? -1;

  let headings = 0;
  while (headings < MOST_HEADINGS && sample[headings] && isTitle(sample[headings] as Row, sample.slice(headings + 1)))
    headings++;
  // A row that names both columns is a header whatever stands above it; WORD alone only if it comes first.
  const full = sample
    .slice(0, MOST_HEADINGS)
    .findIndex((row) => columnIn(row, WORD_COLUMN) >= 0 && columnIn(row, DEFINITION_COLUMN) >= 0);
  const candidate = full >= 0 ? full : headings;
  const header = sample[candidate];
  const [wordColumn, definitionColumn] = [columnIn(header, WORD_COLUMN), columnIn(header, DEFINITION_COLUMN)];
  if (wordColumn < 0 && definitionColumn < 1) return { headings, wordColumn: firstFilled(header) };
  return {
    headings: candidate + 1,
    wordColumn: wordColumn >= 0 ? wordColumn : firstFilled(header),
    definitionColumn: definitionColumn >= 0 ? definitionColumn : undefined,
  };
}

function entryOf({ line, cells }: Row, { wordColumn, definitionColumn }: Layout): Entry {
  const { word, definition } = splitDefinition(unquote(cells[wordColumn] || cells.join(' ').trim()));
  const beside =
    definitionColumn === undefined
      ? cells.slice(wordColumn + 1).find((cell) => /\p{L}/u.test(cell))
      : cells[definitionColumn];
  return { line, word: unquote(word), definition: definition ?? beside };
}

export function* textEntries(text: string): Generator<Entry> {
  const rows = rowsOf(text);
  const sample = take(rows, SAMPLE_ROWS);
  const [only] = sample;
  if (only && sample.length === 1 && width(only) > 1 && !only.cells.some(hasSpace)) {
    // One line of "cat,dog,emu" is a list, not a word with its definition.
    if (!only.cells.some((cell) => DEFINITION_COLUMN.test(cell))) {
      for (const cell of only.cells) yield { line: only.line, word: unquote(cell) };
      return;
    }
  }
  const layout = layoutOf(sample);
  const headings = sample.splice(0, layout.headings);
  for (const { line, cells } of headings) yield { line, word: cells.join(' ').trim(), heading: true };
  // Files that were joined together repeat their header.
  const header = layout.definitionColumn === undefined ? undefined : headings.at(-1)?.cells.join();
  let previous: Row | undefined;
  for (const part of [sample, rows]) {
    for (const row of part) {
      if (header && row.cells.join() === header) continue;
      if (previous) yield entryOf(previous, layout);
      previous = row;
    }
  }
  if (previous) yield { ...entryOf(previous, layout), heading: isTotal(previous) };
}
