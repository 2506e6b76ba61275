// How a round moves from rack to rack, and ends. All of this runs inside the server's transaction.
import { ok, type Result } from '../../core/result.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale, sendBeside } from '../../platform/posts/outbox.ts';
import type { NewPostKey } from '../../platform/posts/post.ts';
import { startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import {
  attemptAfter,
  type DealProblem,
  deal,
  forgetPastPlayers,
  type Rack,
  type RackRef,
  reveal,
  type SealedWord,
  setPublicRack,
} from '../racks/index.ts';
import { countResult, todayIn } from '../ratings/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import {
  addRack,
  deletePlaysOn,
  type Ending,
  findRack,
  playersIn,
  playsOn,
  type Round,
  saveAttempt,
  scorePlays,
  totalsAfter,
  updateRound,
} from './store.ts';

const PAUSE_MS = 20_000;

export const currentRack = ({ id, current }: Round): RackRef => ({ id, number: current });
const firstPost = ({ id }: Round): NewPostKey => POSTS.rack({ id, number: 1 });

/** Returns the new rack's post, which the caller has yet to add. */
export async function openNextRack(change: Change, round: Round): Promise<Result<NewPostKey, DealProblem>> {
  const dealt = await deal(change, round.tiles, await findRack(change.db, { id: round.id, number: 1 }));
  if (!dealt.ok) return dealt;
  const ref = currentRack(await updateRound(change, round, { current: round.current + 1, phase: 'open' }));
  await addRack(change, ref, dealt.value);
  await setPublicRack(change, round.id, dealt.value.tiles);
  await startClock(change, DEADLINES.round(round), round.seconds * 1000);
  return ok(POSTS.rack(ref));
}

/** Returns how many played. */
async function revealRack(change: Change, round: Round): Promise<number> {
  const { db } = change;
  const ref = currentRack(round);
  const sealed: SealedWord[] = [];
  for (const { memberId, attempt } of await playsOn(db, ref)) {
    const final = attemptAfter(attempt, { type: 'time-up' });
    if (!attempt.sealed) await saveAttempt(change, ref, memberId, final);
    if (final.sealed) sealed.push({ key: memberId, memberId, word: final.sealed });
  }
  const [rack, players] = [(await findRack(db, ref)) as Rack, await playersIn(db, round.id)];
  const valid = await reveal(change, { game: 'round', sourceId: POSTS.rack(ref).postId, rack, players }, sealed);
  const byWorth = new Map<number | null, string[]>();
  for (const { key, word } of sealed) {
    const worth = valid.has(key) ? word.points : null;
    byWorth.set(worth, [...(byWorth.get(worth) ?? []), key]);
  }
  for (const [worth, memberIds] of byWorth) await scorePlays(change, ref, memberIds, worth);
  await setPublicRack(change, round.id, null);
  return sealed.length;
}

/** Returns whether anyone has played. A round with one player counts in no table. */
export async function countRound(change: Change, round: Round): Promise<boolean> {
  const totals = await totalsAfter(change.db, currentRack(round));
  const scores = totals.map(({ memberId, points }) => ({ memberId, points }));
  const day = totals.length > 1 ? await todayIn(change, round.guildId) : null;
  await countResult(change, { game: 'round', sourceId: round.id }, scores, day);
  return totals.length > 0;
}

/** The words on an open rack count. */
export async function endRound(change: Change, round: Round, phase: Ending): Promise<void> {
  if (round.phase === 'open') await revealRack(change, round);
  await updateRound(change, round, { phase });
  await stopClock(change, DEADLINES.round(round));
  await forgetPastPlayers(change, round.id);
  await markStale(change, POSTS.rack(currentRack(round)));
  if (await countRound(change, round)) await sendBeside(change, POSTS.podium(round), firstPost(round));
}

/** After a long outage. Not everyone had their time on an open rack, so the round ends on the one before. */
export async function interruptRound(change: Change, round: Round): Promise<void> {
  if (round.phase !== 'open') return endRound(change, round, 'interrupted');
  await deletePlaysOn(change, currentRack(round));
  await setPublicRack(change, round.id, null);
  await markStale(change, POSTS.rack(currentRack(round)));
  await endRound(
    change,
    await updateRound(change, round, { current: round.current - 1, phase: 'pause' }),
    'interrupted',
  );
}

/** When the round's clock runs out: reveals the open rack, or deals the next. */
export async function advance(change: Change, round: Round): Promise<void> {
  await markStale(change, POSTS.rack(currentRack(round)));
  if (round.phase === 'pause') {
    const next = await openNextRack(change, round);
    return next.ok ? sendBeside(change, next.value, firstPost(round)) : endRound(change, round, 'stopped');
  }
  const played = await revealRack(change, round);
  const paused = await updateRound(change, round, { phase: 'pause' });
  if (played === 0 || round.current === round.rackCount)
    return endRound(change, paused, played === 0 ? 'deserted' : 'finished');
  await startClock(change, DEADLINES.round(round), PAUSE_MS);
}
