// A knockout of duels waits before it pairs, while a dispute could still change who goes on.
import { MINUTE_MS } from '../../core/calendar.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale, sendPost } from '../../platform/posts/outbox.ts';
import { dueAtOf, startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import { disputeOutlook } from '../cases/index.ts';
import { advance, homeOf } from './advance.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { goesOn } from './rules/bracket.ts';
import { lastStageOf, matchesIn } from './rules/state.ts';
import { findMatchOfContest, updateTournament } from './store.ts';
import { memberOf, STAGE_TIMES, type Tournament } from './tournament.ts';

const TIME_TO_DISPUTE_MS = 10 * MINUTE_MS;

async function reasonToHold(change: Change, tournament: Tournament): Promise<Tournament['hold']> {
  let reason: Tournament['hold'] = null;
  if (tournament.format !== 'knockout' || tournament.play !== 'duel') return reason;
  for (const match of matchesIn(tournament, lastStageOf(tournament))) {
    if (match.result.kind !== 'played' || !match.contestId) continue;
    const loser = memberOf(tournament, match.seeds.find((seed) => seed !== goesOn(match)) as number);
    const { openCases, canDisputeUntil } = await disputeOutlook(change, match.contestId, loser);
    if (openCases.length > 0) return 'ruling';
    if (canDisputeUntil !== undefined) reason = 'dispute';
  }
  return reason;
}

/** For a stage whose matches are all over. It waits once for a dispute and then once for rulings, so never for ever. */
export async function holdIfNeeded(change: Change, tournament: Tournament): Promise<boolean> {
  const { id, hold, pace, postedStage: stage } = tournament;
  const reason = await reasonToHold(change, tournament);
  if (reason === null) return false;
  if (reason === hold) return (await dueAtOf(change.db, DEADLINES.hold({ id }))) !== undefined;
  if (hold === 'ruling') return false;
  await updateTournament(change, id, { hold: reason });
  await startClock(change, DEADLINES.hold({ id }), reason === 'ruling' ? STAGE_TIMES[pace].stage : TIME_TO_DISPUTE_MS);
  // The stage's message says why too, but is far up the thread by now.
  if (reason === 'ruling') await sendPost(change, POSTS.held({ id, stage }), await homeOf(change.db, tournament));
  return true;
}

export async function release(change: Change, { id, hold, postedStage: stage }: Tournament): Promise<void> {
  if (hold === null) return;
  await updateTournament(change, id, { hold: null });
  await stopClock(change, DEADLINES.hold({ id }));
  await markStale(change, POSTS.held({ id, stage }));
}

export async function onCaseEnded(change: Change, contestIds: readonly string[]): Promise<void> {
  for (const contestId of contestIds) {
    const match = await findMatchOfContest(change.db, contestId);
    if (match) await advance(change, match);
  }
}
