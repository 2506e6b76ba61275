import { randomUUID } from 'node:crypto';
import type { Day } from '../../core/calendar.ts';
import type { Tile, TileSetKey } from '../../core/tiles/tile-sets.ts';
import { type Person, tellApart, withPerson } from '../../platform/db/members.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { decodePlay, decodeRack, type RackPlay } from '../racks/index.ts';

interface RackRow {
  guildId: string;
  day: Day;
  tiles: TileSetKey;
  rack: string;
  dealtAt: number;
  /** Fixed at the deal, so that moving the time zone cannot end a day early. */
  endsAt: number;
}

interface PlayRow {
  id: string;
  guildId: string;
  day: Day;
  memberId: string;
  at: number;
  /** Null once the member's clock has stopped. */
  dueAt: number | null;
  play: string | null;
  valid: Flag;
  points: number;
  /** Days in a row with a word played, up to this one. */
  streak: number;
  shared: Flag;
}

declare module '../../platform/db/schema.ts' {
  interface Settings {
    announceChannelId?: string | null;
    /** The language of whoever switched announcements on. */
    announceLocale?: Locale | null;
    announcedDay?: Day | null;
  }
  interface Declared {
    daily: { dailyRacks: RackRow; dailyPlays: PlayRow };
  }
}

export type DailyRack = Omit<RackRow, 'rack'> & { readonly rack: readonly Tile[] };
export type DailyPlay = Omit<PlayRow, 'play'> & {
  readonly by: Person;
  readonly play: (RackPlay & { valid: boolean }) | null;
};

function selectPlays(db: Db) {
  return db
    .selectFrom('dailyPlays')
    .innerJoin('members', 'members.id', 'dailyPlays.memberId')
    .selectAll('dailyPlays')
    .select(['userId', 'name']);
}

function selectListed(db: Db, guildId: string, day: Day) {
  return selectPlays(db)
    .where('dailyPlays.guildId', '=', guildId)
    .where('day', '=', day)
    .where('userId', 'is not', null);
}

function parseRow(row: PlayRow & Person): DailyPlay {
  const play = decodePlay(row.play);
  return { ...withPerson(row), play: play && { ...play, valid: row.valid === 1 } };
}

/** Without a day, the newest. */
export async function findRack(db: Db, guildId: string, day?: Day): Promise<DailyRack | undefined> {
  const row = await db
    .selectFrom('dailyRacks')
    .selectAll()
    .where((rack) => rack.and({ guildId, day }))
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && { ...row, rack: decodeRack(row.rack) };
}

export async function addRack({ db }: Change, rack: DailyRack): Promise<void> {
  await db
    .insertInto('dailyRacks')
    .values({ ...rack, rack: JSON.stringify(rack.rack) })
    .execute();
}

export async function addPlay(
  { db, guildId, now }: Change,
  start: Pick<PlayRow, 'day' | 'memberId' | 'dueAt'>,
): Promise<string> {
  const id = randomUUID();
  await db
    .insertInto('dailyPlays')
    .values({ id, guildId, at: now(), ...start, valid: 0, points: 0, streak: 0, shared: 0 })
    .execute();
  return id;
}

export async function updatePlay({ db }: Change, id: string, changes: Partial<PlayRow>): Promise<void> {
  await db.updateTable('dailyPlays').set(changes).where('id', '=', id).execute();
}

export async function findPlay(
  db: Db,
  match: { id: string } | { memberId: string; day: Day },
): Promise<DailyPlay | undefined> {
  const row = await selectPlays(db)
    .where((play) => ('id' in match ? play('dailyPlays.id', '=', match.id) : play.and(match)))
    .executeTakeFirst();
  return row && parseRow(row);
}

/** The day's best finished plays. Of equal scores, the earlier comes first. */
export async function topPlays(db: Db, guildId: string, day: Day, most: number): Promise<DailyPlay[]> {
  const rows = await selectListed(db, guildId, day)
    .where('dueAt', 'is', null)
    .orderBy('points', 'desc')
    .orderBy('at')
    .limit(most)
    .execute();
  return tellApart(rows.map(parseRow));
}

export async function rankOf(db: Db, { guildId, day, points }: DailyPlay): Promise<number> {
  const { ahead } = await selectListed(db, guildId, day)
    .clearSelect()
    .select((rows) => rows.fn.countAll<number>().as('ahead'))
    .where('points', '>', points)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

export async function playersOn(db: Db, guildId: string, day: Day): Promise<string[]> {
  const rows = await db
    .selectFrom('dailyPlays')
    .select('memberId')
    .where((play) => play.and({ guildId, day }))
    .execute();
  return rows.map(({ memberId }) => memberId);
}

/** When the last clock on a day's rack stops, if one is running. */
export async function playedUntil(db: Db, guildId: string, day: Day): Promise<number | null> {
  const { last } = await db
    .selectFrom('dailyPlays')
    .select((rows) => rows.fn.max<number | null>('dueAt').as('last'))
    .where((play) => play.and({ guildId, day }))
    .executeTakeFirstOrThrow();
  return last;
}
