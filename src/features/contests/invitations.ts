// What a member does before play begins: inviting, answering, and asking for a rematch.
import type { Level } from '../../core/engine/levels.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { peopleById, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Picked } from '../../platform/discord/options.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, findPost } from '../../platform/posts/outbox.ts';
import type { PostKey } from '../../platform/posts/post.ts';
import { hasRunOut, startClock } from '../../platform/schedule/deadlines.ts';
import { type Contest, type KindName, memberAt, membersOf, type Seat } from './contest.ts';
import { kindOf } from './hooks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { begin, closeContest, newContest, noteWaiting, type Plan, saveContest, setRematch } from './lifecycle.ts';
import {
  type Answer,
  applyAnswer,
  awaitedSeats,
  canBeWithdrawn,
  INVITATION_MS,
  isCommitted,
  type RuleProblem,
  seatsFor,
  whyNoRematch,
} from './rules.ts';
import { addContest, contestsWhere, countGoing, findContest } from './store.ts';

export type Player = Picked | 'anyone' | 'computer';

export type TooManyGoing = { readonly code: 'too-many-going' | 'opponent-full'; readonly most: number };

export type ContestProblem =
  | RuleProblem
  | { readonly code: 'same-player' | 'other-bot' | 'level-without-computer' | 'opponent-gone' }
  | TooManyGoing
  | { readonly code: 'too-many-invitations'; readonly most: number; readonly oldestId: string | undefined }
  | { readonly code: 'unplayable'; readonly view: View };

export interface Wish<Name extends KindName> extends Omit<Plan<Name>, 'hostId'> {
  readonly players: readonly Player[];
  readonly level?: Level;
}

/**
 * Checked at each acceptance too, since invitations may be accepted in any order.
 * A committed player is exempt, or they could back out by starting other contests.
 */
async function whoIsFull(
  change: Change,
  contest: Contest,
  actorId: string,
  seats: readonly number[] = [...contest.seats.keys()],
): Promise<TooManyGoing | undefined> {
  const { going: most } = kindOf(change.features, contest).limits;
  const uncommitted = seats.filter((seat) => !isCommitted(contest.seats[seat]));
  for (const memberId of membersOf(contest, uncommitted))
    if ((await countGoing(change.db, memberId, contest.kind)) >= most)
      return { code: memberId === actorId ? 'too-many-going' : 'opponent-full', most };
  return undefined;
}

async function whyNoInvitation(change: Change, contest: Contest): Promise<ContestProblem | undefined> {
  const { hostId, kind, tiles } = contest;
  const { whyUnplayable, limits } = kindOf(change.features, contest);
  const view = await whyUnplayable(change, tiles);
  if (view) return { code: 'unplayable', view };
  const out = awaitedSeats(contest).length > 0 ? await contestsWhere(change, { hostId, kind, stage: 'invited' }) : [];
  if (out.length >= limits.invitations)
    return { code: 'too-many-invitations', most: limits.invitations, oldestId: out.find(canBeWithdrawn)?.id };
  return whoIsFull(change, contest, hostId);
}

async function open(
  change: Change,
  actor: Actor,
  plan: Plan,
  seats: readonly Seat[],
): Promise<Result<PostKey, ContestProblem>> {
  const contest = newContest(change, plan, seatsFor(plan.hostId, seats));
  const problem = await whyNoInvitation(change, contest);
  if (problem) return fail(problem);
  await addContest(change, contest);
  await answerWithPost(change, POSTS.card(contest), actor.destination);
  if (awaitedSeats(contest).length === 0) await begin(change, contest, { ...actor, by: plan.hostId });
  else {
    await startClock(change, DEADLINES.invitation(contest), INVITATION_MS);
    await noteWaiting(change, contest, awaitedSeats(contest));
  }
  return ok(POSTS.card(contest));
}

function isComputer(player: Player): boolean {
  return typeof player === 'string' ? player === 'computer' : player.kind === 'this-bot';
}

/** Returns the card, for the answer to show. */
export async function invite<Name extends KindName>(
  services: Services,
  actor: Actor,
  { players, level, ...plan }: Wish<Name>,
): Promise<Result<PostKey, ContestProblem>> {
  const picked = players.filter((player) => typeof player !== 'string');
  if (picked.some(({ kind }) => kind === 'other-bot')) return fail({ code: 'other-bot' });
  if (new Set(picked.map(({ userId }) => userId)).size < picked.length) return fail({ code: 'same-player' });
  if (level && !players.some(isComputer)) return fail({ code: 'level-without-computer' });
  return inGuild(services, actor.guildId, async (change) => {
    const seats: Seat[] = [];
    for (const player of players) {
      if (isComputer(player)) seats.push({ kind: 'computer', level: level ?? 'medium' });
      else if (typeof player === 'string') seats.push({ kind: 'open' });
      else seats.push({ kind: 'member', memberId: await saveMember(change, player), answer: 'none' });
    }
    return open(change, actor, { ...plan, hostId: await saveMember(change, actor) }, seats);
  });
}

/** Undefined too for an invitation whose time is up. */
export async function currentContest<Name extends KindName>(
  change: Change,
  id: string,
  kind: Name,
): Promise<Contest<Name> | undefined> {
  const contest = await findContest(change, change.guildId, id, kind);
  return contest?.stage === 'invited' && (await hasRunOut(change, DEADLINES.invitation(contest))) ? undefined : contest;
}

export function answerInvitation(
  services: Services,
  actor: Actor,
  { kind, id }: Pick<Contest, 'kind' | 'id'>,
  answer: Answer,
): Promise<Result<void, ContestProblem>> {
  return inGuild(services, actor.guildId, async (change): Promise<Result<void, ContestProblem>> => {
    const before = await currentContest(change, id, kind);
    if (!before) return fail({ code: 'moved-on' });
    const memberId = await saveMember(change, actor);
    const answered = applyAnswer(before, memberId, answer);
    if (!answered.ok) return answered;
    const { seats, stage } = answered.value;
    if (stage === 'declined' || stage === 'withdrawn') return ok(await closeContest(change, before, stage));

    const contest = { ...before, seats };
    const full = await whoIsFull(change, contest, memberId);
    if (full) return fail(full);
    if (stage === 'invited') {
      await saveContest(change, contest);
      return ok(await noteWaiting(change, contest, awaitedSeats(contest)));
    }
    // What follows is in the language of whoever invited.
    const { locale } = (await findPost(change.db, POSTS.card(contest))) ?? actor.destination;
    const start = { destination: { ...actor.destination, locale }, canThread: actor.canThread, by: memberId };
    return ok(await begin(change, contest, start));
  });
}

/** For a player who is shown tiles before everyone has accepted. */
export async function commit(change: Change, contest: Contest, seat: number): Promise<Result<void, TooManyGoing>> {
  const full = await whoIsFull(change, contest, memberAt(contest, seat) as string, [seat]);
  if (full) return fail(full);
  const seats = contest.seats.map((taken, index) =>
    index === seat && taken.kind === 'member' ? { ...taken, answer: 'committed' as const } : taken,
  );
  return ok(await saveContest(change, { ...contest, seats }));
}

/** For Rematch and Invite again. Returns the new card. */
export function inviteAgain(
  services: Services,
  actor: Actor,
  { kind, id }: Pick<Contest, 'kind' | 'id'>,
): Promise<Result<PostKey, ContestProblem>> {
  return inGuild(services, actor.guildId, async (change): Promise<Result<PostKey, ContestProblem>> => {
    const earlier = await findContest(change, change.guildId, id, kind);
    if (!earlier) return fail({ code: 'moved-on' });
    const hostId = await saveMember(change, actor);
    const problem = whyNoRematch(earlier, hostId);
    if (problem) return fail(problem);
    const people = await peopleById(change.db, membersOf(earlier));
    if ([...people.values()].some(({ userId }) => userId === null)) return fail({ code: 'opponent-gone' });
    const card = await open(change, actor, { ...earlier, hostId }, earlier.seats);
    if (card.ok) await setRematch(change, earlier, POSTS.card.parse(card.value.postId).id);
    return card;
  });
}
