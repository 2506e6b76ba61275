import { type CgpProblem, parseCgp, printCgp } from '../../core/board/cgp.ts';
import { MAX_RECORD_BYTES, parseGcg } from '../../core/board/gcg-parse.ts';
import { printGcg } from '../../core/board/gcg-print.ts';
import type { Position } from '../../core/board/position.ts';
import type { GameRecord, RecordProblem } from '../../core/board/record.ts';
import { replay } from '../../core/board/replay.ts';
import { isTurn, type Review } from '../../core/engine/review.ts';
import type { Solution } from '../../core/engine/solve.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { decodeText } from '../../words/upload/decode.ts';
import type { Attachment } from '../../words/upload/download.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { type SearchProblem, whyNoSearch } from '../racks/index.ts';
import { showsOwnGame } from './own-game.ts';
import { addStudy, findStudy } from './studies.ts';

export const MAX_POSITION_LENGTH = 1000;
const MOST_MOVES = 50;

export type AnalysisProblem =
  | SearchProblem
  | { readonly code: 'position-or-file' | 'no-rack' | 'own-game' | 'study-gone' | 'no-turns' }
  | { readonly code: 'no-such-turn'; readonly turns: number }
  | { readonly code: 'no-list'; readonly set: TileSet }
  | { readonly code: 'bad-download'; readonly problem: FileProblem }
  | { readonly code: 'bad-position'; readonly set: TileSet; readonly problem: CgpProblem }
  | { readonly code: 'bad-record'; readonly set: TileSet; readonly problem: RecordProblem };

export interface Solved extends Solution {
  readonly id: string;
  readonly lexicon: Lexicon;
  readonly position: Position;
}

export interface Reviewed extends Review {
  readonly id: string;
  readonly lexicon: Lexicon;
  readonly names: readonly string[];
}

type Outcome<Value> = Promise<Result<Value, AnalysisProblem>>;

function recordIn(set: TileSet, text: string): Result<GameRecord, AnalysisProblem> {
  const record = parseGcg(set, text);
  return record.ok ? record : fail({ code: 'bad-record', set, problem: record.problem });
}

async function readRecord({ attachments }: Services, set: TileSet, file: Attachment): Outcome<GameRecord> {
  if (file.size > MAX_RECORD_BYTES) return fail({ code: 'bad-record', set, problem: { code: 'too-big', line: 1 } });
  const bytes = await attachments.download(file);
  return bytes.ok ? recordIn(set, decodeText(bytes.value)) : fail({ code: 'bad-download', problem: bytes.problem });
}

/** Before each turn, and then at the end. */
function positionsIn(set: TileSet, record: GameRecord): Result<Position[], AnalysisProblem> {
  const replayed = replay(set, record);
  if (!replayed.ok) return fail({ code: 'bad-record', set, problem: replayed.problem });
  return ok([
    ...replayed.value.steps.filter(({ event }) => isTurn(event)).map(({ before }) => before),
    replayed.value.final,
  ]);
}

/** The lexicon to search, if this caller may have the computer look at these positions. */
async function lexiconFor(
  services: Services,
  caller: Caller,
  set: TileSet,
  positions: readonly Position[],
): Outcome<Lexicon> {
  const barred = await whyNoSearch(services, caller, positions.length === 1 ? (positions[0]?.racks[0] ?? []) : []);
  if (barred) return fail(barred);
  if (await showsOwnGame(services, caller.userId, positions)) return fail({ code: 'own-game' });
  const lexicon = await loadLexicon(services, caller.guildId, set);
  return lexicon.list ? ok(lexicon) : fail({ code: 'no-list', set });
}

function positionIn(set: TileSet, text: string): Result<Position, AnalysisProblem> {
  const position = parseCgp(set, text);
  return position.ok ? position : fail({ code: 'bad-position', set, problem: position.problem });
}

async function solvePosition(
  services: Services,
  caller: Caller,
  set: TileSet,
  position: Position,
  id?: string,
): Outcome<Solved> {
  if (!position.racks[0]?.length) return fail({ code: 'no-rack' });
  const lexicon = await lexiconFor(services, caller, set, [position]);
  if (!lexicon.ok) return lexicon;
  const solution = await services.engine.solve(caller, lexicon.value, position, { top: MOST_MOVES, by: 'equity' });
  const studyId =
    id ?? (await addStudy(services, { userId: caller.userId, tiles: set.key, text: printCgp(set, position) }));
  return ok({ ...solution, id: studyId, lexicon: lexicon.value, position });
}

/** Without a turn, a record gives the last position in which the rack is known. */
export async function solveGiven(
  services: Services,
  caller: Caller,
  set: TileSet,
  given: { position?: string; file?: Attachment; turn?: number },
): Outcome<Solved> {
  const { position, file, turn } = given;
  if (position !== undefined && !file && !turn) {
    const read = positionIn(set, position);
    return read.ok ? solvePosition(services, caller, set, read.value) : read;
  }
  if (!file || position !== undefined) return fail({ code: 'position-or-file' });
  const record = await readRecord(services, set, file);
  const positions = record.ok ? positionsIn(set, record.value) : record;
  if (!positions.ok) return positions;
  const chosen = turn ? positions.value[turn - 1] : positions.value.findLast(({ racks }) => racks[0]?.length);
  if (chosen) return solvePosition(services, caller, set, chosen);
  return fail(turn ? { code: 'no-such-turn', turns: positions.value.length - 1 } : { code: 'no-rack' });
}

export async function solveAgain(services: Services, caller: Caller, id: string): Outcome<Solved> {
  const study = await findStudy(services, id);
  if (!study) return fail({ code: 'study-gone' });
  const position = positionIn(TILE_SETS[study.tiles], study.text);
  return position.ok ? solvePosition(services, caller, TILE_SETS[study.tiles], position.value, id) : position;
}

export async function reviewRecord(
  services: Services,
  caller: Caller,
  set: TileSet,
  record: GameRecord,
  { id, gameId }: { id?: string; gameId?: string } = {},
): Outcome<Reviewed> {
  const positions = positionsIn(set, record);
  if (!positions.ok) return positions;
  if (positions.value.length === 1) return fail({ code: 'no-turns' });
  const lexicon = await lexiconFor(services, caller, set, positions.value);
  if (!lexicon.ok) return lexicon;
  const review = await services.engine.review(caller, lexicon.value, record);
  if (!review.ok) return fail({ code: 'bad-record', set, problem: review.problem });
  const studyId =
    id ?? (await addStudy(services, { userId: caller.userId, gameId, tiles: set.key, text: printGcg(set, record) }));
  return ok({
    ...review.value,
    id: studyId,
    lexicon: lexicon.value,
    names: record.players.map(({ name, nickname }) => name || nickname),
  });
}

export async function reviewFile(
  services: Services,
  caller: Caller,
  set: TileSet,
  file: Attachment,
): Outcome<Reviewed> {
  const record = await readRecord(services, set, file);
  return record.ok ? reviewRecord(services, caller, set, record.value) : record;
}

export async function reviewAgain(services: Services, caller: Caller, id: string): Outcome<Reviewed> {
  const study = await findStudy(services, id);
  if (!study) return fail({ code: 'study-gone' });
  const record = recordIn(TILE_SETS[study.tiles], study.text);
  return record.ok ? reviewRecord(services, caller, TILE_SETS[study.tiles], record.value, { id }) : record;
}
