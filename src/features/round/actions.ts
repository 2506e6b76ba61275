import { randomUUID } from 'node:crypto';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { answerWithPost, findPost, markStaleForLater } from '../../platform/posts/outbox.ts';
import type { NewPostKey, PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf, hasRunOut } from '../../platform/schedule/deadlines.ts';
import {
  isPastPlayer,
  type Mistyped,
  type OpenRack,
  type RackProblem,
  type RackRef,
  type Submission,
  type Submitted,
  submitWord,
} from '../racks/index.ts';
import { ROUND } from './controls.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages.ts';
import { currentRack, endRound, openNextRack } from './progress.ts';
import {
  addRound,
  attemptOf,
  findRack,
  findRound,
  isGoing,
  playersIn,
  type Round,
  roundsGoingIn,
  saveAttempt,
} from './store.ts';

export const MAX_PLAYERS = 300;

export type RoundProblem =
  | RackProblem
  | { readonly code: 'cannot-post' | 'rack-closed' | 'round-full' | 'already-played' | 'round-over' | 'not-host' }
  | { readonly code: 'one-at-a-time'; readonly id: string; readonly post: PostAddress | undefined };

/** Returns the first rack's post. */
export async function startRound(
  services: Services,
  actor: Actor,
  terms: Pick<Round, 'tiles' | 'rackCount' | 'seconds'>,
): Promise<Result<NewPostKey, RoundProblem>> {
  const { guildId, destination } = actor;
  const { channelId, canPost } = destination;
  if (!canPost) return fail({ code: 'cannot-post' });
  return inGuild(services, guildId, async (change) => {
    const { db, now } = change;
    const [going] = await roundsGoingIn(db, guildId, channelId);
    if (going)
      return fail({ code: 'one-at-a-time', id: going.id, post: await findPost(db, POSTS.rack(currentRack(going))) });
    const hostId = await saveMember(change, actor);
    const round: Round = {
      ...terms,
      id: randomUUID(),
      guildId,
      channelId,
      hostId,
      at: now(),
      current: 0,
      phase: 'pause',
    };
    await addRound(change, round);
    const opened = await openNextRack(change, round);
    if (opened.ok) await answerWithPost(change, opened.value, destination);
    return opened;
  });
}

/** The rack, if this member may still play a word on it. */
export async function roundRackToPlay(
  services: Services,
  actor: Actor,
  ref: RackRef,
): Promise<Result<OpenRack & { players: readonly string[] }, RoundProblem>> {
  const { db } = services;
  const [round, clock] = [await findRound(db, actor.guildId, ref.id), DEADLINES.round(ref)];
  const rack = round?.phase === 'open' && round.current === ref.number && (await findRack(db, ref));
  const dueAt = await dueAtOf(db, clock);
  if (!rack || !dueAt || (await hasRunOut(services, clock))) return fail({ code: 'rack-closed' });
  const [memberId, players] = [await memberIdOf(db, actor), await playersIn(db, ref.id)];
  const attempt = await attemptOf(db, ref, memberId);
  if (attempt.sealed) return fail({ code: 'already-sealed' });
  if (!players.includes(memberId)) {
    if (await isPastPlayer(services, ref.id, actor.userId)) return fail({ code: 'already-played' });
    if (players.length >= MAX_PLAYERS) return fail({ code: 'round-full' });
  }
  const title = say('title', { number: ref.number, count: round.rackCount });
  return ok({ ...ref, rack, attempt, dueAt, title, controls: ROUND, players });
}

export function playInRound(
  services: Services,
  actor: Actor,
  ref: RackRef,
  submission: Submission,
): Promise<Result<Submitted, RoundProblem | Mistyped>> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await roundRackToPlay(change, actor, ref);
    if (!open.ok) return open;
    const memberId = await saveMember(change, actor);
    const submitted = await submitWord(change, open.value, submission, {
      memberId,
      players: [...open.value.players, memberId],
    });
    if (!submitted.ok) return submitted;
    await saveAttempt(change, ref, memberId, submitted.value.attempt);
    if (submitted.value.attempt.sealed) await markStaleForLater(change, POSTS.rack(ref));
    return submitted;
  });
}

export function stopRound(services: Services, actor: Actor, id: string): Promise<Result<void, RoundProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const round = await findRound(change.db, actor.guildId, id);
    if (!round || !isGoing(round)) return fail({ code: 'round-over' });
    if (round.hostId !== (await memberIdOf(change.db, actor)) && !(await isModerator(change, actor)))
      return fail({ code: 'not-host' });
    return ok(await endRound(change, round, 'stopped'));
  });
}
