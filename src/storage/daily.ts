import { randomUUID } from 'node:crypto';
import type { Day } from '../core/calendar.ts';
import type { DailyPlay, DailyRack, Person } from '../core/records.ts';
import { withPerson } from './members.ts';
import type { Db, Schema } from './schema.ts';

type Row = Schema['dailyPlays'];

function selectPlays(db: Db) {
  return db
    .selectFrom('dailyPlays')
    .innerJoin('members', 'members.id', 'dailyPlays.memberId')
    .selectAll('dailyPlays')
    .select(['userId', 'name']);
}

function parseRow(row: Row & Person): DailyPlay {
  return {
    ...withPerson(row),
    play: row.play && JSON.parse(row.play),
    valid: row.valid === 1,
    shared: row.shared === 1,
  };
}

export async function findRack(db: Db, guildId: string, day: Day): Promise<DailyRack | undefined> {
  const row = await db
    .selectFrom('dailyRacks')
    .select(['tiles', 'rack'])
    .where('guildId', '=', guildId)
    .where('day', '=', day)
    .executeTakeFirst();
  return row && { day, tiles: row.tiles, rack: JSON.parse(row.rack) };
}

export async function laterRackDay(db: Db, guildId: string, day: Day): Promise<Day | undefined> {
  const row = await db
    .selectFrom('dailyRacks')
    .select('day')
    .where('guildId', '=', guildId)
    .where('day', '>', day)
    .orderBy('day', 'desc')
    .executeTakeFirst();
  return row?.day;
}

export async function addRack(trx: Db, guildId: string, { day, tiles, rack }: DailyRack): Promise<void> {
  await trx
    .insertInto('dailyRacks')
    .values({ guildId, day, tiles, rack: JSON.stringify(rack) })
    .execute();
}

export async function addPlay(
  trx: Db,
  start: Pick<Row, 'guildId' | 'day' | 'memberId' | 'at' | 'dueAt'>,
): Promise<string> {
  const id = randomUUID();
  await trx
    .insertInto('dailyPlays')
    .values({ id, ...start, valid: 0, points: 0, streak: 0, shared: 0 })
    .execute();
  return id;
}

export async function endPlay(
  trx: Db,
  id: string,
  ending: Pick<DailyPlay, 'play' | 'valid' | 'points' | 'streak'>,
): Promise<void> {
  const play = ending.play && JSON.stringify(ending.play);
  await trx
    .updateTable('dailyPlays')
    .set({ ...ending, play, valid: ending.valid ? 1 : 0, dueAt: null })
    .where('id', '=', id)
    .execute();
}

export async function markShared(trx: Db, id: string): Promise<void> {
  await trx.updateTable('dailyPlays').set({ shared: 1 }).where('id', '=', id).execute();
}

export async function findPlay(db: Db, id: string): Promise<DailyPlay | undefined> {
  const row = await selectPlays(db).where('dailyPlays.id', '=', id).executeTakeFirst();
  return row && parseRow(row);
}

export async function playOn(db: Db, memberId: string, day: Day): Promise<DailyPlay | undefined> {
  const row = await selectPlays(db).where('memberId', '=', memberId).where('day', '=', day).executeTakeFirst();
  return row && parseRow(row);
}

/** The day's best finished plays. Of equal scores, the earlier comes first. */
export async function topPlays(db: Db, guildId: string, day: Day, most: number): Promise<DailyPlay[]> {
  const rows = await selectPlays(db)
    .where('dailyPlays.guildId', '=', guildId)
    .where('day', '=', day)
    .where('dueAt', 'is', null)
    .where('userId', 'is not', null)
    .orderBy('points', 'desc')
    .orderBy('at')
    .limit(most)
    .execute();
  return rows.map(parseRow);
}

export async function rankOf(db: Db, { guildId, day, points }: DailyPlay): Promise<number> {
  const { ahead } = await selectPlays(db)
    .clearSelect()
    .select((rows) => rows.fn.countAll<number>().as('ahead'))
    .where('dailyPlays.guildId', '=', guildId)
    .where('day', '=', day)
    .where('userId', 'is not', null)
    .where('points', '>', points)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

export async function isStillPlayed(db: Db, guildId: string, day: Day): Promise<boolean> {
  const row = await db
    .selectFrom('dailyPlays')
    .select('id')
    .where('guildId', '=', guildId)
    .where('day', '=', day)
    .where('dueAt', 'is not', null)
    .executeTakeFirst();
  return row !== undefined;
}

export function playsDue(db: Db, now: number, most: number): Promise<{ id: string; guildId: string }[]> {
  return db
    .selectFrom('dailyPlays')
    .select(['id', 'guildId'])
    .where('dueAt', '<=', now)
    .orderBy('dueAt')
    .limit(most)
    .execute();
}
