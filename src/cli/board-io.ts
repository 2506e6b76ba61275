// What `solve`, `replay` and `review` share.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { printRack } from '../core/board/file-notation.ts';
import { MAX_RECORD_BYTES, parseGcg } from '../core/board/gcg-parse.ts';
import { printMove } from '../core/board/play.ts';
import type { GameRecord, RecordProblem, Seat } from '../core/board/record.ts';
import type { Candidate } from '../core/engine/candidate.ts';
import type { WordGraph } from '../core/graph/word-graph.ts';
import { fail, type Result } from '../core/result.ts';
import { printPlay } from '../core/tiles/notation.ts';
import { printStart } from '../core/tiles/square-notation.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { messageOf, OperatorError } from '../platform/ops/operator-error.ts';
import { builtInList } from '../words/built-in.ts';
import { decodeText } from '../words/upload/decode.ts';
import { recordProblem } from './board-problems.ts';
import { readList } from './wordlist.ts';

export interface BoardOptions {
  readonly tiles: TileSetKey;
  readonly wordlist?: string;
  readonly json?: boolean;
}

const BAD_INPUT = 2;

export async function graphFor({ tiles, wordlist }: BoardOptions): Promise<WordGraph> {
  const set = TILE_SETS[tiles];
  const list = wordlist === undefined ? builtInList(set) : await readList(set, wordlist);
  if (!list) throw new OperatorError(`${set.name} has no built-in word list. Name one with --wordlist.`);
  return list.graph;
}

/** One bad input does not stop the rest. */
export function refuse({ json }: BoardOptions, error: string): void {
  if (json) console.log(JSON.stringify({ error }));
  else console.error(error);
  process.exitCode = BAD_INPUT;
}

/** Prints what `describe` makes of each file. */
export async function forEachRecord(
  paths: readonly string[],
  options: BoardOptions,
  describe: (record: GameRecord) => Result<string, RecordProblem>,
): Promise<void> {
  const set = TILE_SETS[options.tiles];
  for (const path of paths) {
    // One byte past the limit is enough to be refused.
    const bytes = await buffer(createReadStream(path, { end: MAX_RECORD_BYTES })).catch((error) =>
      refuse(options, `Cannot read ${path}: ${messageOf(error)}`),
    );
    if (!bytes) continue;
    const record =
      bytes.length > MAX_RECORD_BYTES ? fail({ code: 'too-big', line: 1 }) : parseGcg(set, decodeText(bytes));
    const text = record.ok ? describe(record.value) : record;
    if (!text.ok) refuse(options, `${options.json ? '' : `${path}: `}${recordProblem(set, text.problem)}`);
    else console.log(options.json || paths.length === 1 ? text.value : `${path}\n${text.value}\n`);
  }
}

export function moveAsJson(set: TileSet, move: Candidate): object {
  const outcome = { score: move.score, leave: printRack(set, move.leave), equity: move.equity };
  if ('play' in move) return { at: printStart(move.play.start), word: printPlay(move.play.tiles), ...outcome };
  return 'exchange' in move ? { exchange: printRack(set, move.exchange), ...outcome } : { pass: true, ...outcome };
}

export function moveAsText(set: TileSet, move: Candidate): string {
  if ('play' in move) return printMove(move.play);
  return 'exchange' in move ? `exchange ${printRack(set, move.exchange)}`.trim() : 'pass';
}

export function nameOf({ name, nickname }: Seat): string {
  return stripVTControlCharacters(name || nickname);
}

export function totalsAsText({ players }: GameRecord, totals: readonly number[]): string {
  return players.map((seat, index) => `${nameOf(seat)} ${totals[index]}`).join(', ');
}

/** Numbers stand to the right of their columns, and so do the headings over them. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const columns = headings.map((heading, column) => ({
    width: rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), heading.length),
    isNumeric: rows.every((row) => /^-?[\d.]*$/.test(row[column] ?? '')),
  }));
  const lineOf = (row: readonly string[]): string =>
    columns
      .map(({ width, isNumeric }, column) => (row[column] ?? '')[isNumeric ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd();
  return [headings, ...rows].map(lineOf).join('\n');
}
