// Which day it is in a server, a member's streak, and what anyone there may see of a day.
import { addDays, type Day, dayAt, endOf } from '../../core/calendar.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Services } from '../../platform/feature.ts';
import { downtimeIn } from '../../platform/schedule/outages.ts';
import { type DailyRacks, daysMissed, RACKS_A_DAY, TOO_MUCH_DOWNTIME_MS } from './rules.ts';
import { type DailyPlay, findPlay, findRacks, isStillPlayed, lastPlayWithWord, racksOf, topPlays } from './store.ts';

const PLAYS_SHOWN = 10;

export interface DayRecord {
  readonly day: Day;
  readonly rackCount: number;
  readonly standings: readonly DailyPlay[];
  readonly yesterday: { readonly dealt: DailyRacks; readonly plays: readonly DailyPlay[] } | undefined;
}

/** A day whose racks are dealt lasts as long as it was going to, and never comes back, wherever the time zone moves. */
export async function today({ db, now }: Services, guildId: string): Promise<{ day: Day; endsAt: number }> {
  const newest = await findRacks(db, guildId);
  if (newest && now() < newest.endsAt) return newest;
  const { timeZone } = await settingsOf(db, guildId);
  const byClock = dayAt(now(), timeZone);
  const day = newest && newest.day >= byClock ? addDays(newest.day, 1) : byClock;
  return { day, endsAt: endOf(day, timeZone) };
}

/** The member's play today, or yesterday's if its clock still runs past midnight. */
export async function currentPlay(
  services: Services,
  guildId: string,
  memberId: string,
): Promise<DailyPlay | undefined> {
  const { day } = await today(services, guildId);
  const yesterdays = await findPlay(services.db, { memberId, day: addDays(day, -1) });
  return yesterdays?.phase === 'playing' ? yesterdays : findPlay(services.db, { memberId, day });
}

/** The streak that is alive on a day: that day's, or an earlier one's until that day has a word. */
export async function streakOn({ db, now }: Services, guildId: string, memberId: string, day: Day): Promise<number> {
  const last = await lastPlayWithWord(db, memberId, day);
  if (!last) return 0;
  const { timeZone } = await settingsOf(db, guildId);
  for (const missed of daysMissed(await racksOf(db, last), day, timeZone, now()))
    if ((await downtimeIn(db, guildId, missed)) <= TOO_MUCH_DOWNTIME_MS) return 0;
  return last.streak;
}

export async function readDay({ db }: Services, guildId: string, day: Day): Promise<DayRecord> {
  const dayBefore = addDays(day, -1);
  // A clock that started just before midnight may still be running.
  const dealt = (await isStillPlayed(db, guildId, dayBefore)) ? undefined : await findRacks(db, guildId, dayBefore);
  return {
    day,
    rackCount: (await findRacks(db, guildId, day))?.racks.length ?? RACKS_A_DAY,
    standings: await topPlays(db, guildId, day, PLAYS_SHOWN),
    yesterday: dealt && { dealt, plays: await topPlays(db, guildId, dayBefore, PLAYS_SHOWN) },
  };
}
