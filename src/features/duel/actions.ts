// What a player does in a duel.
import type { Side } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, dropPost } from '../../platform/posts/outbox.ts';
import type { PostKey } from '../../platform/posts/post.ts';
import { hasRunOut } from '../../platform/schedule/deadlines.ts';
import {
  type Contest,
  commit,
  currentContest,
  memberAt,
  membersOf,
  seatOf,
  type TooManyGoing,
} from '../contests/index.ts';
import {
  type Mistyped,
  type OpenRack,
  type OtherRackOpen,
  otherOpenRack,
  type RackRef,
  type Submission,
  type Submitted,
  submitWord,
} from '../racks/index.ts';
import { clocksOf } from './clocks.ts';
import { openRackOf } from './duel.ts';
import { POSTS } from './kinds.ts';
import { readOpenRack } from './record.ts';
import { askForNext, attemptRack, openOwnRack, type RuleProblem, rackFor, turnUp } from './rules.ts';
import { dealerFor, saveDuel } from './save.ts';
import { duelOf, type StoredDuel, writeDuel } from './store.ts';

export type DuelProblem =
  RuleProblem | OtherRackOpen | TooManyGoing | { readonly code: 'not-a-player' | 'accept-first' };

/** No player has another rack open, without which a duel cannot be live. */
export async function areAllFree(change: Change, contest: Contest<'duel'>): Promise<boolean> {
  return !(await otherOpenRack(change, ['', ...membersOf(contest)], contest.id));
}

/** A clock that has run out takes effect here, if the sweep has not got to it. */
async function currentDuel(change: Change, contest: Contest<'duel'>): Promise<StoredDuel> {
  const stored = await duelOf(change.db, contest);
  let { duel } = stored;
  for (const { key, onTimeUp } of clocksOf(stored)) if (await hasRunOut(change, key)) duel = onTimeUp(duel);
  return saveDuel(change, stored, duel);
}

function asPlayer<Value, Also = never>(
  services: Services,
  actor: Actor,
  id: string,
  act: (change: Change, stored: StoredDuel, side: Side) => Promise<Result<Value, DuelProblem | Also>>,
): Promise<Result<Value, DuelProblem | Also>> {
  return inGuild(services, actor.guildId, async (change) => {
    const contest = await currentContest(change, id, 'duel');
    if (!contest) return fail({ code: 'moved-on' });
    const side = seatOf(contest, await memberIdOf(change.db, actor)) as Side | undefined;
    return side === undefined ? fail({ code: 'not-a-player' }) : act(change, await currentDuel(change, contest), side);
  });
}

/** For Start, Play first, and Next rack in a player's own time. Returns the private post that shows the rack. */
export function startOwnRack(services: Services, actor: Actor, id: string): Promise<Result<PostKey, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const { contest } = stored;
    const seat = contest.seats[side];
    if (seat?.kind !== 'member' || seat.answer === 'none') return fail({ code: 'accept-first' });
    const opened = openOwnRack(stored.duel, side, await dealerFor(change, stored));
    if (!opened.ok) return opened;
    const other = await otherOpenRack(change, [seat.memberId], id);
    if (other) return fail(other);
    const committed = contest.stage === 'invited' ? await commit(change, contest, side) : undefined;
    if (committed?.ok === false) return committed;
    await saveDuel(change, stored, opened.value, side);
    const index = openRackOf(opened.value, side) as number;
    // The new rack may take the place of the last one's message, which must then be left alone.
    await dropPost(change, POSTS.rack({ id, side, index: index - 1 }));
    await answerWithPost(change, POSTS.rack({ id, side, index }), actor.destination);
    return ok(POSTS.rack({ id, side, index }));
  });
}

export function nextLiveRack(
  services: Services,
  actor: Actor,
  { id, number }: RackRef,
): Promise<Result<void, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const { contest, duel } = stored;
    const asked = askForNext(duel, side, number, await dealerFor(change, stored), await areAllFree(change, contest));
    return asked.ok ? ok(void (await saveDuel(change, stored, asked.value, side))) : asked;
  });
}

/** For Play word and Shuffle. Whoever presses one has turned up. */
export function duelRackToPlay(
  services: Services,
  actor: Actor,
  { id, number }: RackRef,
): Promise<Result<OpenRack, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const { contest, duel } = stored;
    const open = rackFor(duel, side, number);
    if (!open.ok) return open;
    if (!duel.turnedUp[side]) await writeDuel(change, { contest, duel: turnUp(duel, side) });
    return ok(await readOpenRack(change, stored, side, number));
  });
}

export interface DuelSubmitted extends Submitted {
  /** The private post of a rack in the player's own time. */
  readonly rackPost: PostKey | undefined;
  readonly isRevealed: boolean;
}

export function playInDuel(
  services: Services,
  actor: Actor,
  { id, number }: RackRef,
  submission: Submission,
): Promise<Result<DuelSubmitted, DuelProblem | Mistyped>> {
  return asPlayer<DuelSubmitted, Mistyped>(services, actor, id, async (change, stored, side) => {
    const { contest, duel } = stored;
    const open = rackFor(duel, side, number);
    if (!open.ok) return open;
    const stake = { memberId: memberAt(contest, side) as string, players: membersOf(contest) };
    const submitted = await submitWord(change, await readOpenRack(change, stored, side, number), submission, stake);
    if (!submitted.ok) return submitted;
    const { attempt, isValid } = submitted.value;
    const next = attemptRack(duel, side, number, attempt, isValid);
    // A word that was only tried changes no message and no clock.
    await (attempt.sealed ? saveDuel(change, stored, next, side) : writeDuel(change, { contest, duel: next }));
    const rackPost = 'progress' in duel ? POSTS.rack({ id, side, index: number - 1 }) : undefined;
    return ok({ ...submitted.value, rackPost, isRevealed: next.racks[number - 1]?.revealed === true });
  });
}
