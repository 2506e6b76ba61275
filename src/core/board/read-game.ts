// From the text of a GCG file to a game that has been played through, with the tiles that it means.
import { fail, ok, type Result } from '../result.ts';
import { TILE_SETS, type TileSet } from '../tiles/tile-sets.ts';
import { type EquipmentProblem, namedTileSet, type TileChoice } from './file-tiles.ts';
import { type GcgLines, sortLines } from './gcg-lines.ts';
import { parseGcg } from './gcg-parse.ts';
import type { GameRecord, RecordProblem } from './record.ts';
import { type Replay, replay } from './replay.ts';

interface Tiles {
  readonly set: TileSet;
  /** Another set that suits the record far better, where the file names none. */
  readonly fits?: TileSet;
}

export interface ReadGame extends Tiles {
  readonly record: GameRecord;
  readonly replay: Replay;
}

export type GameProblem = Tiles & (RecordProblem | EquipmentProblem);

/** A set fits if it leaves no more than this share of the misrecorded scores unexplained. */
const SHARE_LEFT = 0.25;

function playThrough(set: TileSet, lines: GcgLines): Result<ReadGame, RecordProblem> {
  const record = parseGcg(set, lines);
  return record.ok ? ok({ set, record: record.value, replay: replay(set, record.value) }) : record;
}

function bestFit(lines: GcgLines, mostDifferences: number): TileSet | undefined {
  return Object.values(TILE_SETS)
    .map((set) => playThrough(set, lines))
    .flatMap((read) => (read.ok && read.value.replay.differences.length <= mostDifferences ? read.value : []))
    .sort((a, b) => a.replay.differences.length - b.replay.differences.length)[0]?.set;
}

export function readGame(file: string, { chosen, usual }: TileChoice): Result<ReadGame, GameProblem> {
  const lines = sortLines(file);
  if (!lines.ok) return fail({ ...lines.problem, set: chosen ?? usual });
  const named = namedTileSet(lines.value.equipment, chosen);
  if (!named.ok) return fail({ ...named.problem, set: chosen ?? usual });

  const set = named.value ?? usual;
  const read = playThrough(set, lines.value);
  const isSure = named.value !== undefined && !chosen;
  if (!read.ok) {
    const fits = !isSure && read.problem.code === 'not-a-tile' ? bestFit(lines.value, 1) : undefined;
    return fail({ ...read.problem, set, fits });
  }
  const wrong = read.value.replay.differences.length;
  return isSure || wrong === 0 ? read : ok({ ...read.value, fits: bestFit(lines.value, wrong * SHARE_LEFT) });
}

/** The set that a file will be read with, for a caller that needs it to turn the file's bytes into text. */
export function tileSetOfGame(file: string, { chosen, usual }: TileChoice): TileSet {
  const lines = sortLines(file);
  const named = lines.ok ? namedTileSet(lines.value.equipment, chosen) : lines;
  return (named.ok && named.value) || chosen || usual;
}
