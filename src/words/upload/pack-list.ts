import { MAX_LISTED_TILES, MIN_LISTED_TILES, type WordGraph } from '../../core/graph/word-graph.ts';
import { buildGraph, type GraphKey, graphKey } from '../../core/graph/word-graph-builder.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { readTiles } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import { decodeFile } from './decode.ts';
import { DefinitionBuckets } from './definition-buckets.ts';
import type { Entry } from './entry.ts';
import { jsonEntries, looksLikeJson } from './json-entries.ts';
import { type FileProblem, MAX_LIST_WORDS, type SkipReason } from './problems.ts';
import { textEntries } from './text-entries.ts';
import { linesOf, take } from './text-rows.ts';

export interface ListReport {
  readonly wordCount: number;
  readonly repeats: number;
  readonly skipped: number;
  readonly firstSkipped: readonly { readonly line: number; readonly text: string; readonly reason: SkipReason }[];
}

export interface PackedList {
  readonly graph: WordGraph;
  readonly definitions: ReadonlyMap<number, Uint8Array>;
  readonly report: ListReport;
}

const SKIPS_SHOWN = 5;
const LONGEST_ENTRY = 200;
/** With this many bad lines, and ten for each word, the rest of a file is not worth reading. */
const HOPELESS = 20_000;
const EDITION_MARK = /[#+$]{1,2}$/;

function tilesOf(set: TileSet, entry: Entry): Result<Tile[], SkipReason> {
  if (entry.heading) return fail('heading');
  if (entry.word.length > LONGEST_ENTRY) return fail('not-a-word');
  const { tiles, ignored } = readTiles(set, entry.word.trim().replace(EDITION_MARK, ''));
  if (ignored.length > 0)
    return fail(ignored.every((character) => /\p{L}/u.test(character)) ? 'other-letters' : 'not-a-word');
  if (tiles.length < MIN_LISTED_TILES) return fail('too-short');
  return tiles.length > MAX_LISTED_TILES ? fail('too-long') : ok(tiles);
}

/** A count of entries, then stems with affix flags such as "walk/DGS". */
function isHunspell(text: string): boolean {
  const [first, ...rest] = take(linesOf(text), 1000).map((line) => line.text.trim());
  const flagged = rest.filter((line) => /^[^\s/]+\/[^\s/]+/.test(line)).length;
  return /^\d+(\s|$)/.test(first ?? '') ? flagged > 0 : flagged > 1 && flagged * 2 > rest.length;
}

/** Counting lines takes a moment; reading millions of words only to refuse them would not. */
function hasFarTooManyLines(text: string): boolean {
  let lines = 0;
  for (const _ of linesOf(text)) if (++lines > MAX_LIST_WORDS + 1000) return true;
  return false;
}

function entriesOf(set: TileSet, file: Buffer): Result<Iterable<Entry>, FileProblem> {
  const text = decodeFile(file, set.key);
  if (!text.ok) return text;
  if (looksLikeJson(text.value)) return jsonEntries(text.value);
  if (isHunspell(text.value)) return fail('hunspell');
  return hasFarTooManyLines(text.value) ? fail('too-many-words') : ok(textEntries(text.value));
}

/** Reads a word-list file in any of the forms in docs/word-lists.md. Slow for a big file: see `packInBackground`. */
export function packList(set: TileSet, file: Buffer): Result<PackedList, FileProblem> {
  const entries = entriesOf(set, file);
  if (!entries.ok) return entries;

  const keys: GraphKey[] = [];
  const definitions = new DefinitionBuckets();
  const firstSkipped: ListReport['firstSkipped'][number][] = [];
  const skips: Record<SkipReason, number> = {
    heading: 0,
    'not-a-word': 0,
    'other-letters': 0,
    'too-short': 0,
    'too-long': 0,
  };
  const bad = (): number => skips['not-a-word'] + skips['other-letters'];

  for (const entry of entries.value) {
    if (!entry.word.trim()) continue;
    const tiles = tilesOf(set, entry);
    if (tiles.ok) {
      if (keys.push(graphKey(set, tiles.value)) > MAX_LIST_WORDS) return fail('too-many-words');
      if (entry.definition) definitions.add(tiles.value.join(''), entry.definition);
      continue;
    }
    skips[tiles.problem]++;
    if (firstSkipped.length < SKIPS_SHOWN)
      firstSkipped.push({ line: entry.line, text: entry.word.slice(0, 60), reason: tiles.problem });
    if (bad() > HOPELESS && bad() > 10 * keys.length) break;
  }

  const skipped = Object.values(skips).reduce((sum, count) => sum + count);
  if (keys.length === 0 && skipped === 0) return fail('empty');
  // The first lines of prose pass for titles, so only one title is free.
  if (keys.length === 0 || bad() + Math.max(0, skips.heading - 1) > keys.length)
    return fail(skips['other-letters'] > skips['not-a-word'] ? 'other-letters' : 'not-words');
  const built = buildGraph(keys);
  if (!built.ok) return fail('too-complex');
  const { graph, wordCount } = built.value;
  return ok({
    graph,
    definitions: definitions.pack(),
    report: { wordCount, repeats: keys.length - wordCount, skipped, firstSkipped },
  });
}
