// The state of a duel between members, and what can be read from it. Databases store it as JSON.

import type { Level } from './opponent.ts';
import type { RackPlay } from './rack.ts';
import { wordOf } from './tiles/notation.ts';
import type { Tile, TileSetKey } from './tiles/tile-sets.ts';
import { mapPair, type Outcome, outcomeOf, type Pair, SIDES, type Side } from './word-duel.ts';

export const MAX_ROUNDS = 5;

export type Seat =
  | { readonly kind: 'member'; readonly member: string }
  | { readonly kind: 'open' }
  | { readonly kind: 'bot'; readonly level: Level };

export interface DuelPlay extends RackPlay {
  /** Null while the word is sealed. */
  readonly valid: boolean | null;
  readonly disputed: boolean;
}

export interface Round {
  readonly rack: readonly Tile[];
  readonly plays: Pair<DuelPlay | null>;
  readonly revealed: boolean;
  readonly best: RackPlay | null;
}

/**
 * invited → playing ⇄ between → finished. An invitation may instead be declined or withdrawn, or lapse;
 * it is void if the word list no longer gives a rack.
 */
export type Phase = 'invited' | 'playing' | 'between' | 'finished' | 'declined' | 'withdrawn' | 'lapsed' | 'void';

export const LIVE_PHASES: readonly Phase[] = ['invited', 'playing', 'between'];

export interface Duel {
  readonly tiles: TileSetKey;
  /** The member who typed the command, who need not play. */
  readonly host: string;
  readonly seats: Pair<Seat>;
  readonly roundCount: number;
  readonly phase: Phase;
  /** Who has accepted the invitation, or asked for the next rack. */
  readonly ready: Pair<boolean>;
  readonly rounds: readonly Round[];
  /** When the phase times out. For a finished duel: when disputes close. */
  readonly dueAt: number | null;
  readonly rematched: boolean;
}

export function membersOf({ seats }: Pick<Duel, 'seats'>): string[] {
  return seats.flatMap((seat) => (seat.kind === 'member' ? [seat.member] : []));
}

export function sideOf(duel: Duel, member: string): Side | undefined {
  return SIDES.find((side) => {
    const seat = duel.seats[side];
    return seat.kind === 'member' && seat.member === member;
  });
}

export function earned(play: DuelPlay | null): number {
  return play?.valid ? play.points : 0;
}

export function totalsOf(duel: Duel): Pair<number> {
  return mapPair(SIDES, (side) => duel.rounds.reduce((sum, round) => sum + earned(round.plays[side]), 0));
}

export function duelOutcome(duel: Duel): Outcome {
  return outcomeOf(totalsOf(duel));
}

export function playsOf(duel: Duel, side: Side): DuelPlay[] {
  return duel.rounds.flatMap((round) => round.plays[side] ?? []);
}

/** The side's latest word that was not valid and has not been disputed. */
export function disputableWord(duel: Duel, side: Side): string | undefined {
  const play = playsOf(duel, side).findLast(({ valid, disputed }) => valid === false && !disputed);
  return play && wordOf(play.tiles);
}

export function takesDisputes(duel: Duel): boolean {
  const showsReveal = duel.phase === 'between' || (duel.phase === 'finished' && duel.dueAt !== null);
  return showsReveal && SIDES.some((side) => disputableWord(duel, side));
}

/** The sides that the duel is waiting for. */
export function awaited(duel: Duel): Side[] {
  if (duel.phase === 'invited' || duel.phase === 'between') return SIDES.filter((side) => !duel.ready[side]);
  if (duel.phase !== 'playing') return [];
  return SIDES.filter((side) => duel.seats[side].kind === 'member' && !duel.rounds.at(-1)?.plays[side]);
}
