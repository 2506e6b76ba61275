// Not a CSV library: rows must come one at a time, and a row whose quotes are not CSV's must still be read.

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
const MOST_CELL_LINES = 30;
const COMMENT = /^"?\s*(#|\/\/|sep=.$)/;

/** The lines that hold something, one at a time: a file may have millions. */
export function* linesOf(text: string): Generator<{ line: number; start: number; text: string }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const newline = text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    const content = text.slice(start, end);
    if (content.trim()) yield { line, start, text: content };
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

/** Two stray quotes, such as an inch mark and a ditto, would otherwise swallow every row between them. */
function holdsRows(quoted: string, delimiter: string): boolean {
  if (!quoted.includes('\n')) return false;
  return (
    quoted.split('\n', MOST_CELL_LINES).length === MOST_CELL_LINES ||
    new RegExp(`\\n[^\\s"]+[${delimiter}](?![ \\n])`).test(quoted)
  );
}

/** The CSV record that begins at `start`, which may span lines. Undefined if its quotes break CSV's rules. */
function readRecord(
  text: string,
  start: number,
  delimiter: string,
  cell: RegExp,
): { cells: string[]; end: number } | undefined {
  const cells: string[] = [];
  cell.lastIndex = start;
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [, quoted, bare = '', separator] = match;
    cells.push(quoted?.replaceAll('""', '"') ?? bare);
    if (quoted && holdsRows(quoted, delimiter)) return undefined;
    if (!separator) return { cells, end: cell.lastIndex };
  }
  return undefined;
}

/** The rows of a plain list or a table, without empty rows and comments. */
export function* rowsOf(text: string): Generator<Row> {
  const delimiter = delimiterOf(text);
  const cell = new RegExp(
    `(?: *"([^"]*(?:""[^"]*){0,500})" *|([^"\\n${delimiter}]*))(?:([${delimiter}])|(?=\\n)|$)`,
    'y',
  );
  let readUpTo = 0;
  for (const { line, start, text: content } of linesOf(text)) {
    if (start < readUpTo) continue;
    const record = delimiter && content.includes('"') ? readRecord(text, start, delimiter, cell) : undefined;
    readUpTo = record?.end ?? 0;
    const cells = (record?.cells ?? (delimiter ? content.split(delimiter) : [content])).map((value) => value.trim());
    const first = cells.find(Boolean);
    // A column may be headed "#", but a comment says more.
    if (first && (!COMMENT.test(first) || (first === '#' && cells.length > 1))) yield { line, cells };
  }
}
