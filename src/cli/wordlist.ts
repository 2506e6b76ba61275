import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { wordsStartingWith } from '../core/graph/graph-search.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { FILE_PROBLEMS, SKIP_REASONS } from '../library/explain-list.ts';
import { messageOf, OperatorError } from '../platform/ops/operator-error.ts';
import { type PackedList, packList } from '../words/upload/pack-list.ts';
import { MAX_LIST_BYTES } from '../words/upload/problems.ts';

async function readList(set: TileSet, path: string): Promise<PackedList> {
  // One byte past the limit is enough to be refused.
  const file = await buffer(createReadStream(path, { end: MAX_LIST_BYTES })).catch((error) => {
    throw new OperatorError(`Cannot read ${path}: ${messageOf(error)}`);
  });
  const packed = packList(set, file);
  if (!packed.ok) throw new OperatorError(FILE_PROBLEMS[packed.problem]);
  return packed.value;
}

export async function wordlist(set: TileSet, path: string): Promise<void> {
  const { graph, report } = await readList(set, path);
  // Sorted as text: the graph's own order puts the Spanish CH after CZ.
  console.log([...wordsStartingWith(graph, set, '')].sort().join('\n'));
  console.error(`Words taken: ${report.wordCount}. Repeats: ${report.repeats}. Lines skipped: ${report.skipped}.`);
  for (const { line, text, reason } of report.firstSkipped)
    console.error(`Line ${line}, ${JSON.stringify(text)}: ${SKIP_REASONS[reason]}`);
}
