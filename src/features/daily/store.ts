import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Day } from '../../core/calendar.ts';
import { type Person, tellApart, withPerson } from '../../platform/db/members.ts';
import type { Db, Flag } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { ATTEMPT, JUDGED_WORD, NO_ATTEMPT, RACK } from '../racks/index.ts';
import { type DailyRacks, type Progress, totalOf } from './rules.ts';

interface PlayRow {
  id: string;
  guildId: string;
  day: Day;
  memberId: string;
  at: number;
  phase: Progress['phase'];
  words: string;
  attempt: string;
  points: number;
  /** Days in a row with a word played, up to this one. 0 until its first word. */
  streak: number;
  shared: Flag;
}

declare module '../../platform/db/schema.ts' {
  interface Settings {
    announceChannelId?: string | null;
    /** The language of whoever switched announcements on. */
    announceLocale?: Locale | null;
    announcedDay?: Day | null;
    /** The channel that refused the last announcement, and for how many days in a row. */
    refusingChannelId?: string | null;
    refusedDays?: number;
  }
  interface Declared {
    daily: { dailyRacks: Omit<DailyRacks, 'racks'> & { racks: string }; dailyPlays: PlayRow };
  }
}

/** One member's day. */
export type DailyPlay = Omit<PlayRow, keyof Progress> & Progress & { readonly by: Person };

export interface Ranking {
  readonly place: number;
  readonly isShared: boolean;
  readonly players: number;
}

const RACKS = z.array(RACK);
const WORDS = z.array(JUDGED_WORD.nullable());
const NO_WORDS = '[]';

function selectPlays(db: Db) {
  return db
    .selectFrom('dailyPlays')
    .innerJoin('members', 'members.id', 'dailyPlays.memberId')
    .selectAll('dailyPlays')
    .select(['userId', 'name']);
}

/** Those who have finished a rack, and have not deleted their data. */
function selectListed(db: Db, guildId: string, day: Day) {
  return selectPlays(db)
    .where('dailyPlays.guildId', '=', guildId)
    .where('day', '=', day)
    .where('words', '!=', NO_WORDS)
    .where('userId', 'is not', null);
}

function parseRow(row: PlayRow & Person): DailyPlay {
  return {
    ...withPerson(row),
    words: WORDS.parse(JSON.parse(row.words)),
    attempt: ATTEMPT.parse(JSON.parse(row.attempt)),
  };
}

/** Without a day, the newest. */
export async function findRacks(db: Db, guildId: string, day?: Day): Promise<DailyRacks | undefined> {
  const row = await db
    .selectFrom('dailyRacks')
    .selectAll()
    .where((racks) => racks.and({ guildId, day }))
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && { ...row, racks: RACKS.parse(JSON.parse(row.racks)) };
}

/** When the racks were dealt of the days that end after a time. */
export async function dealsEndingAfter(db: Db, guildId: string, time: number): Promise<number[]> {
  const rows = await db
    .selectFrom('dailyRacks')
    .select('racks')
    .where('guildId', '=', guildId)
    .where('endsAt', '>', time)
    .execute();
  return rows.flatMap(({ racks }) => RACKS.parse(JSON.parse(racks)).map(({ dealtAt }) => dealtAt));
}

export async function racksOf(db: Db, { guildId, day }: DailyPlay): Promise<DailyRacks> {
  return (await findRacks(db, guildId, day)) as DailyRacks;
}

export async function addRacks({ db }: Change, dealt: DailyRacks): Promise<void> {
  await db
    .insertInto('dailyRacks')
    .values({ ...dealt, racks: JSON.stringify(dealt.racks) })
    .execute();
}

export async function addPlay({ db, guildId, now }: Change, day: Day, memberId: string): Promise<DailyPlay> {
  const id = randomUUID();
  const progress = { phase: 'between', words: NO_WORDS, attempt: JSON.stringify(NO_ATTEMPT) } as const;
  await db
    .insertInto('dailyPlays')
    .values({ id, guildId, day, memberId, at: now(), ...progress, points: 0, streak: 0, shared: 0 })
    .execute();
  return (await findPlay(db, { id })) as DailyPlay;
}

export async function savePlay(
  { db }: Change,
  { id, phase, words, attempt, streak, shared }: DailyPlay,
): Promise<void> {
  await db
    .updateTable('dailyPlays')
    .set({
      phase,
      words: JSON.stringify(words),
      attempt: JSON.stringify(attempt),
      points: totalOf(words),
      streak,
      shared,
    })
    .where('id', '=', id)
    .execute();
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

/** The member's last day with a word played, up to the given one. */
export async function lastPlayWithWord(db: Db, memberId: string, upTo: Day): Promise<DailyPlay | undefined> {
  const row = await selectPlays(db)
    .where('memberId', '=', memberId)
    .where('day', '<=', upTo)
    .where('streak', '>', 0)
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && parseRow(row);
}

export async function playsBy(db: Db, memberId: string): Promise<DailyPlay[]> {
  return (await selectPlays(db).where('memberId', '=', memberId).orderBy('day').execute()).map(parseRow);
}

/** Of equal scores, the earlier comes first. */
export async function topPlays(db: Db, guildId: string, day: Day, most: number): Promise<DailyPlay[]> {
  const rows = await selectListed(db, guildId, day).orderBy('points', 'desc').orderBy('at').limit(most).execute();
  return tellApart(rows.map(parseRow));
}

export async function rankingOf(db: Db, own: DailyPlay): Promise<Ranking> {
  const others = await selectListed(db, own.guildId, own.day)
    .clearSelect()
    .select('points')
    .where('dailyPlays.id', '!=', own.id)
    .execute();
  return {
    place: others.filter(({ points }) => points > own.points).length + 1,
    isShared: others.some(({ points }) => points === own.points),
    players: others.length + 1,
  };
}

export async function playersOn(db: Db, guildId: string, day: Day): Promise<string[]> {
  const rows = await db
    .selectFrom('dailyPlays')
    .select('memberId')
    .where((play) => play.and({ guildId, day }))
    .execute();
  return rows.map(({ memberId }) => memberId);
}

export async function isStillPlayed(db: Db, guildId: string, day: Day): Promise<boolean> {
  const row = await db
    .selectFrom('dailyPlays')
    .select('id')
    .where((play) => play.and({ guildId, day, phase: 'playing' }))
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
}
