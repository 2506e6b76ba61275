import type { Db } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { type Contest, findContest } from '../contests/index.ts';
import type { BoardGame } from './board-game.ts';
import { GAME_STATE, SEAT_NUMBERS } from './format.ts';

/** The messages that show the present turn, or the end. */
export interface Boards {
  /** The number of the board that was sent for it. Later ones, up to `last`, are the copies that `/game show` made. */
  readonly main: number;
  readonly last: number;
  /** The first of the events that they tell of. */
  readonly fromEvent: number;
  /** The seats that the main board pings. */
  readonly pings: readonly number[];
}

interface GameScore {
  gameId: string;
  memberId: string;
  points: number;
  bingos: number;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    game: {
      /** Under its contest's id, once the racks are dealt. */
      games: { id: string; guildId: string; state: string };
      gameBoards: Omit<Boards, 'pings'> & { gameId: string; pings: string };
      gameScores: GameScore;
    };
  }
}

export async function gameOf(db: Db, contest: Contest<'game'>): Promise<BoardGame | undefined> {
  const row = await db.selectFrom('games').select('state').where('id', '=', contest.id).executeTakeFirst();
  return row && { contest, ...GAME_STATE.parse(JSON.parse(row.state)) };
}

export async function findBoardGame(services: Services, guildId: string, id: string): Promise<BoardGame | undefined> {
  const contest = await findContest(services, guildId, id, 'game');
  return contest && gameOf(services.db, contest);
}

export async function writeGame(
  { db, guildId }: Change,
  { contest, game, startedAt, phonies }: BoardGame,
): Promise<void> {
  const state = JSON.stringify({ game, startedAt, phonies });
  await db
    .insertInto('games')
    .values({ id: contest.id, guildId, state })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ state }))
    .execute();
}

export async function boardsOf(db: Db, gameId: string): Promise<Boards> {
  const row = await db.selectFrom('gameBoards').selectAll().where('gameId', '=', gameId).executeTakeFirst();
  return row
    ? { ...row, pings: SEAT_NUMBERS.parse(JSON.parse(row.pings)) }
    : { main: 1, last: 0, fromEvent: 0, pings: [] };
}

export async function writeBoards(
  { db }: Change,
  gameId: string,
  { main, last, fromEvent, pings }: Boards,
): Promise<void> {
  const row = { main, last, fromEvent, pings: JSON.stringify(pings) };
  await db
    .insertInto('gameBoards')
    .values({ gameId, ...row })
    .onConflict((conflict) => conflict.column('gameId').doUpdateSet(row))
    .execute();
}

export async function addScores({ db }: Change, scores: readonly GameScore[]): Promise<void> {
  if (scores.length > 0) await db.insertInto('gameScores').values(scores).execute();
}

export async function deleteScores({ db }: Change, gameId: string): Promise<void> {
  await db.deleteFrom('gameScores').where('gameId', '=', gameId).execute();
}

export function totalsOf(db: Db, memberId: string): Promise<{ played: number; points: number; bingos: number }> {
  return db
    .selectFrom('gameScores')
    .select(({ fn }) => [
      fn.countAll<number>().as('played'),
      fn.sum<number>('points').as('points'),
      fn.sum<number>('bingos').as('bingos'),
    ])
    .where('memberId', '=', memberId)
    .executeTakeFirstOrThrow();
}
