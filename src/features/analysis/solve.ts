import { LRUCache } from 'lru-cache';
import { printCgp } from '../../core/board/cgp.ts';
import type { TileChoice } from '../../core/board/file-tiles.ts';
import type { Position } from '../../core/board/position.ts';
import { readPosition } from '../../core/board/read-position.ts';
import { turnPositions } from '../../core/board/replay.ts';
import type { Solution } from '../../core/engine/solve.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import { fail, ok } from '../../core/result.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { inMembersTurn, lexiconFor } from './access.ts';
import { downloadGame, tileChoiceOf } from './game-file.ts';
import type { AnalysisResult } from './problems.ts';
import { findAnalysis, saveAnalysis } from './store.ts';

export const MAX_POSITION_LENGTH = 1000;
const OPTIONS = { top: 50, by: 'equity' } as const;

interface Question {
  readonly set: TileSet;
  readonly position: Position;
  /** Another set, which suits the file that the position came from. */
  readonly fits?: TileSet;
}

export interface Solved extends Solution, Question {
  readonly id: string;
  readonly lexicon: Lexicon;
}

interface Given {
  readonly position?: string;
  readonly file?: Attachment;
  readonly turn?: number;
  readonly tiles?: TileSetKey;
}

/** By the saved analysis's id, so that turning a page searches nothing. */
const solutions = new LRUCache<string, Solution>({ max: 100 });

function positionIn(text: string, choice: TileChoice): AnalysisResult<Question> {
  const read = readPosition(text, choice);
  return read.ok ? read : fail({ code: 'bad-position', problem: read.problem });
}

/** Without a turn, a record gives the last position in which the rack is known. */
async function questionIn(services: Services, caller: Caller, given: Given): Promise<AnalysisResult<Question>> {
  const { file, turn } = given;
  const choice = await tileChoiceOf(services, caller, given.tiles);
  if (given.position !== undefined && !file) {
    const typed = positionIn(given.position, choice);
    return typed.ok && turn ? fail({ code: 'position-or-file' }) : typed;
  }
  if (!file || given.position !== undefined) return fail({ code: 'position-or-file' });
  const game = await downloadGame(services, file, choice);
  if (!game.ok) return game;
  const { set, fits, replay } = game.value;
  const positions = turnPositions(replay);
  const position = turn ? positions[turn - 1] : positions.findLast(({ racks }) => racks[0]?.length);
  if (position) return ok({ set, fits, position });
  return fail(turn ? { code: 'no-such-turn', turns: positions.length - 1 } : { code: 'no-rack' });
}

async function answer(
  services: Services,
  caller: Caller,
  question: Question,
  savedId?: string,
): Promise<AnalysisResult<Solved>> {
  const { set, position } = question;
  if (!position.racks[0]?.length) return fail({ code: 'no-rack' });
  const lexicon = await lexiconFor(services, caller, set, [position]);
  if (!lexicon.ok) return lexicon;
  const solution =
    (savedId && solutions.get(savedId)) || (await services.engine.solve(caller, lexicon.value, position, OPTIONS));
  const id =
    savedId ?? (await saveAnalysis(services, { userId: caller.userId, tiles: set.key, text: printCgp(set, position) }));
  solutions.set(id, solution);
  return ok({ ...solution, ...question, id, lexicon: lexicon.value });
}

export function solveGiven(services: Services, caller: Caller, given: Given): Promise<AnalysisResult<Solved>> {
  return inMembersTurn(caller, async () => {
    const question = await questionIn(services, caller, given);
    return question.ok ? answer(services, caller, question.value) : question;
  });
}

export async function solveAgain(services: Services, caller: Caller, id: string): Promise<AnalysisResult<Solved>> {
  const saved = await findAnalysis(services, id);
  if (!saved) return fail({ code: 'expired' });
  const set = TILE_SETS[saved.tiles];
  const question = positionIn(saved.text, { chosen: set, usual: set });
  if (!question.ok) return question;
  const solve = () => answer(services, caller, question.value, id);
  return solutions.has(id) ? solve() : inMembersTurn(caller, solve);
}
