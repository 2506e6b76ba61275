import { isNumber } from './columns.ts';

/** One line, row or JSON item of a file, before its word is checked. */
export interface Entry {
  /** From 1. In JSON, the item's number. */
  readonly line: number;
  readonly word: string;
  readonly definition?: string;
  /** Set for a title, header or total row, whose text is in `word`. */
  readonly heading?: boolean;
  /** What a JSON item has beside its word. */
  readonly verdict?: string;
  readonly cells?: readonly string[];
}

/** Of a row's other cells, the definition is the longest with letters in it: not a score, nor a part of speech. */
export function likeliestDefinition(cells: readonly string[]): string | undefined {
  return cells.filter((cell) => /\p{L}/u.test(cell) && !isNumber(cell)).sort((a, b) => b.length - a.length)[0];
}

/**
 * Cuts "BLORF a small puddle" in two. Prose and phrases also begin with a word, so the line must look like a
 * dictionary's: a dash, a bracket or a number after the word, or capitals before `fewestWords` in lower case.
 */
export function splitDefinition(cell: string, fewestWords = 1): { word: string; definition?: string } {
  const space = cell.search(/\s/);
  if (space < 0) return { word: cell };
  const [word, rest] = [cell.slice(0, space), cell.slice(space).trim()];
  if (/^[\d.,\s]+$/.test(rest)) return { word };
  const isEntry =
    word.endsWith(':') ||
    /^[-–—=:] |^[[<{]|\]$/.test(rest) ||
    (word === word.toUpperCase() && /\p{Ll}/u.test(rest) && rest.split(/\s+/, 2).length >= fewestWords);
  return isEntry ? { word: word.replace(/:$/, ''), definition: rest.replace(/^[-–—=:] /, '') } : { word: cell };
}
