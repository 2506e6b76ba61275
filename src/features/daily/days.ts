// Which day it is in a server, and what anyone there may see of it.
import { addDays, type Day, dayAt, endOf } from '../../core/calendar.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import type { Services } from '../../platform/feature.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { bestOf, bestPlay, type RackPlay } from '../racks/index.ts';
import { type DailyPlay, type DailyRack, findPlay, findRack, playedUntil, topPlays } from './store.ts';

const PLAYS_SHOWN = 10;

export interface DayRecord {
  readonly day: Day;
  readonly standings: readonly DailyPlay[];
  readonly yesterday:
    | { readonly rack: DailyRack; readonly plays: readonly DailyPlay[]; readonly best: RackPlay | null }
    | undefined;
}

/** A day whose rack is dealt lasts as long as it was going to, and never comes back, wherever the time zone moves. */
export async function today({ db, now }: Services, guildId: string): Promise<{ day: Day; endsAt: number }> {
  const newest = await findRack(db, guildId);
  if (newest && now() < newest.endsAt) return newest;
  const { timeZone } = await settingsOf(db, guildId);
  const byClock = dayAt(now(), timeZone);
  const day = newest && newest.day >= byClock ? addDays(newest.day, 1) : byClock;
  return { day, endsAt: endOf(day, timeZone) };
}

/** The member's play today, or yesterday's if that clock still runs past midnight. */
export async function currentPlay(
  services: Services,
  guildId: string,
  memberId: string,
): Promise<DailyPlay | undefined> {
  const { day } = await today(services, guildId);
  const yesterdays = await findPlay(services.db, { memberId, day: addDays(day, -1) });
  return yesterdays?.dueAt ? yesterdays : findPlay(services.db, { memberId, day });
}

/** The streak that is still alive: today's, or yesterday's until today's word is played. */
export async function dailyStreak(services: Services, guildId: string, memberId: string): Promise<number> {
  const { day } = await today(services, guildId);
  const todays = await findPlay(services.db, { memberId, day });
  return (
    (todays?.dueAt === null ? todays : await findPlay(services.db, { memberId, day: addDays(day, -1) }))?.streak ?? 0
  );
}

async function revealDay(services: Services, guildId: string, day: Day): Promise<DayRecord['yesterday']> {
  const rack = await findRack(services.db, guildId, day);
  // A clock that started just before midnight may still be running.
  if (!rack || (await playedUntil(services.db, guildId, day))) return undefined;
  const plays = await topPlays(services.db, guildId, day, PLAYS_SHOWN);
  const found = bestPlay(await loadLexicon(services, guildId, TILE_SETS[rack.tiles]), rack.rack);
  return {
    rack,
    plays,
    best: bestOf(
      found,
      plays.map(({ play }) => play),
    ),
  };
}

export async function readDay(services: Services, guildId: string, day: Day): Promise<DayRecord> {
  return {
    day,
    standings: await topPlays(services.db, guildId, day, PLAYS_SHOWN),
    yesterday: await revealDay(services, guildId, addDays(day, -1)),
  };
}
