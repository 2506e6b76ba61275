import type { Day } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild, settingsOf } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import type { PostKey } from '../../platform/posts/post.ts';
import { hasRunOut } from '../../platform/schedule/deadlines.ts';
import {
  deal,
  isPastPlayer,
  type Mistyped,
  type OpenRack,
  otherOpenRack,
  type Rack,
  type RackProblem,
  type RackRef,
  type Submission,
  type Submitted,
  submitWord,
} from '../racks/index.ts';
import { currentPlay, type DayRecord, readDay, today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { finishRack, openRack } from './progress.ts';
import { openRackOf } from './record.ts';
import { type DailyRacks, isFinished, RACKS_A_DAY } from './rules.ts';
import { addPlay, addRacks, type DailyPlay, findPlay, findRacks, playersOn, racksOf, savePlay } from './store.ts';

export type DailyProblem =
  RackProblem | { readonly code: 'rack-over' | 'day-over' | 'already-played' | 'already-shared' };

export const sourceOfDay = (guildId: string, day: Day): string => `${guildId}/${day}`;

/** The post of the member's play, or how the day stands if they have not started. */
export async function openDaily(services: Services, actor: Actor): Promise<Result<PostKey | DayRecord, DailyProblem>> {
  const { guildId, userId } = actor;
  const own = await currentPlay(services, guildId, await memberIdOf(services.db, actor));
  if (own) return ok(POSTS.play(own));
  const { day } = await today(services, guildId);
  if (await isPastPlayer(services, sourceOfDay(guildId, day), userId)) return fail({ code: 'already-played' });
  return ok(await readDay(services, guildId, day));
}

async function joinToday(
  change: Change,
  { userId }: Actor,
  memberId: string,
): Promise<Result<DailyPlay, DailyProblem>> {
  const { db, guildId } = change;
  const { day, endsAt } = await today(change, guildId);
  if (await isPastPlayer(change, sourceOfDay(guildId, day), userId)) return fail({ code: 'already-played' });
  if (!(await findRacks(db, guildId, day))) {
    const [{ tiles }, racks] = [await settingsOf(db, guildId), [] as Rack[]];
    while (racks.length < RACKS_A_DAY) {
      const dealt = await deal(change, tiles);
      if (!dealt.ok) return dealt;
      racks.push(dealt.value);
    }
    await addRacks(change, { guildId, day, racks, endsAt });
  }
  return ok(await addPlay(change, day, memberId));
}

async function openIfFree(change: Change, actor: Actor, own: DailyPlay): Promise<Result<PostKey, DailyProblem>> {
  const other = await otherOpenRack(change, [own.memberId]);
  if (other) return fail(other);
  await openRack(change, own, actor.destination);
  return ok(POSTS.play(own));
}

/** Opens today's first rack, or a paused one. A member who is further on just gets their post. */
export function startDaily(services: Services, actor: Actor): Promise<Result<PostKey, DailyProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const memberId = await saveMember(change, actor);
    const started = await currentPlay(change, actor.guildId, memberId);
    if (started && started.phase !== 'paused') return ok(POSTS.play(started));
    const own = started ? ok(started) : await joinToday(change, actor, memberId);
    return own.ok ? openIfFree(change, actor, own.value) : own;
  });
}

async function ownPlay({ db }: Services, actor: Actor, id: string): Promise<DailyPlay | undefined> {
  const found = await findPlay(db, { id });
  return found?.guildId === actor.guildId && found.by.userId === actor.userId ? found : undefined;
}

/** A second press, or one on an old copy of the post, starts no clock. */
export function nextDailyRack(services: Services, actor: Actor, ref: RackRef): Promise<Result<PostKey, DailyProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const own = await ownPlay(change, actor, ref.id);
    if (!own) return fail({ code: 'rack-over' });
    if (own.phase === 'playing' || ref.number !== own.words.length + 1) return ok(POSTS.play(own));
    if (isFinished(own, await racksOf(change.db, own), change.now())) return fail({ code: 'day-over' });
    return openIfFree(change, actor, own);
  });
}

export async function dailyRackToPlay(
  services: Services,
  actor: Actor,
  ref: RackRef,
): Promise<Result<OpenRack & { own: DailyPlay }, DailyProblem>> {
  const own = await ownPlay(services, actor, ref.id);
  const isOpen = own?.phase === 'playing' && ref.number === own.words.length + 1;
  if (!isOpen || (await hasRunOut(services, DEADLINES.rack(own)))) return fail({ code: 'rack-over' });
  return ok({ ...(await openRackOf(services, own)), own });
}

export function playDaily(
  services: Services,
  actor: Actor,
  ref: RackRef,
  submission: Submission,
): Promise<Result<Submitted, DailyProblem | Mistyped>> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await dailyRackToPlay(change, actor, ref);
    if (!open.ok) return open;
    const { own } = open.value;
    const players = await playersOn(change.db, own.guildId, own.day);
    const submitted = await submitWord(change, open.value, submission, { memberId: own.memberId, players });
    if (!submitted.ok) return submitted;
    const { attempt } = submitted.value;
    await (attempt.sealed ? finishRack : savePlay)(change, { ...own, attempt });
    return submitted;
  });
}

export function shareDaily(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ own: DailyPlay; dealt: DailyRacks }, DailyProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const own = await ownPlay(change, actor, id);
    const dealt = own && (await racksOf(change.db, own));
    if (!dealt || !isFinished(own, dealt, change.now())) return fail({ code: 'rack-over' });
    if (own.shared) return fail({ code: 'already-shared' });
    await savePlay(change, { ...own, shared: 1 });
    await markStale(change, POSTS.play(own));
    return ok({ own, dealt });
  });
}
