// Starting a match, and what follows from its result. All of this runs inside the server's transaction.
import { DAY_MS } from '../../core/calendar.ts';
import { mapPair } from '../../core/pairs.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale, sendPost } from '../../platform/posts/outbox.ts';
import { startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import {
  arrangeContest,
  type Contest,
  closeContest,
  findContest,
  isLive,
  kindOf,
  leaveContest,
  type ResultEvent,
  removeFromContest,
  type SeatResult,
  seatOf,
} from '../contests/index.ts';
import { advance, channelOf, homeOf } from './advance.ts';
import { isUnseen } from './clocks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { goesOn, isOutOfStep, nextMatchOf } from './rules/bracket.ts';
import { openingResult, resultOfContest } from './rules/results.ts';
import { isOpen, lastStageOf, matchesOf, NOBODY, type Withdrawal } from './rules/state.ts';
import { findMatchOfContest, setPlayers, setWithdrawn, tournamentOf, updateMatch } from './store.ts';
import {
  matchAt,
  memberOf,
  RACKS_A_DUEL,
  STAGE_TIMES,
  type StoredMatch,
  type StoredPlayer,
  type Tournament,
} from './tournament.ts';

export const IDLE_MS = 30 * DAY_MS;
const TIE_BREAKS = 2;

export async function contestOf(change: Change, { contestId }: StoredMatch): Promise<Contest | undefined> {
  return contestId ? findContest(change, change.guildId, contestId) : undefined;
}

/** `isCalled` sends a new message, which pings whoever the match now needs. */
export async function saveMatch(
  change: Change,
  tournament: Tournament,
  match: StoredMatch,
  isCalled = false,
): Promise<void> {
  const name = { id: tournament.id, stage: match.stage, slot: match.slot };
  const calls = match.calls + Number(isCalled);
  await updateMatch(change, tournament.id, { ...match, calls });
  if (match.calls > 0) await markStale(change, POSTS.call({ ...name, number: match.calls }));
  if (isCalled) await sendPost(change, POSTS.call({ ...name, number: calls }), await homeOf(change.db, tournament));
  if (match.result.kind !== 'reported') await stopClock(change, DEADLINES.report(name));
  await advance(change, tournament);
}

/** Returns the id of the match's duel or game. */
async function arrange(change: Change, tournament: Tournament, { seeds }: StoredMatch): Promise<string | null> {
  const { play, pace, format, tiles, organiserId: hostId, hasThread } = tournament;
  const members = seeds.map((seed) => memberOf(tournament, seed));
  if (play === 'in-person') return null;
  const spare = await channelOf(change.db, tournament);
  if (play === 'duel') {
    const tieBreaks = format === 'knockout' ? TIE_BREAKS : 0;
    const terms = { rackCount: RACKS_A_DUEL, timeMs: STAGE_TIMES[pace].stage, tieBreaks };
    const start = { destination: await homeOf(change.db, tournament), spare, canThread: false };
    return arrangeContest(change, { kind: play, tiles, hostId, terms }, members, start);
  }
  // A thread cannot hold threads, so a game's is made in the channel.
  const terms = { pace: pace === 'live' ? '5m' : pace, challenge: 'void' } as const;
  const start = { destination: spare, spare, canThread: hasThread === 1 };
  return arrangeContest(change, { kind: play, tiles, hostId, terms }, members, start);
}

export async function setMatchClock(change: Change, match: StoredMatch, state: 'stopped' | 'running'): Promise<void> {
  const contest = await contestOf(change, match);
  if (contest) await kindOf(change.features, contest).setClock?.(change, contest, state);
}

export async function startMatch(change: Change, tournament: Tournament, match: StoredMatch): Promise<void> {
  const started = { ...match, isStarted: true, contestId: await arrange(change, tournament, match) };
  if (await isUnseen(change.db, tournament)) await setMatchClock(change, started, 'stopped');
  // The stage's own message pings only those whose matches start with it.
  await saveMatch(change, tournament, started, match.stage <= tournament.postedStage);
}

/** The match is to be played afresh, by these two. */
async function reopen(change: Change, tournament: Tournament, match: StoredMatch, seeds = match.seeds): Promise<void> {
  const fresh = { seeds, result: openingResult(tournament, seeds), isStarted: false, contestId: null, objections: 0 };
  await saveMatch(change, tournament, { ...match, ...fresh });
}

export async function hasBegun(change: Change, match: StoredMatch): Promise<boolean> {
  const contest = await contestOf(change, match);
  if (!contest) return match.result.kind === 'reported' || match.result.kind === 'played' || match.objections > 0;
  return !isLive(contest) || (await kindOf(change.features, contest).progressOf(change, contest)).hasBegun;
}

/** After a result has turned: its new winner takes the old one's place in the next match, unless that has begun. */
async function mendBracket(change: Change, id: string, turned: StoredMatch): Promise<void> {
  const tournament = await tournamentOf(change, id);
  const next = nextMatchOf(tournament, turned);
  const canFollow =
    tournament.phase === 'going' && next?.stage === lastStageOf(tournament) && goesOn(turned) !== NOBODY;
  if (!canFollow || !isOutOfStep(tournament, turned) || (await hasBegun(change, next))) return;
  const [contest, side] = [await contestOf(change, next), turned.slot % 2];
  await reopen(
    change,
    tournament,
    next,
    mapPair(next.seeds, (seed, index) => (index === side ? goesOn(turned) : seed)),
  );
  if (contest) await closeContest(change, contest, 'cancelled');
}

/** Records a result, or corrects it. */
export async function settleMatch(change: Change, tournament: Tournament, match: StoredMatch): Promise<void> {
  const { id, play, phase, format, postedStage } = tournament;
  await saveMatch(change, tournament, match);
  if (play === 'in-person' && phase === 'going') await startClock(change, DEADLINES.idle({ id }), IDLE_MS);
  if (match.stage === postedStage && phase === 'going') return;
  await markStale(change, POSTS.stage({ id, stage: match.stage }));
  if (format === 'knockout') await mendBracket(change, id, match);
}

export async function onContestResult(change: Change, contest: Contest, event: ResultEvent): Promise<void> {
  const name = contest.isArranged && (await findMatchOfContest(change.db, contest.id));
  if (!name) return;
  const tournament = await tournamentOf(change, name.id);
  const match = matchAt(tournament, name) as StoredMatch;
  const isGoing = tournament.phase === 'going';
  if ('results' in event) {
    const sides = mapPair(match.seeds, (seed) => {
      const seat = seatOf(contest, memberOf(tournament, seed)) as number;
      return { ...(event.results[seat] as SeatResult), movedSecond: contest.kind === 'game' && seat === 1 };
    });
    return settleMatch(change, tournament, { ...match, result: resultOfContest(tournament, match.seeds, sides) });
  }
  if (event.type === 'voided')
    return isGoing && match.stage === lastStageOf(tournament)
      ? reopen(change, tournament, match)
      : settleMatch(change, tournament, { ...match, result: { kind: 'void' } });
  // The contest has closed by itself, as a game does whose board nobody could be shown.
  if (isGoing) await settleMatch(change, tournament, { ...match, result: { kind: 'double-walkover' } });
}

/** Before the start they are simply taken off the list. A score that waits to be confirmed is left to run its course. */
export async function withdraw(
  change: Change,
  before: Tournament,
  player: StoredPlayer,
  why: Withdrawal,
): Promise<void> {
  const { id, phase, players } = before;
  await markStale(change, POSTS.card({ id }));
  if (phase === 'joining')
    return setPlayers(
      change,
      id,
      players.flatMap(({ memberId }) => (memberId === player.memberId ? [] : memberId)),
    );

  await setWithdrawn(change, id, [player.seed], why);
  await advance(change, before);
  const tournament = await tournamentOf(change, id);
  const match = matchesOf(tournament, player.seed).find(isOpen);
  if (match?.result.kind !== 'pending') return;
  const contest = await contestOf(change, match);
  await (contest
    ? (why === 'removed' ? removeFromContest : leaveContest)(change, contest, player.memberId)
    : settleMatch(change, tournament, { ...match, result: openingResult(tournament, match.seeds) }));
}
