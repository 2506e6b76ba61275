import { MAX_LISTED_TILES, MIN_LISTED_TILES, type WordGraph } from '../../core/graph/word-graph.ts';
import { buildGraph, type GraphKey, graphKey } from '../../core/graph/word-graph-builder.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { answerIn, columnIn } from './columns.ts';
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

/** Slow for a big file, so the bot calls it in a worker. */
export function packList(set: TileSet, file: Buffer): Result<PackedList, FileProblem> {
  const list = readList(file, set, MAX_LIST_BYTES);
  if (!list.ok) return list;
  const { layout, header, verdictColumn, entries } = list.value;
  if (columnIn(header, 'verdict', 'inForce') >= 0) return fail('ruling-export');
  // Under another name than Allowed, a column of yes and no may be about anything.
  const rejections = ['reject', answerIn(header[verdictColumn]) === 'allow' && 'no'];

  const keys: GraphKey[] = [];
  const definitions = new DefinitionBuckets();
  const tally = new Tally();
  for (const entry of entries) {
    if (tally.isHopeless) break;
    const tiles = tally.take(set, entry, MIN_LISTED_TILES, MAX_LISTED_TILES);
    if (!tiles) continue;
    if (verdictColumn >= 0 && rejections.includes(answerIn(entry.cells?.[verdictColumn]) ?? ''))
      return fail('ruling-export');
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
