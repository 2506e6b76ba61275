// The rules of a duel, as a pure state machine. It marks a rack as revealed; the caller judges it.
import { mapPair, type Pair, type Side, withSide } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type Attempt, attemptAfter, type DealProblem, NO_ATTEMPT, type Rack } from '../racks/index.ts';
import {
  awaited,
  type Duel,
  type DuelRack,
  type DuelTerms,
  duelOutcome,
  openRackOf,
  type Phase,
  type Progress,
} from './duel.ts';

export type Dealer = () => Result<Rack, DealProblem>;

export type RuleProblem =
  DealProblem | { readonly code: 'already-sealed' } | { readonly code: 'moved-on' | 'already-ready' | 'all-played' };

export type Step = Result<Duel, RuleProblem>;

function enter({ rackCount, tieBreaksLeft, computer, racks, turnedUp, beganAt }: Duel, phase: Phase): Duel {
  return { rackCount, tieBreaksLeft, computer, racks, turnedUp, beganAt, ...phase };
}

function withNewRack<D extends Duel>(duel: D, rack: Rack): D {
  const dealt: DuelRack = { rack, attempts: [NO_ATTEMPT, NO_ATTEMPT], valid: [false, false], revealed: false };
  return { ...duel, racks: [...duel.racks, dealt] };
}

function withAttempt(duel: Duel, side: Side, index: number, attempt: Attempt, isValid: boolean): Duel {
  const rack = duel.racks[index] as DuelRack;
  const [attempts, valid] = [withSide(rack.attempts, side, attempt), withSide(rack.valid, side, isValid)];
  return { ...duel, racks: duel.racks.with(index, { ...rack, attempts, valid }) };
}

const timeUp = (attempt: Attempt): Attempt => attemptAfter(attempt, { type: 'time-up' });

/** A forfeit cuts racks short before their time is up, so a word that was only tried stays private. */
const cutShort = ({ sealed }: Attempt): Attempt => ({ ...NO_ATTEMPT, sealed });

function revealAll(duel: Duel, end = timeUp): Duel {
  const racks = duel.racks.map((rack) =>
    rack.revealed ? rack : { ...rack, attempts: mapPair(rack.attempts, end), revealed: true },
  );
  return { ...duel, racks };
}

/** The computer has always played already. */
function progressAfter(
  { computer, rackCount }: Pick<Duel, 'computer' | 'rackCount'>,
  done: Pair<number>,
): Pair<Progress> {
  return mapPair(done, (count, side) => ({ done: side === computer ? rackCount : count, isOpen: false }));
}

export function newDuel({ rackCount, tieBreaks = 0 }: DuelTerms, computer: Side | null): Duel {
  const basics = { rackCount, tieBreaksLeft: tieBreaks, computer, racks: [], turnedUp: [false, false] } as const;
  return { ...basics, phase: 'early', progress: progressAfter(basics, [0, 0]) };
}

export function turnUp<D extends Duel>(duel: D, side: Side): D {
  return duel.turnedUp[side] ? duel : { ...duel, turnedUp: withSide(duel.turnedUp, side, true) };
}

export function finish(duel: Duel, forfeit: Side | null = null): Duel {
  return enter(revealAll(duel, forfeit === null ? timeUp : cutShort), { phase: 'finished', forfeit });
}

export function close(duel: Duel): Duel {
  return enter(duel, { phase: 'closed' });
}

/** A live rack that is unfinished comes back to whoever has yet to play it. */
export function toOwnTime(duel: Duel): Duel {
  if ('progress' in duel) return enter(duel, { phase: 'own-time', progress: duel.progress });
  const unfinished = duel.phase === 'live' ? awaited(duel) : [];
  const done = mapPair([0, 1], (_, side) => duel.racks.length - Number(unfinished.includes(side)));
  return enter(duel, { phase: 'own-time', progress: progressAfter(duel, done) });
}

function dealLive(duel: Duel, deal: Dealer): Duel {
  const rack = deal();
  if (!rack.ok) return duel.racks.length > 0 ? finish(duel) : close(duel);
  return enter(withNewRack(duel, rack.value), { phase: 'live' });
}

/** `by` pressed what began it. It is live only if both can play now, and neither has played first. */
export function begin(duel: Duel, dealer: Dealer, canBeLive: boolean, by: Side | undefined): Duel {
  if (!canBeLive || duel.racks.length > 0) return toOwnTime(duel);
  return dealLive(by === undefined ? duel : turnUp(duel, by), dealer);
}

export function endLiveRack(duel: Duel): Duel {
  if (duel.racks.length === duel.rackCount) return finish(duel);
  return enter(revealAll(duel), { phase: 'between', ready: mapPair([0, 1], (_, side) => side === duel.computer) });
}

/** `number` counts from 1, so that a slow press cannot land on the next rack. */
export function askForNext(duel: Duel, side: Side, number: number, dealer: Dealer, canBeLive: boolean): Step {
  if (duel.phase !== 'between' || number !== duel.racks.length) return fail({ code: 'moved-on' });
  if (duel.ready[side]) return fail({ code: 'already-ready' });
  const asked = turnUp({ ...duel, ready: withSide(duel.ready, side, true) }, side);
  if (awaited(asked).length > 0) return ok(asked);
  return ok(canBeLive ? dealLive(asked, dealer) : toOwnTime(asked));
}

function withProgress(duel: Duel, side: Side, progress: Progress): Duel {
  if (!('progress' in duel)) return duel;
  const later = { ...duel, progress: withSide(duel.progress, side, progress) };
  return later.phase !== 'early' && awaited(later).length === 0 ? finish(later) : later;
}

/** Opens the player's next rack in their own time, unless one is open already. */
export function openOwnRack(duel: Duel, side: Side, deal: Dealer): Step {
  if (!('progress' in duel)) return fail({ code: 'moved-on' });
  const { done, isOpen } = duel.progress[side];
  if (isOpen) return ok(duel);
  if (done === duel.rackCount) return fail({ code: 'all-played' });
  if (duel.phase === 'overtime') return fail({ code: 'moved-on' });
  const opened = withProgress(turnUp(duel, side), side, { done, isOpen: true });
  if (duel.racks[done]) return ok(opened);
  const rack = deal();
  return rack.ok ? ok(withNewRack(opened, rack.value)) : rack;
}

/** The rack, if this side may still seal a word for it. */
export function rackFor(duel: Duel, side: Side, number: number): Result<DuelRack, RuleProblem> {
  const rack = duel.racks[number - 1];
  if (rack?.attempts[side].sealed && !rack.revealed) return fail({ code: 'already-sealed' });
  return rack && openRackOf(duel, side) === number - 1 ? ok(rack) : fail({ code: 'moved-on' });
}

/** Stores a side's attempt at their open rack. A sealed word ends their part in it. */
export function attemptRack(duel: Duel, side: Side, number: number, attempt: Attempt, isValid: boolean): Duel {
  const tried = turnUp(withAttempt(duel, side, number - 1, attempt, isValid), side);
  if (!attempt.sealed) return tried;
  if (tried.phase !== 'live') return withProgress(tried, side, { done: number, isOpen: false });
  return awaited(tried).length === 0 ? endLiveRack(tried) : tried;
}

export function endOwnRack(duel: Duel, side: Side): Duel {
  const index = openRackOf(duel, side);
  if (index === undefined) return duel;
  const attempt = timeUp((duel.racks[index] as DuelRack).attempts[side]);
  return withProgress(withAttempt(duel, side, index, attempt, false), side, { done: index + 1, isOpen: false });
}

/** For a rack that its player could not play: it comes back with Start, even after the duel's time has ended. */
export function takeBackRack(duel: Duel, side: Side): Duel {
  const index = openRackOf(duel, side);
  if (index === undefined) return duel;
  return withProgress(duel.phase === 'overtime' ? toOwnTime(duel) : duel, side, { done: index, isOpen: false });
}

/** A rack that is open by then is left to run out. */
export function endOwnTime(duel: Duel): Duel {
  if (duel.phase !== 'own-time') return duel;
  return duel.progress.some(({ isOpen }) => isOpen) ? { ...duel, phase: 'overtime' } : finish(duel);
}

/** The computer never walks away: a finished practice duel gets the racks that its member left unopened. */
export function dealRest(duel: Duel, dealer: Dealer): Duel {
  const isLeft = duel.phase === 'finished' && duel.forfeit === null && duel.computer !== null;
  const rack = isLeft && duel.racks.length < duel.rackCount ? dealer() : undefined;
  return rack?.ok ? dealRest(revealAll(withNewRack(duel, rack.value)), dealer) : duel;
}

/** For a duel that has just been judged: a tie between two who played gets one more rack, while its terms allow. */
export function breakTie(duel: Duel): Duel {
  const isTied = duel.phase === 'finished' && duelOutcome(duel) === 'tie' && duel.turnedUp.every(Boolean);
  if (!isTied || duel.tieBreaksLeft === 0) return duel;
  return toOwnTime({ ...duel, rackCount: duel.racks.length + 1, tieBreaksLeft: duel.tieBreaksLeft - 1 });
}
