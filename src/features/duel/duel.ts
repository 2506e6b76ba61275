// The state of a duel's play, and what can be read from it. Who plays is in its contest, and its clocks are the scheduler's.
import { mapPair, otherSide, outcomeOf, type Pair, SIDES, type Side, type WinningSide } from '../../core/pairs.ts';
import { type Attempt, earned, type JudgedWord, type Rack } from '../racks/index.ts';

export const DEFAULT_RACKS = 3;
export const MAX_RACKS = 5;

export interface DuelTerms {
  readonly rackCount: number;
  /** For an arranged duel: the time for all its racks, and how many more a tie may get. */
  readonly timeMs?: number;
  readonly tieBreaks?: number;
}

declare module '../contests/contest.ts' {
  interface TermsByKind {
    duel: DuelTerms;
  }
}

export interface DuelRack {
  readonly rack: Rack;
  readonly attempts: Pair<Attempt>;
  /** Of each sealed word: as its player was told, and from the reveal on as it was judged. */
  readonly valid: Pair<boolean>;
  readonly revealed: boolean;
}

/** How far a player has come in their own time. */
export interface Progress {
  /** How many racks they have finished. */
  readonly done: number;
  /** Whether the next one is open, with its clock running. */
  readonly isOpen: boolean;
}

/**
 * A duel is `early` until it is accepted. It then goes live ⇄ between → finished, or on in each one's `own-time`.
 * `overtime` is for the racks that were open when that time ended.
 */
export type Phase =
  | { readonly phase: 'early' | 'own-time' | 'overtime'; readonly progress: Pair<Progress> }
  | { readonly phase: 'live' }
  | { readonly phase: 'between'; readonly ready: Pair<boolean> }
  | { readonly phase: 'finished'; readonly forfeit: Side | null }
  | { readonly phase: 'closed' };

interface Basics {
  /** It grows with each tie-break. */
  readonly rackCount: number;
  readonly tieBreaksLeft: number;
  readonly computer: Side | null;
  readonly racks: readonly DuelRack[];
  /** Who has pressed anything that shows or plays a rack. */
  readonly turnedUp: Pair<boolean>;
  /** Set if it began before its first rack was dealt. */
  readonly beganAt?: number;
}

export type Duel = Basics & Phase;

/** The moment whose word list the duel keeps. */
export function listFixedAt({ beganAt, racks }: Duel): number | undefined {
  return beganAt ?? racks[0]?.rack.dealtAt;
}

export function wordAt({ attempts, valid }: DuelRack, side: Side): JudgedWord | null {
  const { sealed } = attempts[side];
  return sealed && { ...sealed, valid: valid[side] };
}

export function revealedRacks({ racks }: Duel): DuelRack[] {
  return racks.filter(({ revealed }) => revealed);
}

export function totalsOf(duel: Duel): Pair<number> {
  return mapPair(SIDES, (side) => revealedRacks(duel).reduce((sum, rack) => sum + earned(wordAt(rack, side)), 0));
}

export function duelOutcome(duel: Duel): WinningSide {
  return duel.phase === 'finished' && duel.forfeit !== null ? otherSide(duel.forfeit) : outcomeOf(totalsOf(duel));
}

/** The highest of a side's revealed words that are valid. */
export function topWordOf(duel: Duel, side: Side): JudgedWord | undefined {
  const words = revealedRacks(duel).flatMap((rack) => wordAt(rack, side) ?? []);
  return words.filter(({ valid }) => valid).sort((a, b) => b.points - a.points)[0];
}

/** The sides that have something left to do. */
export function awaited(duel: Duel): Side[] {
  if (duel.phase === 'between') return SIDES.filter((side) => !duel.ready[side]);
  if (duel.phase === 'overtime') return SIDES.filter((side) => duel.progress[side].isOpen);
  if ('progress' in duel) return SIDES.filter((side) => duel.progress[side].done < duel.rackCount);
  return duel.phase === 'live'
    ? SIDES.filter((side) => side !== duel.computer && !duel.racks.at(-1)?.attempts[side].sealed)
    : [];
}

/** The index of the rack that a side may play now. */
export function openRackOf(duel: Duel, side: Side): number | undefined {
  if (duel.phase === 'live') return awaited(duel).includes(side) ? duel.racks.length - 1 : undefined;
  return 'progress' in duel && duel.progress[side].isOpen ? duel.progress[side].done : undefined;
}

/** Nobody sees a rack before their own clock starts. */
export function hasSeen(duel: Duel, side: Side | undefined, index: number): boolean {
  const rack = duel.racks[index];
  if (rack?.revealed || duel.phase === 'live') return true;
  if (side === undefined) return false;
  const isDone = 'progress' in duel && index < duel.progress[side].done;
  return Boolean(rack?.attempts[side].sealed) || isDone || index === openRackOf(duel, side);
}

/** A play's name in disputes. */
export function playKey(index: number, side: Side): string {
  return `${index}.${side}`;
}

export function withVerdict(duel: Duel, key: string, valid: boolean): Duel {
  const judge = (rack: DuelRack, index: number): DuelRack => ({
    ...rack,
    valid: mapPair(rack.valid, (was, side) => (playKey(index, side) === key ? valid : was)),
  });
  return { ...duel, racks: duel.racks.map(judge) };
}
