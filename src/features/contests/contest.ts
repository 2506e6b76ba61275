// A contest is a duel or a board game, as far as the two are alike: who is in it, and how far it has come.
import type { Level } from '../../core/engine/levels.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';

/** Each kind adds its name here, with the terms that it is played on. */
// biome-ignore lint/suspicious/noEmptyInterface: the kinds fill it
export interface TermsByKind {}

export type KindName = keyof TermsByKind;

export type Seat =
  /** A member is `committed` once they have seen tiles, and can then no longer back out. */
  | { readonly kind: 'member'; readonly memberId: string; readonly answer: 'none' | 'accepted' | 'committed' }
  | { readonly kind: 'open' }
  | { readonly kind: 'computer'; readonly level: Level };

/** The ways to end with no result. */
export type Closing = 'declined' | 'withdrawn' | 'lapsed' | 'cancelled';
export type Stage = 'invited' | 'going' | 'over' | Closing;

export type Unrated = 'practice' | 'not-a-pair' | 'not-played' | 'pair-limit' | 'removed';

export interface Contest<Name extends KindName = KindName> {
  readonly id: string;
  readonly guildId: string;
  readonly kind: Name;
  /** Who invited, and need not play. */
  readonly hostId: string;
  readonly at: number;
  readonly tiles: TileSetKey;
  readonly terms: TermsByKind[Name];
  readonly seats: readonly Seat[];
  readonly stage: Stage;
  /** Started by another feature, with no invitation. It counts toward no limit, and has no rematch. */
  readonly isArranged: boolean;
  /** Set with the result. */
  readonly unrated: Unrated | null;
  readonly rematchId: string | null;
}

/** How one seat did. */
export interface SeatResult {
  readonly result: 'win' | 'loss' | 'tie';
  readonly points: number;
  /** Whether the player did enough, by the kind's own measure, for this result to be rated. */
  readonly tookPart: boolean;
  /** Whether they made any move at all, if only to resign. */
  readonly turnedUp: boolean;
  /** By resigning, by running out of time, or by leaving. */
  readonly gaveUp: boolean;
  readonly bestWord: string | null;
  readonly bestPoints: number;
}

type Seated = Pick<Contest, 'seats'>;

export function memberAt({ seats }: Seated, seat: number): string | undefined {
  const taken = seats[seat];
  return taken?.kind === 'member' ? taken.memberId : undefined;
}

export function membersOf(contest: Seated, seats: Iterable<number> = contest.seats.keys()): string[] {
  return [...seats].flatMap((seat) => memberAt(contest, seat) ?? []);
}

export function seatOf(contest: Seated, memberId: string): number | undefined {
  return [...contest.seats.keys()].find((seat) => memberAt(contest, seat) === memberId);
}

export function isLive({ stage }: Pick<Contest, 'stage'>): boolean {
  return stage === 'invited' || stage === 'going';
}
