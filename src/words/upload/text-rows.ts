import { CsvError, parse } from 'csv-parse/sync';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
const COMMENT = /^"?\s*(#|\/\/|sep=.$)/;

/** The lines that hold something, one at a time: a file may have millions. */
export function* linesOf(text: string): Generator<{ line: number; text: string }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    const content = text.slice(start, end);
    if (content.trim()) yield { line, text: content };
    start = end + 1;
  }
}

export function take<T>(items: Iterator<T>, most: number): T[] {
  const taken: T[] = [];
  while (taken.length < most) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

/** The character that most often ends a line's first word. One inside a definition does not count. */
function delimiterOf(text: string): string | undefined {
  const sample = take(linesOf(text), 500)
    .map((line) => line.text.slice(0, 200).replace(/^ +/, ''))
    .filter((line) => !COMMENT.test(line));
  const afterWord = sample.map((line) => /^[^\s,;|]*[ \u00a0]*([^ \u00a0])?/.exec(line)?.[1]);
  const count = (delimiter: string): number => afterWord.filter((character) => character === delimiter).length;
  const [best] = DELIMITERS.toSorted((a, b) => count(b) - count(a));
  const otherwise = afterWord.filter((character) => character && !DELIMITERS.includes(character)).length;
  return best && count(best) > 0 && count(best) * 2 >= otherwise ? best : undefined;
}

function csvRows(text: string, delimiter: string): Row[] | undefined {
  const rows: Row[] = [];
  try {
    parse(text, {
      delimiter,
      trim: true,
      relax_column_count: true,
      skip_empty_lines: true,
      on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells }),
    });
    return rows;
  } catch (error) {
    // Quotes that are not CSV's, such as those in a definition of a tab export, are plain text.
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function* splitRows(text: string, delimiter: string | undefined): Generator<Row> {
  for (const { line, text: content } of linesOf(text))
    yield { line, cells: delimiter ? content.split(delimiter) : [content] };
}

/** The rows of a plain list or a table, without empty rows and comments. */
export function* rowsOf(text: string): Generator<Row> {
  const delimiter = delimiterOf(text);
  const quoted = delimiter && text.includes('"') ? csvRows(text, delimiter) : undefined;
  for (const row of quoted ?? splitRows(text, delimiter)) {
    const cells = row.cells.map((cell) => cell.trim());
    const first = cells.find(Boolean);
    // A column may be headed "#", but a comment says more.
    if (first && (!COMMENT.test(first) || (first === '#' && cells.length > 1))) yield { line: row.line, cells };
  }
}
