import { addDays } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { inGuild, settingsOf } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, dropPost, markStale } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import {
  type DealProblem,
  deal,
  encodePlay,
  otherOpenRack,
  playFromRack,
  RACK_MS,
  type RackOpen,
  type RackPlay,
  type RackProblem,
  reveal,
  setClocks,
} from '../racks/index.ts';
import { countResult } from '../ratings/index.ts';
import { currentPlay, type DayRecord, readDay, today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import {
  addPlay,
  addRack,
  type DailyPlay,
  type DailyRack,
  findPlay,
  findRack,
  playersOn,
  updatePlay,
} from './store.ts';

export type DailyProblem = DealProblem | RackProblem | RackOpen | { readonly code: 'daily-over' | 'already-shared' };

type Outcome<Value> = Promise<Result<Value, DailyProblem>>;

/** The id of the member's play, or how the day stands if they have not started. */
export async function openDaily(services: Services, actor: Actor): Promise<string | DayRecord> {
  const { db } = services;
  const play = await currentPlay(services, actor.guildId, await memberIdOf(db, actor));
  return play?.id ?? readDay(services, actor.guildId, (await today(services, actor.guildId)).day);
}

async function todaysRack(change: Change): Outcome<DailyRack> {
  const { db, guildId, now } = change;
  const { day, endsAt } = await today(change, guildId);
  const stored = await findRack(db, guildId, day);
  if (stored) return ok(stored);
  const { tiles } = await settingsOf(db, guildId);
  const dealt = await deal(change, tiles);
  if (!dealt.ok) return dealt;
  const rack = { guildId, day, tiles, rack: dealt.value, dealtAt: now(), endsAt };
  await addRack(change, rack);
  return ok(rack);
}

async function runClock(change: Change, id: string, clock: { memberId: string; until: number } | null): Promise<void> {
  await setClocks(change, id, clock ? [clock] : []);
  await setDeadline(change, DEADLINES.rack({ id }), clock?.until ?? null);
}

/** Returns the id of the member's play, whether it starts now or had started before. */
export function startDaily(services: Services, actor: Actor): Outcome<string> {
  return inGuild(services, actor.guildId, async (change) => {
    const memberId = await saveMember(change, actor);
    const started = await currentPlay(change, actor.guildId, memberId);
    if (started) return ok(started.id);
    const other = await otherOpenRack(change, [memberId]);
    const rack = other ? fail(other) : await todaysRack(change);
    if (!rack.ok) return rack;
    const until = change.now() + RACK_MS;
    const id = await addPlay(change, { day: rack.value.day, memberId, dueAt: until });
    await runClock(change, id, { memberId, until });
    await answerWithPost(change, POSTS.play({ id }), actor.destination);
    return ok(id);
  });
}

/** For a rack that was never shown: the member may start again. */
export async function takeBack(change: Change, id: string): Promise<void> {
  const { numDeletedRows } = await change.db
    .deleteFrom('dailyPlays')
    .where('id', '=', id)
    .where('dueAt', 'is not', null)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) return;
  await runClock(change, id, null);
  await dropPost(change, POSTS.play({ id }));
}

export async function scorePlay(
  change: Change,
  { id, memberId, day }: DailyPlay,
  play: RackPlay,
  valid: boolean,
): Promise<void> {
  const points = valid ? play.points : 0;
  await updatePlay(change, id, { play: encodePlay(play), valid: valid ? 1 : 0, points });
  // No best word is noted, since /stats would give it away before the day ends.
  await countResult(change, { game: 'daily', sourceId: id }, [{ memberId, points }], day);
}

export async function stopClock(change: Change, id: string, streak: number): Promise<void> {
  await updatePlay(change, id, { dueAt: null, streak });
  await runClock(change, id, null);
  await markStale(change, POSTS.play({ id }));
}

async function ownPlay({ db }: Services, actor: Actor, id: string): Promise<DailyPlay | undefined> {
  const found = await findPlay(db, { id });
  return found?.guildId === actor.guildId && found.by.userId === actor.userId ? found : undefined;
}

export async function rackToPlay(
  services: Services,
  actor: Actor,
  id: string,
): Outcome<{ own: DailyPlay; rack: DailyRack }> {
  const own = await ownPlay(services, actor, id);
  if (!own?.dueAt || own.dueAt <= services.now()) return fail({ code: 'daily-over' });
  return ok({ own, rack: (await findRack(services.db, own.guildId, own.day)) as DailyRack });
}

export function playDaily(services: Services, actor: Actor, id: string, typed: string): Outcome<RackPlay> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await rackToPlay(change, actor, id);
    if (!open.ok) return open;
    const { own, rack } = open.value;
    const play = playFromRack(TILE_SETS[rack.tiles], rack.rack, typed);
    if (!play.ok) return play;
    const { memberId, day } = own;
    const players = await playersOn(change.db, own.guildId, day);
    const dealt = { ...rack, game: 'daily', sourceId: id, players, hiddenUntil: rack.endsAt + RACK_MS } as const;
    const { valid } = await reveal(change, dealt, [{ key: 'own', memberId, play: play.value }]);
    await scorePlay(change, own, play.value, valid.size > 0);
    await stopClock(change, id, ((await findPlay(change.db, { memberId, day: addDays(day, -1) }))?.streak ?? 0) + 1);
    return play;
  });
}

export function shareDaily(services: Services, actor: Actor, id: string): Outcome<DailyPlay> {
  return inGuild(services, actor.guildId, async (change) => {
    const own = await ownPlay(change, actor, id);
    if (!own || own.dueAt !== null) return fail({ code: 'daily-over' });
    if (own.shared) return fail({ code: 'already-shared' });
    await updatePlay(change, id, { shared: 1 });
    await markStale(change, POSTS.play({ id }));
    return ok(own);
  });
}
