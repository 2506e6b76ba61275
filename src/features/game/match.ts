// A match is a game on a board with all that surrounds it here: who plays, how fast, and where.
import type { ChallengeRule, Game } from '../../core/board/game.ts';
import { summarise } from '../../core/board/game-summary.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/calendar.ts';
import type { Level } from '../../core/engine/levels.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Destination } from '../../platform/posts/post.ts';

export const INVITATION_MS = 48 * HOUR_MS;
export const PACES = ['3d', '1d', '5m'] as const;
export type Pace = (typeof PACES)[number];

/** The time for a turn, and how long before its end the player is reminded. */
export const TIMES: Record<Pace, { turn: number; reminder?: number }> = {
  '3d': { turn: 3 * DAY_MS, reminder: DAY_MS },
  '1d': { turn: DAY_MS, reminder: 6 * HOUR_MS },
  '5m': { turn: 5 * MINUTE_MS },
};

export type Seat = { readonly member: string } | { readonly level: Level };

export interface Terms {
  readonly tiles: TileSetKey;
  readonly host: string;
  /** In the order of play, once that is drawn. */
  readonly seats: readonly Seat[];
  readonly pace: Pace;
  readonly challenge: ChallengeRule;
}

/** The messages that show the turn: `/game show` may add to the first. */
export interface TurnMessages {
  readonly first: number;
  readonly last: number;
  /** The first of the events that they tell of. */
  readonly fromEvent: number;
  /** The seats that the first of them pings. */
  readonly pings: readonly number[];
  /** Where new turns go, and where they go instead if that place is gone. */
  readonly home: Destination;
  readonly spare: Destination;
}

interface Begun {
  readonly game: Game;
  readonly startedAt: number;
  readonly messages: TurnMessages;
}

export type Phase =
  | { readonly phase: 'invited'; readonly accepted: readonly string[]; readonly dueAt: number }
  /** Everyone has accepted, and the thread is being made. */
  | { readonly phase: 'starting'; readonly place: Destination }
  | (Begun & {
      readonly phase: 'playing';
      readonly dueAt: number;
      readonly reminded: boolean;
      /** The last play's words that were not valid when it was made, since a ruling counts only from the next play on. */
      readonly phonies: readonly string[];
    })
  | (Begun & { readonly phase: 'over'; readonly rematched: boolean })
  | { readonly phase: 'declined' | 'withdrawn' | 'lapsed' };

export type Match = Terms & Phase;
export type MatchIn<Name extends Phase['phase']> = Extract<Match, { phase: Name }>;

export function enter<Next extends Phase>({ tiles, host, seats, pace, challenge }: Terms, phase: Next): Terms & Next {
  return { tiles, host, seats, pace, challenge, ...phase };
}

export function memberAt({ seats }: Pick<Terms, 'seats'>, seat: number): string | undefined {
  const taken = seats[seat];
  return taken && 'member' in taken ? taken.member : undefined;
}

export function membersOf(match: Pick<Terms, 'seats'>, seats: Iterable<number> = match.seats.keys()): string[] {
  return [...seats].flatMap((seat) => memberAt(match, seat) ?? []);
}

/** -1 for someone who does not play. */
export function seatOf(match: Match, member: string): number {
  return match.seats.findIndex((_, seat) => memberAt(match, seat) === member);
}

/** With three or four players, a game goes on without those who have resigned. */
export function hasLeft(match: Match, member: string): boolean {
  return match.phase === 'playing' && summarise(match.game).resigned.includes(seatOf(match, member));
}

/** The members whom the match is waiting for. */
export function awaited(match: Match): string[] {
  if (match.phase === 'invited') return membersOf(match).filter((member) => !match.accepted.includes(member));
  return match.phase === 'playing' ? membersOf(match, [summarise(match.game).toMove]) : [];
}

export function whyUnrated({ seats, game }: MatchIn<'over'>): 'not-a-pair' | 'too-short' | undefined {
  if (seats.length > 2 || membersOf({ seats }).length < 2) return 'not-a-pair';
  const hasMoved = (seat: number): boolean =>
    game.events.some(
      (event) =>
        event.player === seat &&
        (event.kind === 'play' || event.kind === 'exchange' || (event.kind === 'pass' && !event.timedOut)),
    );
  return hasMoved(0) && hasMoved(1) ? undefined : 'too-short';
}
