import { MAX_LISTED_TILES, MIN_LISTED_TILES, type WordGraph } from '../../core/graph/word-graph.ts';
import { buildGraph, type GraphKey, graphKey } from '../../core/graph/word-graph-builder.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { columnIn, RULING_COLUMN } from './columns.ts';
import { decodeFile } from './decode.ts';
import { DefinitionBuckets } from './definition-buckets.ts';
import { type FileProblem, MAX_LIST_BYTES, MAX_LIST_WORDS } from './problems.ts';
import { type ListLayout, readList } from './read-list.ts';
import { type Skips, Tally } from './tally.ts';

export interface ListReport extends Skips {
  readonly layout: ListLayout;
  readonly wordCount: number;
  readonly repeats: number;
}

export interface PackedList {
  readonly graph: WordGraph;
  readonly definitions: ReadonlyMap<number, Uint8Array>;
  readonly report: ListReport;
}

/** Counting lines takes a moment; reading millions of words only to refuse them would not. */
function hasFarTooManyLines(text: string): boolean {
  let lines = 0;
  for (const line = /\S.*/g; line.test(text); ) if (++lines > MAX_LIST_WORDS + 1000) return true;
  return false;
}

/** Slow for a big file, so the bot calls it in a worker. */
export function packList(set: TileSet, file: Buffer): Result<PackedList, FileProblem> {
  const text = decodeFile(file, set.key, MAX_LIST_BYTES);
  if (!text.ok) return text;
  const list = readList(text.value);
  if (!list.ok) return list;
  const { layout, header, entries } = list.value;
  if (columnIn(header, RULING_COLUMN) >= 0) return fail('ruling-export');
  if (layout !== 'json' && hasFarTooManyLines(text.value)) return fail('too-many-words');

  const keys: GraphKey[] = [];
  const definitions = new DefinitionBuckets();
  const tally = new Tally();
  for (const entry of entries) {
    if (tally.isHopeless) break;
    const tiles = tally.take(set, entry, MIN_LISTED_TILES, MAX_LISTED_TILES);
    if (!tiles) continue;
    if (keys.push(graphKey(set, tiles)) > MAX_LIST_WORDS) return fail('too-many-words');
    if (entry.definition) definitions.add(tiles.join(''), entry.definition);
  }
  if (tally.problem) return fail(tally.problem);

  const built = buildGraph(keys);
  if (!built.ok) return fail('too-complex');
  const { graph, wordCount } = built.value;
  const report = { layout, wordCount, repeats: keys.length - wordCount, ...tally.skips };
  return ok({ graph, definitions: definitions.pack(), report });
}
