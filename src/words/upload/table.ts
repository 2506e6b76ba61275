import { parse } from 'csv-parse/sync';
import { columnIn, LEADING_NUMBER, unquote } from './columns.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export const COMMENT = /^"?\s*(#|\/\/|```|sep=.?$)/;
const DELIMITERS = ['\t', ';', ',', '|'];
const MOST_CELL_LINES = 30;
/** A file is parsed in pieces, as millions of rows at once would fill the heap. */
const PIECE_LENGTH = 16_384;
/** The only error left is a quote that is open at the end of a piece; its row is read again with the next. */
const LENIENT = { ltrim: true, relax_quotes: true, skip_records_with_error: true };

export function firstLines(text: string): string[] {
  return text
    .trimStart()
    .slice(0, 32_768)
    .split('\n')
    .filter((line) => line.trim());
}

/** The character between a header's names, else the one that most often ends a line's first word. */
function delimiterOf(text: string): string | undefined {
  const lines = firstLines(text).filter((line) => !COMMENT.test(line) || /^#[\t;,|]/.test(line));
  const isHeader = (names: string[]): boolean =>
    names.length > 1 && columnIn(names, 'word') >= 0 && !names.some((name) => /[\t;,|]| .* /.test(name));
  for (const [index, line] of lines.slice(0, 6).entries()) {
    const namesBy = (delimiter: string): string[] => line.split(delimiter).map((name) => unquote(name.trim()));
    const named = DELIMITERS.find((delimiter) => isHeader(namesBy(delimiter)) && lines[index + 1]?.includes(delimiter));
    if (named) return named;
  }
  const afterWord = lines.map((line) => /^ *[^\s,;|]*[ \u00a0]*(.)?/.exec(line.replace(LEADING_NUMBER, ''))?.[1]);
  const count = (delimiter: string): number => afterWord.filter((character) => character === delimiter).length;
  const [best = ''] = DELIMITERS.toSorted((a, b) => count(b) - count(a));
  const otherwise = afterWord.filter((character) => character && !DELIMITERS.includes(character)).length;
  return count(best) > 0 && count(best) * 2 >= otherwise ? best : undefined;
}

/** csv-parse builds an Error for each row of another width, which takes seconds, so it is asked for single cells. */
function parseQuoted(piece: string, delimiter: string): string[][] {
  const separator = new RegExp(`[${delimiter}\\n]`, 'g');
  const separators = piece.match(separator) ?? [];
  const rows: string[][] = [[]];
  let passed = 0;
  for (const [cell = ''] of parse(piece, { ...LENIENT, delimiter: '\r', record_delimiter: [delimiter, '\n'] })) {
    rows.at(-1)?.push(cell);
    passed += 1 + (cell.match(separator)?.length ?? 0);
    if (separators[passed - 1] === '\n') rows.push([]);
  }
  return rows.slice(0, -1);
}

/**
 * The rows of a plain list or a table, without empty ones. Two stray quotes, such as an inch mark and a ditto, would
 * swallow the rows between them, so a cell that seems to hold rows is taken apart, unless the table `hasProse`.
 */
export function* rowsOf(text: string, hasProse = false): Generator<Row> {
  const delimiter = delimiterOf(text);
  const split = (line: string): string[] => (delimiter ? line.split(delimiter) : [line]);
  const holdsRows = new RegExp(`\\n[^\\s"]+[${delimiter}](?![ \\n])|^(.*\\n){${MOST_CELL_LINES - 1}}`);
  const isStray = (cell: string, piece: string): boolean =>
    cell.includes('\n') && (!piece.includes(`"${cell.replaceAll('"', '""')}"`) || (!hasProse && holdsRows.test(cell)));

  for (let start = 0, line = 1; start < text.length; ) {
    const end = text.indexOf('\n', start + PIECE_LENGTH);
    const piece = text.slice(start, end < 0 ? undefined : end);
    const [lines, firstLine] = [piece.split('\n'), line];
    if (!piece.trim()) {
      [start, line] = [start + piece.length + 1, line + lines.length];
      continue;
    }
    const records = delimiter && piece.includes('"') ? parseQuoted(`${piece}\n`, delimiter) : lines.map(split);
    // A quote that nothing closes is an ordinary character.
    for (const record of records.length > 0 ? records : [split(lines[0] as string)]) {
      const height = record.some((cell) => cell.includes('\n')) ? record.join().split('\n').length : 1;
      const own = lines.slice(line - firstLine, line - firstLine + height);
      const rows = height > 1 && record.some((cell) => isStray(cell, piece)) ? own.map(split) : [record];
      for (const [offset, row] of rows.entries()) {
        const cells = row.map((cell) => cell.trim());
        if (cells.some(Boolean)) yield { line: line + offset, cells };
      }
      line += height;
      for (const { length } of own) start += length + 1;
    }
  }
}
