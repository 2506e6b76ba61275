// Stored duels and games, read as the bot reads them.
import { findContest, type Lineup, readLineup } from '../../src/features/contests/index.ts';
import { duelOf, type StoredDuel } from '../../src/features/duel/store.ts';
import type { BoardGame } from '../../src/features/game/board-game.ts';
import { gameOf } from '../../src/features/game/store.ts';
import { features } from '../../src/features/index.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import type { Services } from '../../src/platform/feature.ts';

export type StoredGame = Lineup<'game'> & Partial<BoardGame>;

/** Reading a contest needs no more than this. */
const reader = (db: Db): Services => ({ db, features }) as Services;

export async function storedDuels(db: Db): Promise<Map<string, StoredDuel>> {
  const duels = new Map<string, StoredDuel>();
  for (const { id, guildId } of await db.selectFrom('contests').select(['id', 'guildId']).execute()) {
    const contest = await findContest(reader(db), guildId, id, 'duel');
    if (contest) duels.set(id, await duelOf(db, contest));
  }
  return duels;
}

export async function storedGames(db: Db): Promise<Map<string, StoredGame>> {
  const games = new Map<string, StoredGame>();
  for (const { id, guildId } of await db
    .selectFrom('contests')
    .select(['id', 'guildId'])
    .where('kind', '=', 'game')
    .execute()) {
    const contest = await findContest(reader(db), guildId, id, 'game');
    if (contest) games.set(id, { ...(await gameOf(db, contest)), ...(await readLineup(reader(db), contest)) });
  }
  return games;
}
