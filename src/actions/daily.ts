import { type Day, dayAt, dayBefore } from '../core/calendar.ts';
import { judge } from '../core/graph/lexicon.ts';
import {
  bestPlay,
  type DealProblem,
  dealRack,
  playFromRack,
  type RackPlay,
  type RackProblem,
  ROUND_MS,
} from '../core/rack.ts';
import type { DailyPlay, DailyProblem, DailyRack, DailyRecord } from '../core/records.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { tilesOf, wordOf } from '../core/tiles/notation.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import {
  addPlay,
  addRack,
  endPlay,
  findPlay,
  findRack,
  isStillPlayed,
  laterRackDay,
  markShared,
  playOn,
  rankOf,
  topPlays,
} from '../storage/daily.ts';
import { settingsOf } from '../storage/guilds.ts';
import { findMemberId, type Member, saveMember } from '../storage/members.ts';
import { closeRound, openRound } from '../storage/open-rounds.ts';
import { addPost, markBehind, type Origin, type PostRef } from '../storage/posts.ts';
import { loadLexicon } from './lexicons.ts';
import { inGuild, type Services } from './services.ts';

const PLAYS_SHOWN = 10;

/** Never before the newest rack: a change of time zone must not bring back a day whose words are known. */
export async function today({ db, now }: Services, guildId: string): Promise<Day> {
  const day = dayAt(now(), (await settingsOf(db, guildId)).timeZone);
  return (await laterRackDay(db, guildId, day)) ?? day;
}

/** The member's play today, or yesterday's if that round is still open past midnight. */
export async function currentPlay(services: Services, actor: Member): Promise<DailyPlay | undefined> {
  const memberId = await findMemberId(services.db, actor);
  if (!memberId) return undefined;
  const day = await today(services, actor.guildId);
  const yesterdays = await playOn(services.db, memberId, dayBefore(day));
  return yesterdays?.dueAt ? yesterdays : playOn(services.db, memberId, day);
}

/** The streak that is still alive: today's, or yesterday's until today's word is played. */
export async function dailyStreak(services: Services, guildId: string, memberId: string): Promise<number> {
  const day = await today(services, guildId);
  const todays = await playOn(services.db, memberId, day);
  return (todays?.dueAt === null ? todays : await playOn(services.db, memberId, dayBefore(day)))?.streak ?? 0;
}

async function rackFor(services: Services, guildId: string, day: Day): Promise<Result<DailyRack, DealProblem>> {
  const stored = await findRack(services.db, guildId, day);
  if (stored) return ok(stored);
  const { tiles } = await settingsOf(services.db, guildId);
  const dealt = dealRack(await loadLexicon(services, guildId, TILE_SETS[tiles]), services.random);
  if (!dealt.ok) return dealt;
  const rack = { day, tiles, rack: dealt.value };
  await addRack(services.db, guildId, rack);
  return ok(rack);
}

/** Returns the id of the member's play, whether it starts now or had started before. */
export function startDaily(outside: Services, actor: Member, origin: Origin): Promise<Result<string, DealProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const { db, now } = services;
    const started = await currentPlay(services, actor);
    if (started) return ok(started.id);
    const day = await today(services, actor.guildId);
    const rack = await rackFor(services, actor.guildId, day);
    if (!rack.ok) return rack;

    const memberId = await saveMember(db, actor);
    const dueAt = now() + ROUND_MS;
    const id = await addPlay(db, { guildId: actor.guildId, day, memberId, at: now(), dueAt });
    await openRound(db, id, [memberId], dueAt);
    await addPost(db, id, 'daily', origin, now());
    return ok(id);
  });
}

async function endRound(
  { db, now }: Services,
  { id, memberId, day }: DailyPlay,
  play: RackPlay | null,
  valid: boolean,
): Promise<void> {
  const streak = play ? ((await playOn(db, memberId, dayBefore(day)))?.streak ?? 0) + 1 : 0;
  await endPlay(db, id, { play, valid, points: valid && play ? play.points : 0, streak });
  await closeRound(db, id);
  await markBehind(db, id, now());
}

async function ownPlay({ db }: Services, actor: Member, id: string): Promise<DailyPlay | undefined> {
  const found = await findPlay(db, id);
  return found?.guildId === actor.guildId && found.by.userId === actor.userId ? found : undefined;
}

export async function openDailyRound(
  services: Services,
  actor: Member,
  id: string,
): Promise<Result<{ own: DailyPlay; rack: DailyRack }, DailyProblem>> {
  const own = await ownPlay(services, actor, id);
  if (!own?.dueAt || own.dueAt <= services.now()) return fail({ code: 'daily-over' });
  return ok({ own, rack: (await findRack(services.db, own.guildId, own.day)) as DailyRack });
}

export function playDaily(
  outside: Services,
  actor: Member,
  id: string,
  typed: string,
): Promise<Result<RackPlay, DailyProblem | RackProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const round = await openDailyRound(services, actor, id);
    if (!round.ok) return round;
    const { own, rack } = round.value;
    const set = TILE_SETS[rack.tiles];
    const play = playFromRack(set, rack.rack, typed);
    if (!play.ok) return play;
    const word = wordOf(play.value.tiles);
    const { valid } = judge(await loadLexicon(services, actor.guildId, set, [word]), tilesOf(play.value.tiles));
    await endRound(services, own, play.value, valid === true);
    return play;
  });
}

/** False if the member or another process got there first. */
export function fireDailyDeadline(outside: Services, { id, guildId }: PostRef): Promise<boolean> {
  return inGuild(outside, guildId, async (services) => {
    const found = await findPlay(services.db, id);
    if (!found?.dueAt || found.dueAt > services.now()) return false;
    await endRound(services, found, null, false);
    return true;
  });
}

export function shareDaily(outside: Services, actor: Member, id: string): Promise<Result<DailyPlay, DailyProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const own = await ownPlay(services, actor, id);
    if (!own || own.dueAt !== null) return fail({ code: 'daily-over' });
    if (own.shared) return fail({ code: 'already-shared' });
    await markShared(services.db, id);
    await markBehind(services.db, id, services.now());
    return ok(own);
  });
}

async function revealDay(services: Services, guildId: string, day: Day): Promise<DailyRecord['yesterday']> {
  const rack = await findRack(services.db, guildId, day);
  // A round that began just before midnight may still be open.
  if (!rack || (await isStillPlayed(services.db, guildId, day))) return undefined;
  const best = bestPlay(await loadLexicon(services, guildId, TILE_SETS[rack.tiles]), rack.rack);
  return { rack, best, plays: await topPlays(services.db, guildId, day, PLAYS_SHOWN) };
}

/** All that a member's daily message shows. */
export async function readDailyRecord(services: Services, id: string): Promise<DailyRecord | undefined> {
  const { db } = services;
  const own = await findPlay(db, id);
  if (!own) return undefined;
  const { guildId, day } = own;
  return {
    own,
    rack: (await findRack(db, guildId, day)) as DailyRack,
    standings: await topPlays(db, guildId, day, PLAYS_SHOWN),
    rank: await rankOf(db, own),
    yesterday: await revealDay(services, guildId, dayBefore(day)),
  };
}
