// What a duel brings to `contests`.
import { MINUTE_MS } from '../../core/calendar.ts';
import type { Side } from '../../core/pairs.ts';
import { saveDestination } from '../../platform/posts/outbox.ts';
import { dueAtOf, startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import { dropPlays } from '../cases/index.ts';
import { type ContestKind, closeContest, readLineup, seatOf } from '../contests/index.ts';
import { rackRefusal, whyNoDeal } from '../racks/index.ts';
import { areAllFree } from './actions.ts';
import { TERMS } from './format.ts';
import { CLOCKS } from './kinds.ts';
import { readDuelRecord } from './record.ts';
import { begin, close, finish } from './rules.ts';
import { alterDuel, dealerFor, redrawEnd, saveDuel } from './save.ts';
import { duelOf } from './store.ts';
import { duelView, proposalOf } from './views/public.ts';
import { listingOf } from './views/reveal.ts';

/** A duel that is accepted later than this is played in each one's own time: its host has probably moved on. */
const LIVE_WITHIN_MS = 2 * MINUTE_MS;

export const contestKind: ContestKind<'duel'> = {
  terms: TERMS,
  command: '/duel',
  limits: { going: 10, invitations: 25 },
  drawsLots: false,
  // So that nobody accepts a duel that cannot start.
  async whyUnplayable(change, tiles) {
    const problem = await whyNoDeal(change, tiles);
    return problem && rackRefusal(problem);
  },
  async begin(change, contest, { by, destination }) {
    if (contest.isArranged) await saveDestination(change, contest.id, destination);
    const side = by === undefined ? undefined : (seatOf(contest, by) as Side | undefined);
    const isPrompt = !contest.isArranged && change.now() <= contest.at + LIVE_WITHIN_MS;
    const stored = await duelOf(change.db, contest);
    const dealer = await dealerFor(change, stored);
    const begun = begin(stored.duel, dealer, isPrompt && (await areAllFree(change, contest)), side);
    await (begun.phase === 'closed'
      ? closeContest(change, contest, 'cancelled')
      : saveDuel(change, stored, begun, side));
  },
  async setClock(change, contest, state) {
    const [clock, { timeMs }] = [CLOCKS.ownTime(contest), contest.terms];
    await (state === 'running' && timeMs ? startClock(change, clock, timeMs) : stopClock(change, clock));
  },
  forfeit: async (change, contest, seat) =>
    alterDuel(change, await duelOf(change.db, contest), (duel) => finish(duel, seat as Side)),
  onClosed: async (change, contest) => alterDuel(change, await duelOf(change.db, contest), close),
  onVoided: (change, { id }) => dropPlays(change, id),
  onRematchChanged: redrawEnd,
  proposalOf: async (services, contest) =>
    proposalOf({ ...(await readLineup(services, contest)), ...(await duelOf(services.db, contest)) }),
  drawCard: async (services, contest) => duelView(await readDuelRecord(services, await duelOf(services.db, contest))),
  listingOf: async (services, contest) =>
    listingOf({ ...(await readLineup(services, contest)), ...(await duelOf(services.db, contest)) }),
  progressOf: async ({ db }, contest) => ({
    hasBegun: (await duelOf(db, contest)).duel.turnedUp.some(Boolean),
    dueAt: await dueAtOf(db, CLOCKS.ownTime(contest)),
  }),
};
