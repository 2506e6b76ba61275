// What the rules know of a tournament. A player is their seed, from 1 for the strongest.
import type { Pair, Side, WinningSide } from '../../../core/pairs.ts';

export const FORMATS = ['knockout', 'league'] as const;
export type Format = (typeof FORMATS)[number];

export const [FEWEST_PLAYERS, MOST_PLAYERS] = [3, 64];

/** The second seed of a bye. */
export const NOBODY = 0;

export type Withdrawal = 'left' | 'removed' | 'absent';

export interface Player {
  readonly seed: number;
  readonly withdrawn: Withdrawal | null;
}

export type MatchResult =
  /** The `objector` has said that a reported score was wrong. */
  | { readonly kind: 'pending'; readonly objector?: Side }
  | { readonly kind: 'reported'; readonly scores: Pair<number>; readonly by: Side }
  | {
      readonly kind: 'played';
      readonly scores: Pair<number>;
      readonly outcome: WinningSide;
      readonly decidedBy: 'points' | 'resignation' | 'seed' | 'second-move';
    }
  | { readonly kind: 'walkover'; readonly winner: Side }
  | { readonly kind: 'bye' | 'double-walkover' | 'void' };

export interface Match {
  /** From 1. */
  readonly stage: number;
  /** From 0. In a knockout, the winners of slots 0 and 1 meet in the next stage's slot 0, and so on. */
  readonly slot: number;
  readonly seeds: Pair<number>;
  readonly result: MatchResult;
}

export interface TournamentState {
  readonly format: Format;
  /** How many stages the organiser of a league asked for. */
  readonly stages: number | null;
  /** By seed. */
  readonly players: readonly Player[];
  /** By stage and slot. */
  readonly matches: readonly Match[];
}

export function isOpen({ result }: Match): boolean {
  return result.kind === 'pending' || result.kind === 'reported';
}

/** 0 until the first stage is paired. */
export function lastStageOf({ matches }: TournamentState): number {
  return matches.at(-1)?.stage ?? 0;
}

export function matchesIn<M extends Match>({ matches }: { readonly matches: readonly M[] }, stage: number): M[] {
  return matches.filter((match) => match.stage === stage);
}

export function matchesOf<M extends Match>({ matches }: { readonly matches: readonly M[] }, seed: number): M[] {
  return matches.filter(({ seeds }) => seeds.includes(seed));
}

export function sideOf({ seeds }: Match, seed: number): Side {
  return seeds[0] === seed ? 0 : 1;
}

export function isStillIn({ players }: TournamentState, seed: number): boolean {
  return players[seed - 1]?.withdrawn === null;
}

/** Undefined for a tie, and where there is no result or it counts for neither. */
export function winnerSideOf({ result }: Match): Side | undefined {
  if (result.kind === 'played') return result.outcome === 'tie' ? undefined : result.outcome;
  if (result.kind === 'walkover') return result.winner;
  return result.kind === 'bye' ? 0 : undefined;
}
