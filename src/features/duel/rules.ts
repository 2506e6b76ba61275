// The rules of a duel between members, as a pure state machine. It marks a round as revealed; the caller judges it.
import { HOUR_MS, MINUTE_MS } from '../../core/calendar.ts';
import { mapPair, type Pair, SIDES, type Side, withSide } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile } from '../../core/tiles/tile-sets.ts';
import { type DealProblem, playFromRack, RACK_MS, type RackProblem } from '../racks/index.ts';
import {
  awaited,
  type Duel,
  type DuelIn,
  openRackOf,
  type Phase,
  type Round,
  type Solo,
  sideOf,
  type Terms,
} from './duel.ts';

export const OWN_TIME_MS = 48 * HOUR_MS;
const REMINDER_MS = 12 * HOUR_MS;
const LIVE_MS = 2 * MINUTE_MS;
const BETWEEN_MS = 10 * MINUTE_MS;

/** All that the rules need from outside. */
export interface Table {
  readonly now: number;
  readonly deal: () => Result<Tile[], DealProblem>;
  /** Whether no player has another rack open, without which the duel cannot be live. */
  readonly allFree: boolean;
}

/** A move names its round, from 1, so that a slow press or an old form cannot land in the next one. */
export type Move =
  | { readonly type: 'accept' | 'decline' | 'withdraw' | 'rematch' | 'start' }
  | { readonly type: 'next'; readonly round: number }
  | { readonly type: 'play'; readonly round: number; readonly word: string };

export type MoveProblem =
  | RackProblem
  | DealProblem
  | { readonly code: 'already-sealed' }
  | {
      readonly code:
        | 'moved-on'
        | 'not-invited'
        | 'not-host'
        | 'not-a-player'
        | 'already-ready'
        | 'accept-first'
        | 'all-played';
    };

type Step = Result<Duel, MoveProblem>;

function enter({ tiles, host, seats, roundCount, rounds }: Duel, phase: Phase): Duel {
  return { tiles, host, seats, roundCount, rounds, ...phase };
}

function withNewRound<D extends Duel>(duel: D, rack: readonly Tile[], dealtAt: number): D {
  return { ...duel, rounds: [...duel.rounds, { rack, dealtAt, plays: [null, null], revealed: false, best: null }] };
}

function revealAll(duel: Duel): Duel {
  return { ...duel, rounds: duel.rounds.map((round) => (round.revealed ? round : { ...round, revealed: true })) };
}

function finish(duel: Duel, forfeit: Side | null = null): Duel {
  return enter(revealAll(duel), { phase: 'finished', forfeit, rematched: false });
}

function close(duel: Duel, phase: 'declined' | 'withdrawn' | 'lapsed' | 'void'): Duel {
  return enter(duel, { phase, rematched: false });
}

function goApart(duel: Duel, now: number): Duel {
  const done = duel.rounds.filter((round) => round.revealed).length;
  const fresh = mapPair(
    duel.seats,
    (seat): Solo => ({ done: seat.kind === 'bot' ? duel.roundCount : done, dueAt: null }),
  );
  return enter(duel, {
    phase: 'apart',
    solo: duel.phase === 'invited' ? duel.solo : fresh,
    reminded: false,
    dueAt: now + OWN_TIME_MS,
  });
}

function goOnIfReady(duel: DuelIn<'invited' | 'between'>, { now, deal, allFree }: Table): Duel {
  if (awaited(duel).length > 0) return duel;
  if (!allFree || (duel.phase === 'invited' && (now > duel.liveUntil || duel.rounds.length > 0)))
    return goApart(duel, now);
  const rack = deal();
  if (!rack.ok) return duel.rounds.length > 0 ? finish(duel) : close(duel, 'void');
  return enter(withNewRound(duel, rack.value, now), { phase: 'playing', dueAt: now + RACK_MS });
}

function endLiveRound(duel: Duel, now: number): Duel {
  if (duel.rounds.length === duel.roundCount) return finish(duel);
  return enter(revealAll(duel), {
    phase: 'between',
    ready: mapPair(duel.seats, (seat) => seat.kind === 'bot'),
    dueAt: now + BETWEEN_MS,
  });
}

function finishIfPlayed(duel: Duel): Duel {
  return duel.phase === 'apart' && awaited(duel).length === 0 ? finish(duel) : duel;
}

export function invite(terms: Terms, table: Table): Result<Duel, DealProblem> {
  // A trial draw, so that nobody accepts a duel that cannot start.
  const trial = table.deal();
  if (!trial.ok) return trial;
  const { tiles, host, seats, roundCount } = terms;
  const ready = mapPair(seats, (seat) => seat.kind === 'bot' || (seat.kind === 'member' && seat.member === host));
  const solo = mapPair(seats, (seat): Solo => ({ done: seat.kind === 'bot' ? roundCount : 0, dueAt: null }));
  const times = { liveUntil: table.now + LIVE_MS, dueAt: table.now + OWN_TIME_MS };
  return ok(
    goOnIfReady({ tiles, host, seats, roundCount, rounds: [], phase: 'invited', ready, solo, ...times }, table),
  );
}

function answerInvitation(duel: Duel, member: string, type: Move['type'], table: Table): Step {
  if (duel.phase !== 'invited') return fail({ code: 'moved-on' });
  if (type !== 'accept' && member === duel.host) return ok(close(duel, 'withdrawn'));
  if (type === 'withdraw') return fail({ code: 'not-host' });
  const side = sideOf(duel, member) ?? SIDES.find((index) => type === 'accept' && duel.seats[index].kind === 'open');
  if (side === undefined) return fail({ code: 'not-invited' });
  if (type === 'decline') return ok(close(duel, 'declined'));
  if (duel.ready[side]) return fail({ code: 'already-ready' });
  const seats = withSide(duel.seats, side, { kind: 'member', member });
  return ok(goOnIfReady({ ...duel, seats, ready: withSide(duel.ready, side, true) }, table));
}

/** Opens the player's next rack, unless one is open already. */
function start(duel: Duel, side: Side, { now, deal }: Table): Step {
  if (!('solo' in duel)) return fail({ code: 'moved-on' });
  if (duel.phase === 'invited' && !duel.ready[side]) return fail({ code: 'accept-first' });
  const { done, dueAt } = duel.solo[side];
  if (dueAt !== null) return ok(duel);
  if (now >= duel.dueAt) return fail({ code: 'moved-on' });
  if (done === duel.roundCount) return fail({ code: 'all-played' });
  const started = { ...duel, solo: withSide(duel.solo, side, { done, dueAt: now + RACK_MS }) };
  if (duel.rounds[done]) return ok(started);
  const rack = deal();
  return rack.ok ? ok(withNewRound(started, rack.value, now)) : rack;
}

/** The round, if this member may still seal a word in it. */
export function roundToPlay(
  duel: Duel,
  member: string,
  number: number,
): Result<{ round: Round; side: Side }, MoveProblem> {
  const side = sideOf(duel, member);
  if (side === undefined) return fail({ code: 'not-a-player' });
  const round = duel.rounds[number - 1];
  if (round?.plays[side] && !round.revealed) return fail({ code: 'already-sealed' });
  return round && openRackOf(duel, side)?.index === number - 1 ? ok({ round, side }) : fail({ code: 'moved-on' });
}

function seal(duel: Duel, member: string, move: Extract<Move, { type: 'play' }>, now: number): Step {
  const open = roundToPlay(duel, member, move.round);
  if (!open.ok) return open;
  const { round, side } = open.value;
  const play = playFromRack(TILE_SETS[duel.tiles], round.rack, move.word);
  if (!play.ok) return play;
  const plays = withSide(round.plays, side, { ...play.value, valid: null });
  const sealed = { ...duel, rounds: duel.rounds.with(move.round - 1, { ...round, plays }) };
  if ('solo' in sealed)
    return ok(finishIfPlayed({ ...sealed, solo: withSide(sealed.solo, side, { done: move.round, dueAt: null }) }));
  return ok(awaited(sealed).length === 0 ? endLiveRound(sealed, now) : sealed);
}

/** Call `applyDeadlines` first: a move does not look for time that has run out. */
export function applyMove(duel: Duel, member: string, move: Move, table: Table): Step {
  if (move.type === 'accept' || move.type === 'decline' || move.type === 'withdraw')
    return answerInvitation(duel, member, move.type, table);
  if (move.type === 'play') return seal(duel, member, move, table.now);
  const side = sideOf(duel, member);
  if (move.type === 'rematch') {
    if (side === undefined && !(duel.phase === 'lapsed' && member === duel.host)) return fail({ code: 'not-a-player' });
    const isOffered = (duel.phase === 'finished' || duel.phase === 'lapsed') && !duel.rematched;
    return isOffered ? ok({ ...duel, rematched: true }) : fail({ code: 'moved-on' });
  }
  if (side === undefined) return fail({ code: 'not-a-player' });
  if (move.type !== 'next') return start(duel, side, table);
  if (duel.phase !== 'between' || move.round !== duel.rounds.length) return fail({ code: 'moved-on' });
  if (duel.ready[side]) return fail({ code: 'already-ready' });
  return ok(goOnIfReady({ ...duel, ready: withSide(duel.ready, side, true) }, table));
}

/** When `applyDeadlines` next has something to do. */
export function nextDeadline(duel: Duel): number | null {
  if (!('solo' in duel)) return 'dueAt' in duel ? duel.dueAt : null;
  const clocks = duel.solo.flatMap(({ dueAt }) => dueAt ?? []);
  // A clock that is running when the 48 hours end is left to run out.
  const end = duel.phase === 'apart' && clocks.length > 0 ? [] : [duel.dueAt];
  return Math.min(...clocks, ...end, ...(duel.phase === 'apart' && !duel.reminded ? [duel.dueAt - REMINDER_MS] : []));
}

/** Returns the same object if nothing is due. */
export function applyDeadlines(duel: Duel, now: number): Duel {
  if (now < (nextDeadline(duel) ?? Number.POSITIVE_INFINITY)) return duel;
  if (duel.phase === 'playing') return endLiveRound(duel, now);
  if (!('solo' in duel)) return goApart(duel, now);
  const solo: Pair<Solo> = mapPair(duel.solo, (own) =>
    own.dueAt !== null && own.dueAt <= now ? { done: own.done + 1, dueAt: null } : own,
  );
  if (duel.phase === 'invited') return now >= duel.dueAt ? close(duel, 'lapsed') : { ...duel, solo };
  const later = { ...duel, solo, reminded: now >= duel.dueAt - REMINDER_MS };
  return now >= duel.dueAt && solo.every(({ dueAt }) => dueAt === null) ? finish(later) : finishIfPlayed(later);
}

/** The bot never walks away: a finished practice duel gets the racks that its member left unopened. */
export function dealRest(duel: Duel, { now, deal }: Pick<Table, 'now' | 'deal'>): Duel {
  const rack = duel.rounds.length < duel.roundCount ? deal() : undefined;
  return rack?.ok ? dealRest(revealAll(withNewRound(duel, rack.value, now)), { now, deal }) : duel;
}

/** No clock runs for a rack that was never shown: a side's own, or without a side the live one. */
export function stopUnseenClock(duel: Duel, now: number, side?: Side): Duel {
  if (side === undefined)
    return duel.phase === 'playing' && !duel.rounds.at(-1)?.plays.some(Boolean) ? goApart(duel, now) : duel;
  return 'solo' in duel ? { ...duel, solo: withSide(duel.solo, side, { ...duel.solo[side], dueAt: null }) } : duel;
}

/** For a member who is gone: an invitation of theirs closes, and a duel of theirs is lost. */
export function leave(duel: Duel, member: string): Duel {
  const side = sideOf(duel, member);
  if (duel.phase === 'invited') return close(duel, member === duel.host ? 'withdrawn' : 'declined');
  return 'dueAt' in duel && side !== undefined ? finish(duel, side) : duel;
}

/** For a duel whose message never appeared. */
export function abandon(duel: Duel): Duel {
  return 'dueAt' in duel && !duel.rounds.some(({ plays }) => plays.some(Boolean)) ? close(duel, 'withdrawn') : duel;
}
