import { splitDefinition, unquote } from './cells.ts';
import { type Entry, likeliestDefinition } from './entry.ts';
import { isGridOfWords, isTotal, type Layout, layoutOf } from './text-layout.ts';
import { type Row, rowsOf, take } from './text-rows.ts';

const SAMPLE_ROWS = 200;

function entryOf({ line, cells }: Row, { wordColumn, definitionColumn }: Layout): Entry {
  const { word, definition } = splitDefinition(unquote(cells[wordColumn] || cells.join(' ').trim()));
  const beside =
    definitionColumn === undefined ? likeliestDefinition(cells.slice(wordColumn + 1)) : cells[definitionColumn];
  return { line, word: unquote(word), definition: definition ?? beside };
}

function* joined<T>(...parts: Iterable<T>[]): Generator<T> {
  for (const part of parts) yield* part;
}

/** The word and the definition in each row of a text file. */
export function* textEntries(text: string): Generator<Entry> {
  const rows = rowsOf(text);
  const sample = take(rows, SAMPLE_ROWS);
  if (isGridOfWords(sample)) {
    for (const { line, cells } of joined(sample, rows)) yield* cells.map((cell) => ({ line, word: unquote(cell) }));
    return;
  }

  const layout = layoutOf(sample);
  const headings = sample.splice(0, layout.headings);
  for (const { line, cells } of headings) yield { line, word: cells.join(' ').trim(), heading: true };
  // Tables that were joined together repeat their header.
  const header = headings.findLast(({ cells }) => cells.length > 1)?.cells.join();
  let previous: Row | undefined;
  for (const row of joined(sample, rows)) {
    if (header && row.cells.join() === header) continue;
    if (previous) yield entryOf(previous, layout);
    previous = row;
  }
  if (previous) yield { ...entryOf(previous, layout), heading: isTotal(previous) };
}
