// From the start of play to its end. All of this runs inside the server's transaction.
import { randomUUID } from 'node:crypto';
import { shuffled } from '../../core/random.ts';
import type { Change, DeliveryFailure } from '../../platform/feature.ts';
import { findDestination, markStale, saveDestination, sendPost } from '../../platform/posts/outbox.ts';
import type { Destination, NewPostKey } from '../../platform/posts/post.ts';
import { stopClock } from '../../platform/schedule/deadlines.ts';
import { countEntries, countResult, noteSeats, todayIn } from '../ratings/index.ts';
import {
  type Closing,
  type Contest,
  isLive,
  type KindName,
  memberAt,
  membersOf,
  type SeatResult,
  seatOf,
} from './contest.ts';
import { kindOf, type Start, tellFeatures } from './hooks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { whyUnrated } from './rules.ts';
import { addContest, contestsWhere, updateContest } from './store.ts';

export type Plan<Name extends KindName = KindName> = Pick<Contest<Name>, 'kind' | 'tiles' | 'terms' | 'hostId'>;

/** Where a contest's messages go if its home, usually a thread, is deleted or locked. */
export const spareOf = (id: string): string => `${id}/spare`;

export function newContest(
  { guildId, now }: Change,
  { kind, tiles, terms, hostId }: Plan,
  seats: Contest['seats'],
): Contest {
  const fresh = { id: randomUUID(), guildId, at: now(), isArranged: false, unrated: null, rematchId: null };
  return { ...fresh, kind, tiles, terms, hostId, seats, stage: 'invited' };
}

export async function saveContest(change: Change, contest: Contest): Promise<void> {
  await updateContest(change, contest);
  await markStale(change, POSTS.card(contest));
}

/** Tells `/history` and the limits which seats the contest waits for, and which have left it. */
export function noteWaiting(
  change: Change,
  contest: Contest,
  waiting: readonly number[],
  left: readonly number[] = [],
): Promise<void> {
  const { id: sourceId, kind: game, seats, stage } = contest;
  const entries = [...seats.keys()].flatMap((seat) => {
    const memberId = memberAt(contest, seat);
    const opponentId = (seats.length === 2 && memberAt(contest, 1 - seat)) || null;
    const own = stage === 'invited' ? stage : left.includes(seat) ? 'left' : 'going';
    return memberId ? [{ memberId, opponentId, stage: own, waiting: waiting.includes(seat) ? 1 : 0 } as const] : [];
  });
  return noteSeats(change, { game, sourceId }, entries);
}

export async function begin(change: Change, accepted: Contest, start: Start): Promise<void> {
  const kind = kindOf(change.features, accepted);
  const seats = kind.drawsLots ? shuffled(accepted.seats, change.random) : accepted.seats;
  const contest: Contest = { ...accepted, seats, stage: 'going' };
  await stopClock(change, DEADLINES.invitation(contest));
  await saveContest(change, contest);
  await kind.begin(change, contest, start);
}

/** Starts a contest with no invitation and no interaction, as a tournament does. Returns its id. */
export async function arrangeContest<Name extends KindName>(
  change: Change,
  plan: Plan<Name>,
  memberIds: readonly string[],
  { spare, ...start }: Omit<Start, 'by'> & { readonly spare: Destination },
): Promise<string> {
  const seats = memberIds.map((memberId) => ({ kind: 'member', memberId, answer: 'accepted' }) as const);
  const contest = { ...newContest(change, plan, seats), isArranged: true };
  await addContest(change, contest);
  await saveDestination(change, spareOf(contest.id), spare);
  await begin(change, contest, start);
  return contest.id;
}

export async function setRematch(change: Change, contest: Contest, rematchId: string | null): Promise<void> {
  await saveContest(change, { ...contest, rematchId });
  await kindOf(change.features, contest).onRematchChanged?.(change, contest);
}

/** Ends a contest with no result. */
export async function closeContest(change: Change, live: Contest, stage: Closing): Promise<void> {
  const contest = { ...live, stage };
  await stopClock(change, DEADLINES.invitation(contest));
  await saveContest(change, contest);
  await noteSeats(change, { game: contest.kind, sourceId: contest.id }, []);
  await kindOf(change.features, contest).onClosed(change, contest);
  // Rematch comes back, unless this card now offers to invite again.
  for (const earlier of stage === 'lapsed' ? [] : await contestsWhere(change, { rematchId: contest.id }))
    await setRematch(change, earlier, null);
  if (live.stage === 'going') await tellFeatures(change, contest, { type: 'closed' });
}

/** For a member who is gone: an invitation of theirs closes, and a contest of theirs is lost. */
export async function leaveContest(change: Change, contest: Contest, memberId: string): Promise<void> {
  const seat = seatOf(contest, memberId);
  if (contest.stage === 'invited')
    await closeContest(change, contest, memberId === contest.hostId ? 'withdrawn' : 'declined');
  else if (isLive(contest) && seat !== undefined) await kindOf(change.features, contest).forfeit(change, contest, seat);
}

/** A loss that someone else chose for a member moves no rating. */
export function removeFromContest(change: Change, contest: Contest, memberId: string): Promise<void> {
  return leaveContest(change, { ...contest, unrated: 'removed' }, memberId);
}

/** Sends an arranged contest's message to its spare channel, once its home has refused it for good. */
export async function resendAtSpare(
  change: Change,
  contest: Contest | undefined,
  key: NewPostKey,
  { post, isFinal }: DeliveryFailure,
): Promise<void> {
  const spare = isFinal && contest?.isArranged && (await findDestination(change.db, spareOf(contest.id)));
  if (spare && spare.channelId !== post.channelId) await sendPost(change, key, spare);
}

/** Records the result, or corrects it. Whether it is rated is settled the first time. `results` are in the seats' order. */
export async function recordResult(change: Change, before: Contest, results: readonly SeatResult[]): Promise<void> {
  const { db, guildId } = change;
  const [day, [memberId, opponentId]] = [await todayIn(change, guildId), membersOf(before)];
  const isFirst = before.stage !== 'over';
  const ratedToday =
    isFirst && opponentId ? await countEntries(db, { memberId, opponentId, game: before.kind, day }) : 0;
  const unrated = before.unrated ?? (isFirst ? whyUnrated(before.seats, results, ratedToday) : null);
  const contest: Contest = { ...before, stage: 'over', unrated };
  await saveContest(change, contest);

  const scores = results.flatMap(({ result, points, bestWord, bestPoints }, seat) => {
    const memberId = memberAt(contest, seat);
    return memberId ? [{ memberId, result, points, bestWord, bestPoints, tiles: contest.tiles }] : [];
  });
  await countResult(change, { game: contest.kind, sourceId: contest.id }, scores, unrated ? null : day);
  await tellFeatures(change, contest, { type: isFirst ? 'made' : 'corrected', results });
}
