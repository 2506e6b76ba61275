// A knockout: who meets whom, and who goes on.
import type { Pair } from '../../../core/pairs.ts';
import { type Match, matchesIn, NOBODY, type TournamentState, winnerSideOf } from './state.ts';

export function bracketDepth(playerCount: number): number {
  return Math.ceil(Math.log2(playerCount));
}

/** From the top of the bracket down. Each seed meets the weakest one left, so 1 and 2 are in opposite halves. */
function seedLines(depth: number): number[] {
  return depth === 0 ? [1] : seedLines(depth - 1).flatMap((seed) => [seed, 2 ** depth + 1 - seed]);
}

function inTwos<Item>(items: readonly Item[]): Pair<Item>[] {
  return Array.from({ length: items.length / 2 }, (_, slot) => [items[2 * slot], items[2 * slot + 1]] as Pair<Item>);
}

/** By the result as it is now. `NOBODY` while the match is open, and once it is void. */
export function goesOn(match: Match): number {
  if (match.result.kind === 'double-walkover') return Math.min(...match.seeds);
  const side = winnerSideOf(match);
  return side === undefined ? NOBODY : match.seeds[side];
}

/** A stage's pairs, as far as the stage before it has decided them. */
export function bracketPairs(state: TournamentState, stage: number): Pair<number>[] {
  const count = state.players.length;
  if (stage === 1) return inTwos(seedLines(bracketDepth(count)).map((seed) => (seed > count ? NOBODY : seed)));
  const before = matchesIn(state, stage - 1);
  return inTwos(before.length > 0 ? before.map(goesOn) : Array(2 ** (bracketDepth(count) - stage + 1)).fill(NOBODY));
}

/** Where a match's winner plays next, once that stage is paired. */
export function nextMatchOf<M extends Match>(
  state: { readonly matches: readonly M[] },
  { stage, slot }: Match,
): M | undefined {
  return matchesIn(state, stage + 1)[slot >> 1];
}

/** Whether the result has changed since someone went on from it. */
export function isOutOfStep(state: TournamentState, match: Match): boolean {
  const next = state.format === 'knockout' && nextMatchOf(state, match);
  return Boolean(next && !next.seeds.includes(goesOn(match)));
}
