// How a round moves from rack to rack, and ends. All of this runs inside the server's transaction.

import { fail, ok, type Result } from '../../core/result.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale, sendBeside } from '../../platform/posts/outbox.ts';
import type { NewPostKey } from '../../platform/posts/post.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { type DealProblem, deal, encodePlay, reveal, setPublicRack } from '../racks/index.ts';
import { countResult, todayIn } from '../ratings/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { findRack, playsOn, type Round, type RoundRack, totalsAfter, updateRound } from './store.ts';

const PAUSE_MS = 20_000;

export const rackPost = ({ id }: Pick<Round, 'id'>, number: number): NewPostKey => POSTS.rack({ id, number });

/** Returns the new rack's post, which the caller has yet to add. */
export async function openNextRack(change: Change, round: Round): Promise<Result<NewPostKey, DealProblem>> {
  const dealt = await deal(change, round.tiles);
  if (!dealt.ok) return fail(dealt.problem);
  const [number, dueAt] = [round.current + 1, change.now() + round.seconds * 1000];
  await change.db
    .insertInto('roundRacks')
    .values({ roundId: round.id, number, rack: JSON.stringify(dealt.value), dealtAt: change.now() })
    .execute();
  await updateRound(change, round, { current: number, phase: 'open', dueAt });
  await setPublicRack(change, round.id, { rack: dealt.value, until: dueAt });
  await setDeadline(change, DEADLINES.round(round), dueAt);
  return ok(rackPost(round, number));
}

/** For the members whose words on a rack are worth the same. Null is for words that are not valid. */
export async function scorePlays(
  { db }: Change,
  rack: { roundId: string; number: number },
  memberIds: readonly string[],
  points: number | null,
): Promise<void> {
  await db
    .updateTable('roundPlays')
    .set({ valid: points === null ? 0 : 1, points: points ?? 0 })
    .where((row) => row.and(rack))
    .where('memberId', 'in', memberIds)
    .execute();
}

/** Returns how many played. */
async function revealRack(change: Change, round: Round): Promise<number> {
  const { db } = change;
  const { id: roundId, current: number } = round;
  const [rack, plays] = [(await findRack(db, roundId, number)) as RoundRack, await playsOn(db, roundId, number)];
  const players = (await totalsAfter(db, roundId, number)).map(({ memberId }) => memberId);
  const dealt = {
    ...rack,
    game: 'round',
    sourceId: rackPost(round, number).postId,
    tiles: round.tiles,
    players,
  } as const;
  const { valid, best } = await reveal(
    change,
    dealt,
    plays.map((played) => ({ ...played, key: played.memberId })),
  );
  const byWorth = new Map<number | null, string[]>();
  for (const { memberId, play } of plays) {
    const worth = valid.has(memberId) ? play.points : null;
    byWorth.set(worth, [...(byWorth.get(worth) ?? []), memberId]);
  }
  for (const [worth, memberIds] of byWorth) await scorePlays(change, { roundId, number }, memberIds, worth);
  await db
    .updateTable('roundRacks')
    .set({ best: encodePlay(best) })
    .where((row) => row.and({ roundId, number }))
    .execute();
  await setPublicRack(change, roundId, null);
  return plays.length;
}

/** Returns whether anyone has played. */
export async function countRound(change: Change, round: Round): Promise<boolean> {
  const totals = await totalsAfter(change.db, round.id, round.current);
  const scores = totals.map(({ memberId, points }) => ({ memberId, points }));
  await countResult(change, { game: 'round', sourceId: round.id }, scores, await todayIn(change, round.guildId));
  return totals.length > 0;
}

/** Words that are sealed by then count. */
export async function endRound(
  change: Change,
  round: Round,
  phase: 'finished' | 'stopped' | 'deserted',
): Promise<void> {
  if (round.phase === 'open') await revealRack(change, round);
  await updateRound(change, round, { phase });
  await setDeadline(change, DEADLINES.round(round), null);
  await markStale(change, rackPost(round, round.current));
  if (await countRound(change, round)) await sendBeside(change, POSTS.podium(round), rackPost(round, 1));
}

/** At the round's deadline: reveals the open rack, or deals the next. */
export async function advance(change: Change, round: Round): Promise<void> {
  await markStale(change, rackPost(round, round.current));
  if (round.phase === 'pause') {
    const next = await openNextRack(change, round);
    return next.ok ? sendBeside(change, next.value, rackPost(round, 1)) : endRound(change, round, 'stopped');
  }
  const played = await revealRack(change, round);
  const paused = await updateRound(change, round, { phase: 'pause', dueAt: change.now() + PAUSE_MS });
  if (played === 0 || round.current === round.rackCount)
    return endRound(change, paused, played === 0 ? 'deserted' : 'finished');
  await setDeadline(change, DEADLINES.round(round), paused.dueAt);
}
