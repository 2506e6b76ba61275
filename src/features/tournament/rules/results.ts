// What becomes a match's result: a withdrawal, a score from a real board, or the end of a duel or a game.
import { mapPair, otherSide, outcomeOf, type Pair, SIDES, type Side } from '../../../core/pairs.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { type Format, isStillIn, type MatchResult, NOBODY, type TournamentState } from './state.ts';

/** How one side did in a duel or a game. */
export interface Performance {
  readonly result: 'win' | 'loss' | 'tie';
  readonly points: number;
  readonly turnedUp: boolean;
  readonly gaveUp: boolean;
  /** Only in a game. */
  readonly movedSecond: boolean;
}

export type ScoreProblem = { readonly code: 'not-a-score' | 'level-scores' };

/** Undefined if both are there. */
export function walkoverUnless([first, second]: Pair<boolean>): MatchResult | undefined {
  if (first === second) return first ? undefined : { kind: 'double-walkover' };
  return { kind: 'walkover', winner: first ? 0 : 1 };
}

/** For a match that is yet to be played. */
export function openingResult(state: TournamentState, seeds: Pair<number>): MatchResult {
  if (seeds[1] === NOBODY) return { kind: 'bye' };
  return walkoverUnless(mapPair(seeds, (seed) => isStillIn(state, seed))) ?? { kind: 'pending' };
}

export function byPoints(scores: Pair<number>): MatchResult {
  return { kind: 'played', scores, outcome: outcomeOf(scores), decidedBy: 'points' };
}

export function readScores(format: Format, typed: Pair<string>): Result<Pair<number>, ScoreProblem> {
  // A phone's keyboard may give wide digits, or a dash for a minus.
  const plain = mapPair(typed, (text) =>
    text
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .trim()
      .replace(/^[−–]/, '-'),
  );
  if (!plain.every((text) => /^[-+]?\d{1,4}$/.test(text))) return fail({ code: 'not-a-score' });
  const scores = mapPair(plain, Number);
  return format === 'knockout' && scores[0] === scores[1] ? fail({ code: 'level-scores' }) : ok(scores);
}

export function resultOfContest(state: TournamentState, seeds: Pair<number>, sides: Pair<Performance>): MatchResult {
  const scores = mapPair(sides, ({ points }) => points);
  const quitter = SIDES.find((side) => sides[side].gaveUp);
  if (quitter !== undefined && !isStillIn(state, seeds[quitter]))
    return { kind: 'walkover', winner: otherSide(quitter) };
  if (quitter !== undefined && sides[quitter].turnedUp)
    return { kind: 'played', scores, outcome: otherSide(quitter), decidedBy: 'resignation' };
  const walkover = walkoverUnless(mapPair(sides, ({ turnedUp }) => turnedUp));
  if (walkover) return walkover;

  const winner = SIDES.find((side) => sides[side].result === 'win');
  if (winner !== undefined || state.format === 'league')
    return { kind: 'played', scores, outcome: winner ?? 'tie', decidedBy: 'points' };
  const secondMover = SIDES.find((side) => sides[side].movedSecond);
  const higherSeed: Side = seeds[0] < seeds[1] ? 0 : 1;
  const decidedBy = secondMover === undefined ? 'seed' : 'second-move';
  return { kind: 'played', scores, outcome: secondMover ?? higherSeed, decidedBy };
}
