// The rules of a duel between members, as a pure state machine.
import { awaited, type Duel, type DuelPlay, disputableWord, type Round, sideOf, takesDisputes } from './duel.ts';
import { judge } from './graph/lexicon.ts';
import { choosePlay, type Wits } from './opponent.ts';
import { bestPlay, type DealProblem, dealRack, playFromRack, type RackProblem, ROUND_MS } from './rack.ts';
import { fail, ok, type Result } from './result.ts';
import { tilesOf, wordOf } from './tiles/notation.ts';
import { mapPair, type Pair, SIDES, type Side } from './word-duel.ts';

export const WAIT_MS = 10 * 60_000;
export const DISPUTE_MS = 24 * 60 * 60_000;

/** All that the rules need from outside. */
export interface Table extends Wits {
  readonly now: number;
}

/** A move names its round, so that a slow press or an old form cannot land in the next one. */
export type Move =
  | { readonly type: 'accept' | 'decline' | 'withdraw' | 'rematch' | 'dispute' }
  | { readonly type: 'next'; readonly round: number }
  | { readonly type: 'play'; readonly round: number; readonly word: string };

export type MoveProblem =
  | RackProblem
  | {
      readonly code:
        | 'moved-on'
        | 'not-invited'
        | 'not-host'
        | 'not-a-player'
        | 'already-ready'
        | 'already-sealed'
        | 'nothing-to-dispute';
    };

type Step = Result<Duel, MoveProblem>;
export type Terms = Pick<Duel, 'host' | 'seats' | 'roundCount'>;

function replace<T>(pair: Pair<T>, side: Side, item: T): Pair<T> {
  return mapPair(pair, (old, index) => (index === side ? item : old));
}

function withLastRound(duel: Duel, round: Round): Duel {
  return { ...duel, rounds: duel.rounds.with(-1, round) };
}

function changePlays(duel: Duel, word: string, change: Partial<DuelPlay>): Duel {
  const changePlay = (play: DuelPlay | null): DuelPlay | null =>
    play?.valid === false && wordOf(play.tiles) === word ? { ...play, ...change } : play;
  return { ...duel, rounds: duel.rounds.map((round) => ({ ...round, plays: mapPair(round.plays, changePlay) })) };
}

function close(duel: Duel, phase: Duel['phase']): Duel {
  return { ...duel, phase, dueAt: null };
}

function finish(duel: Duel, now: number): Duel {
  const finished: Duel = { ...duel, phase: 'finished', dueAt: now + DISPUTE_MS };
  return takesDisputes(finished) ? finished : close(finished, 'finished');
}

function dealIfReady(duel: Duel, table: Table): Duel {
  if (awaited(duel).length > 0) return duel;
  const rack = dealRack(table.lexicon, table.random);
  if (!rack.ok) return duel.rounds.length > 0 ? finish(duel, table.now) : close(duel, 'void');
  const round: Round = { rack: rack.value, plays: [null, null], revealed: false, best: null };
  return { ...duel, phase: 'playing', rounds: [...duel.rounds, round], dueAt: table.now + ROUND_MS };
}

function reveal(duel: Duel, table: Table): Duel {
  const { rack, plays } = duel.rounds.at(-1) as Round;
  const judged = mapPair(duel.seats, (seat, side): DuelPlay | null => {
    const play = seat.kind === 'bot' ? choosePlay(seat.level, rack, table) : plays[side];
    return play && { ...play, valid: judge(table.lexicon, tilesOf(play.tiles)).valid === true, disputed: false };
  });
  const revealed = withLastRound(duel, { rack, plays: judged, revealed: true, best: bestPlay(table.lexicon, rack) });
  if (duel.rounds.length === duel.roundCount) return finish(revealed, table.now);
  const ready = mapPair(duel.seats, (seat) => seat.kind === 'bot');
  return { ...revealed, phase: 'between', ready, dueAt: table.now + WAIT_MS };
}

export function invite(terms: Terms, table: Table): Result<Duel, DealProblem> {
  // A trial draw, so that nobody accepts a duel that cannot start.
  const trial = dealRack(table.lexicon, table.random);
  if (!trial.ok) return trial;
  const { host, seats, roundCount } = terms;
  const ready = mapPair(seats, (seat) => seat.kind === 'bot' || (seat.kind === 'member' && seat.member === host));
  const tiles = table.lexicon.set.key;
  const dueAt = table.now + WAIT_MS;
  return ok(
    dealIfReady(
      { tiles, host, seats, roundCount, phase: 'invited', ready, rounds: [], dueAt, rematched: false },
      table,
    ),
  );
}

function accept(duel: Duel, member: string, table: Table): Step {
  const side = sideOf(duel, member) ?? SIDES.find((index) => duel.seats[index].kind === 'open');
  if (side === undefined) return fail({ code: 'not-invited' });
  if (duel.ready[side]) return fail({ code: 'already-ready' });
  const seats = replace(duel.seats, side, { kind: 'member', member });
  return ok(dealIfReady({ ...duel, seats, ready: replace(duel.ready, side, true) }, table));
}

function answerInvitation(duel: Duel, member: string, type: Move['type'], table: Table): Step {
  if (duel.phase !== 'invited') return fail({ code: 'moved-on' });
  if (type === 'accept') return accept(duel, member, table);
  if (member === duel.host) return ok(close(duel, 'withdrawn'));
  if (type === 'withdraw') return fail({ code: 'not-host' });
  return sideOf(duel, member) === undefined ? fail({ code: 'not-invited' }) : ok(close(duel, 'declined'));
}

/** The open round, if this member may still seal a word in it. */
export function roundToPlay(
  duel: Duel,
  member: string,
  roundNumber: number,
): Result<{ round: Round; side: Side }, MoveProblem> {
  const side = sideOf(duel, member);
  if (side === undefined) return fail({ code: 'not-a-player' });
  const round = duel.rounds[roundNumber - 1];
  if (!round || round.revealed) return fail({ code: 'moved-on' });
  return round.plays[side] ? fail({ code: 'already-sealed' }) : ok({ round, side });
}

function seal(duel: Duel, member: string, move: Extract<Move, { type: 'play' }>, table: Table): Step {
  const open = roundToPlay(duel, member, move.round);
  if (!open.ok) return open;
  const { round, side } = open.value;
  const play = playFromRack(table.lexicon.set, round.rack, move.word);
  if (!play.ok) return play;
  const sealed = withLastRound(duel, {
    ...round,
    plays: replace(round.plays, side, { ...play.value, valid: null, disputed: false }),
  });
  return ok(awaited(sealed).length === 0 ? reveal(sealed, table) : sealed);
}

/** Call `applyDeadline` first: a move does not look at the clock. */
export function applyMove(duel: Duel, member: string, move: Move, table: Table): Step {
  if (move.type === 'accept' || move.type === 'decline' || move.type === 'withdraw') {
    return answerInvitation(duel, member, move.type, table);
  }
  if (move.type === 'play') return seal(duel, member, move, table);

  const side = sideOf(duel, member);
  if (side === undefined) return fail({ code: 'not-a-player' });
  if (move.type === 'next') {
    if (duel.phase !== 'between' || move.round !== duel.rounds.length) return fail({ code: 'moved-on' });
    if (duel.ready[side]) return fail({ code: 'already-ready' });
    return ok(dealIfReady({ ...duel, ready: replace(duel.ready, side, true) }, table));
  }
  if (move.type === 'rematch') {
    return duel.phase === 'finished' && !duel.rematched ? ok({ ...duel, rematched: true }) : fail({ code: 'moved-on' });
  }
  if (!takesDisputes(duel)) return fail({ code: 'moved-on' });
  const word = disputableWord(duel, side);
  return word ? ok(changePlays(duel, word, { disputed: true })) : fail({ code: 'nothing-to-dispute' });
}

/** Returns the same object if nothing is due. */
export function applyDeadline(duel: Duel, table: Table): Duel {
  if (duel.dueAt === null || table.now < duel.dueAt) return duel;
  if (duel.phase === 'invited') return close(duel, 'lapsed');
  if (duel.phase === 'playing') return reveal(duel, table);
  return duel.phase === 'between' ? finish(duel, table.now) : close(duel, 'finished');
}

/** Ends a live duel as it stands. */
export function abandon(duel: Duel, table: Table): Duel {
  if (duel.phase === 'invited') return close(duel, 'withdrawn');
  if (duel.phase === 'playing') return finish(reveal(duel, table), table.now);
  return duel.phase === 'between' ? finish(duel, table.now) : duel;
}

/** Gives a word its points in every revealed round that refused it. */
export function allowWord(duel: Duel, word: string): Duel {
  const allowed = changePlays(duel, word, { valid: true });
  const withBest = (round: Round): Round => {
    const better = round.plays.find((play) => play?.valid && play.points > (round.best?.points ?? 0));
    return better ? { ...round, best: { tiles: better.tiles, points: better.points } } : round;
  };
  return { ...allowed, rounds: allowed.rounds.map(withBest) };
}
