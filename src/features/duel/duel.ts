// The state of a duel between members, and what can be read from it.
import type { Level } from '../../core/engine/levels.ts';
import { mapPair, type Outcome, otherSide, outcomeOf, type Pair, SIDES, type Side } from '../../core/pairs.ts';
import type { Tile, TileSetKey } from '../../core/tiles/tile-sets.ts';
import { earned, type RackPlay } from '../racks/index.ts';

export const MAX_ROUNDS = 5;

export type Seat =
  | { readonly kind: 'member'; readonly member: string }
  | { readonly kind: 'open' }
  | { readonly kind: 'bot'; readonly level: Level };

export interface DuelPlay extends RackPlay {
  /** Null until it is judged. */
  readonly valid: boolean | null;
}

export interface Round {
  readonly rack: readonly Tile[];
  readonly dealtAt: number;
  readonly plays: Pair<DuelPlay | null>;
  readonly revealed: boolean;
  readonly best: RackPlay | null;
}

/** How far a player has come in their own time. */
export interface Solo {
  /** How many racks are behind them. */
  readonly done: number;
  /** Set while the next one is open. */
  readonly dueAt: number | null;
}

export interface Terms {
  readonly tiles: TileSetKey;
  /** The member who typed the command, who need not play. */
  readonly host: string;
  readonly seats: Pair<Seat>;
  readonly roundCount: number;
}

/**
 * A live duel goes invited → playing ⇄ between → finished. From `invited` or `between` it may go `apart`, where each
 * plays in their own time. An invitation may instead be declined or withdrawn, or lapse; it is void if no rack can be dealt.
 */
export type Phase =
  | {
      readonly phase: 'invited';
      readonly ready: Pair<boolean>;
      readonly solo: Pair<Solo>;
      readonly liveUntil: number;
      readonly dueAt: number;
    }
  | { readonly phase: 'playing'; readonly dueAt: number }
  | { readonly phase: 'between'; readonly ready: Pair<boolean>; readonly dueAt: number }
  | { readonly phase: 'apart'; readonly solo: Pair<Solo>; readonly reminded: boolean; readonly dueAt: number }
  | { readonly phase: 'finished'; readonly forfeit: Side | null; readonly rematched: boolean }
  | { readonly phase: 'declined' | 'withdrawn' | 'lapsed' | 'void'; readonly rematched: boolean };

export type Duel = Terms & { readonly rounds: readonly Round[] } & Phase;
export type DuelIn<Name extends Phase['phase']> = Extract<Duel, { phase: Name }>;

export function memberAt({ seats }: Pick<Terms, 'seats'>, side: Side): string | undefined {
  const seat = seats[side];
  return seat.kind === 'member' ? seat.member : undefined;
}

export function membersOf(duel: Pick<Terms, 'seats'>, sides: readonly Side[] = SIDES): string[] {
  return sides.flatMap((side) => memberAt(duel, side) ?? []);
}

export function sideOf(duel: Duel, member: string): Side | undefined {
  return SIDES.find((side) => memberAt(duel, side) === member);
}

export function totalsOf(duel: Duel): Pair<number> {
  return mapPair(SIDES, (side) => duel.rounds.reduce((sum, round) => sum + earned(round.plays[side]), 0));
}

export function duelOutcome(duel: Duel): Outcome {
  return duel.phase === 'finished' && duel.forfeit !== null ? otherSide(duel.forfeit) : outcomeOf(totalsOf(duel));
}

export function playsOf(duel: Duel, side: Side): DuelPlay[] {
  return duel.rounds.flatMap((round) => round.plays[side] ?? []);
}

/** A side's highest play, or if none counted its last. */
export function topPlayOf(duel: Duel, side: Side): DuelPlay | undefined {
  return playsOf(duel, side)
    .reverse()
    .sort((a, b) => earned(b) - earned(a))[0];
}

/** The sides that the duel is waiting for. */
export function awaited(duel: Duel): Side[] {
  if (duel.phase === 'invited' || duel.phase === 'between') return SIDES.filter((side) => !duel.ready[side]);
  if (duel.phase === 'apart') return SIDES.filter((side) => duel.solo[side].done < duel.roundCount);
  return duel.phase === 'playing'
    ? SIDES.filter((side) => memberAt(duel, side) && !duel.rounds.at(-1)?.plays[side])
    : [];
}

/** The rack on which a side's clock runs. */
export function openRackOf(duel: Duel, side: Side): { index: number; dueAt: number } | undefined {
  if (duel.phase === 'playing')
    return awaited(duel).includes(side) ? { index: duel.rounds.length - 1, dueAt: duel.dueAt } : undefined;
  const solo = 'solo' in duel ? duel.solo[side] : undefined;
  return solo?.dueAt ? { index: solo.done, dueAt: solo.dueAt } : undefined;
}

/** Nobody sees a rack before their own clock starts. */
export function hasSeen(duel: Duel, side: Side | undefined, index: number): boolean {
  const round = duel.rounds[index];
  if (round?.revealed || duel.phase === 'playing') return true;
  if (side === undefined) return false;
  return (
    Boolean(round?.plays[side]) ||
    ('solo' in duel && (index < duel.solo[side].done || index === openRackOf(duel, side)?.index))
  );
}

/** A play's name in disputes. */
export function playKey(index: number, side: Side): string {
  return `${index}.${side}`;
}

export function withVerdict(duel: Duel, key: string, valid: boolean): Duel {
  const judge = (round: Round, index: number): Round => ({
    ...round,
    plays: mapPair(round.plays, (play, side) => (play && playKey(index, side) === key ? { ...play, valid } : play)),
  });
  return { ...duel, rounds: duel.rounds.map(judge) };
}
