// How a tournament moves on: one small step a transaction, so that a stage of 32 matches holds up nothing else.
import type { Change } from '../../platform/feature.ts';
import { markStale, sendPost } from '../../platform/posts/outbox.ts';
import { dueAtOf, stopClock } from '../../platform/schedule/deadlines.ts';
import { closeContest } from '../contests/index.ts';
import { advance, channelOf, homeOf } from './advance.ts';
import { awaitStageMessage, isUnseen, startStageClocks } from './clocks.ts';
import { holdIfNeeded, release } from './holds.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { contestOf, saveMatch, setMatchClock, startMatch } from './matches.ts';
import { nextStep, winnerOf } from './rules/next-step.ts';
import { isOpen, lastStageOf, type Match } from './rules/state.ts';
import { addMatches, setWithdrawn, tournamentOf, updateTournament } from './store.ts';
import { type Closing, memberOf, type Tournament } from './tournament.ts';

const STARTED_AT_ONCE = 4;

async function redrawStage(change: Change, { id, postedStage: stage }: Tournament): Promise<void> {
  for (const post of [POSTS.stage({ id, stage }), POSTS.copy({ id })]) await markStale(change, post);
}

/** The stage that was last posted loses its buttons. */
async function retireStage(change: Change, tournament: Tournament): Promise<void> {
  await redrawStage(change, tournament);
  await markStale(change, POSTS.reminder({ id: tournament.id, stage: tournament.postedStage }));
}

async function pair(change: Change, { id, play }: Tournament, matches: readonly Match[]): Promise<void> {
  const unstarted = { isStarted: false, contestId: null, objections: 0, calls: 0 };
  await addMatches(
    change,
    id,
    matches.map((match) => ({ ...match, ...unstarted })),
  );
  if (play === 'duel') await awaitStageMessage(change, { id });
}

async function postStage(change: Change, tournament: Tournament, stage: number): Promise<void> {
  const { id } = tournament;
  await updateTournament(change, id, { postedStage: stage });
  await retireStage(change, tournament);
  // The card gets My match with the first stage.
  if (tournament.postedStage === 0) await markStale(change, POSTS.card({ id }));
  await sendPost(change, POSTS.stage({ id, stage }), await homeOf(change.db, tournament));
}

/** A stage's duels get their time once its players have been told. */
export async function noteStageShown(change: Change, { id, stage }: { id: string; stage: number }): Promise<void> {
  const tournament = await tournamentOf(change, id);
  if (stage !== lastStageOf(tournament) || !(await isUnseen(change.db, tournament))) return;
  await startStageClocks(change, tournament, tournament.pace);
  for (const match of tournament.matches.filter(isOpen)) await setMatchClock(change, match, 'running');
}

export async function endTournament(change: Change, tournament: Tournament, phase: 'over' | Closing): Promise<void> {
  const { id, hasThread } = tournament;
  const winnerId = (phase === 'over' && memberOf(tournament, winnerOf(tournament))) || null;
  await updateTournament(change, id, { phase, winnerId });
  await release(change, tournament);
  for (const clock of ['unstarted', 'idle', 'unseen', 'live', 'stage', 'reminder'] as const)
    await stopClock(change, DEADLINES[clock]({ id }));
  await markStale(change, POSTS.card({ id }));
  if (tournament.phase === 'joining') return;

  for (const match of tournament.matches.filter(isOpen)) {
    const contest = await contestOf(change, match);
    await (contest
      ? closeContest(change, contest, 'cancelled')
      : saveMatch(change, tournament, { ...match, result: { kind: 'pending' } }));
    if (contest && match.calls > 0) await markStale(change, POSTS.call({ ...match, id, number: match.calls }));
  }
  await retireStage(change, tournament);
  await sendPost(change, POSTS.result({ id, place: 'channel' }), await channelOf(change.db, tournament));
  if (hasThread) await sendPost(change, POSTS.result({ id, place: 'thread' }), await homeOf(change.db, tournament));
}

/** A result can still be corrected or voided after the end. */
async function followCorrection(change: Change, tournament: Tournament): Promise<void> {
  const { id, phase } = tournament;
  if (phase === 'over')
    await updateTournament(change, id, { winnerId: memberOf(tournament, winnerOf(tournament)) || null });
  const results = [POSTS.result({ id, place: 'channel' }), POSTS.result({ id, place: 'thread' })];
  for (const post of [POSTS.card({ id }), POSTS.copy({ id }), ...results]) await markStale(change, post);
}

export async function takeStep(change: Change, { id }: { id: string }): Promise<void> {
  // Nothing is posted until it is known whether there will be a thread.
  if (await dueAtOf(change.db, DEADLINES.thread({ id }))) return;
  const tournament = await tournamentOf(change, id);
  if (tournament.phase !== 'going') return followCorrection(change, tournament);

  const unstarted = tournament.matches.filter((match) => isOpen(match) && !match.isStarted);
  for (const match of unstarted.slice(0, STARTED_AT_ONCE)) await startMatch(change, tournament, match);
  if (unstarted.length > 0) return;

  const [step, stage] = [nextStep(tournament), lastStageOf(tournament)];
  if (step.kind === 'wait') {
    await release(change, tournament);
    return stage > tournament.postedStage ? postStage(change, tournament, stage) : redrawStage(change, tournament);
  }
  if (await holdIfNeeded(change, tournament)) return redrawStage(change, tournament);
  if (step.kind === 'end') return endTournament(change, tournament, 'over');
  if (step.kind === 'withdraw') {
    await setWithdrawn(change, id, step.seeds, 'absent');
    await markStale(change, POSTS.card({ id }));
  } else {
    await release(change, tournament);
    await pair(change, tournament, step.matches);
  }
  await advance(change, tournament);
}
