// What a tournament does next, from its players and matches alone.
import type { Pair } from '../../../core/pairs.ts';
import { bracketDepth, bracketPairs, goesOn } from './bracket.ts';
import { openingResult } from './results.ts';
import { roundRobinPairs, roundRobinStages } from './round-robin.ts';
import {
  isOpen,
  isStillIn,
  lastStageOf,
  type Match,
  matchesOf,
  NOBODY,
  sideOf,
  type TournamentState,
} from './state.ts';
import { swissPairs } from './swiss.ts';
import { standingsOf } from './table.ts';

export const MOST_WHO_ALL_MEET = 16;
const USUAL_SWISS_STAGES = 7;

export type Step =
  | { readonly kind: 'wait' }
  | { readonly kind: 'withdraw'; readonly seeds: readonly number[] }
  | { readonly kind: 'pair'; readonly matches: readonly Match[] }
  /** The winner is `NOBODY` if the final is void. */
  | { readonly kind: 'end'; readonly winner: number };

export function stageCountOf({ format, stages, players: { length } }: TournamentState): number {
  if (format === 'knockout') return bracketDepth(length);
  return Math.min(stages ?? (length > MOST_WHO_ALL_MEET ? USUAL_SWISS_STAGES : length), roundRobinStages(length));
}

function pairsFor(state: TournamentState, stage: number): Pair<number>[] {
  if (state.format === 'knockout') return bracketPairs(state, stage);
  // With no more stages than half the players, there is always a way to pair them all afresh.
  const isSwiss = 2 * stageCountOf(state) <= state.players.length;
  return (isSwiss ? swissPairs(state) : roundRobinPairs(state.players.length, stage))
    .filter((seeds) => seeds.some((seed) => isStillIn(state, seed)))
    .sort((a, b) => Number(a[1] === NOBODY) - Number(b[1] === NOBODY));
}

/** A bye in between excuses nothing. */
function hasMissedTwo(state: TournamentState, seed: number): boolean {
  const missed = (match: Match): boolean =>
    match.result.kind === 'double-walkover' ||
    (match.result.kind === 'walkover' && match.result.winner !== sideOf(match, seed));
  const due = matchesOf(state, seed).filter(({ result }) => result.kind !== 'bye');
  return due.slice(-2).filter(missed).length === 2;
}

/** Of a tournament that has been played out. */
export function winnerOf(state: TournamentState): number {
  return state.format === 'knockout' ? goesOn(state.matches.at(-1) as Match) : (standingsOf(state)[0]?.seed ?? NOBODY);
}

export function nextStep(state: TournamentState): Step {
  if (state.matches.some(isOpen)) return { kind: 'wait' };
  const stage = lastStageOf(state) + 1;
  if (stage > stageCountOf(state)) return { kind: 'end', winner: winnerOf(state) };
  const absent = state.players.filter(({ seed, withdrawn }) => !withdrawn && hasMissedTwo(state, seed));
  if (absent.length > 0) return { kind: 'withdraw', seeds: absent.map(({ seed }) => seed) };
  const matches = pairsFor(state, stage).map((seeds, slot) => ({
    stage,
    slot,
    seeds,
    result: openingResult(state, seeds),
  }));
  return matches.length > 0 ? { kind: 'pair', matches } : { kind: 'end', winner: winnerOf(state) };
}
