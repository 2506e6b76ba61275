// A tournament as it is stored: what its rules know, with its members, its contests and how far its messages have come.
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../core/calendar.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Flag } from '../../platform/db/schema.ts';
import { type Format, isOpen, type Match, matchesOf, type Player } from './rules/state.ts';

export const PLAYS = ['duel', 'game', 'in-person'] as const;
export const PACES = ['live', '1d', '3d'] as const;
export type Pace = (typeof PACES)[number];

export const LONGEST_NAME = 60;
export const RACKS_A_DUEL = 3;

/** For a stage of duels: how long it lasts, and how long before its end the players are reminded. */
export const STAGE_TIMES: Record<Pace, { stage: number; reminder: number }> = {
  live: { stage: 15 * MINUTE_MS, reminder: 5 * MINUTE_MS },
  '1d': { stage: DAY_MS, reminder: 6 * HOUR_MS },
  '3d': { stage: 3 * DAY_MS, reminder: DAY_MS },
};

/**
 * The ways to end with no winner. One that is `abandoned` was played in person, until the results stopped coming. One that
 * is `unseen` had a stage whose message could not be sent.
 */
export type Closing = 'cancelled' | 'lapsed' | 'abandoned' | 'unseen';

export interface TournamentRow {
  readonly id: string;
  readonly guildId: string;
  readonly organiserId: string;
  readonly at: number;
  /** Null once the organiser, who wrote it, has deleted their data. */
  readonly name: string | null;
  readonly format: Format;
  readonly play: (typeof PLAYS)[number];
  readonly pace: Pace;
  readonly stages: number | null;
  readonly tiles: TileSetKey;
  readonly phase: 'joining' | 'going' | 'over' | Closing;
  readonly hasThread: Flag;
  /** The last stage that has a message. One with nothing to play gets none. */
  readonly postedStage: number;
  /** What a knockout's next stage waits for, though every match is over. */
  readonly hold: 'dispute' | 'ruling' | null;
  /** Kept in step with the standings, so that `/stats` can count titles without reading every match. */
  readonly winnerId: string | null;
}

/** Until the start, `seed` is the order of joining. */
export interface StoredPlayer extends Player {
  readonly memberId: string;
}

export interface StoredMatch extends Match {
  /** False between its pairing and its start, which for a large stage are a moment apart. */
  readonly isStarted: boolean;
  readonly contestId: string | null;
  /** How often Wrong score was pressed. */
  readonly objections: number;
  /** How many messages have pinged about this match alone. Only the last keeps its button. */
  readonly calls: number;
}

export interface Tournament extends TournamentRow {
  readonly players: readonly StoredPlayer[];
  readonly matches: readonly StoredMatch[];
}

/** A match as a button or a post names it. */
export interface MatchName {
  readonly id: string;
  readonly stage: number;
  readonly slot: number;
}

export function isLive({ phase }: Pick<TournamentRow, 'phase'>): boolean {
  return phase === 'joining' || phase === 'going';
}

export function playerOf({ players }: Tournament, memberId: string): StoredPlayer | undefined {
  return players.find((player) => player.memberId === memberId);
}

export function openMatchOf(tournament: Tournament, memberId: string): StoredMatch | undefined {
  const player = playerOf(tournament, memberId);
  return player && matchesOf(tournament, player.seed).find(isOpen);
}

/** Empty for the second seed of a bye. */
export function memberOf({ players }: Tournament, seed: number): string {
  return players[seed - 1]?.memberId ?? '';
}

export function matchAt({ matches }: Tournament, { stage, slot }: Omit<MatchName, 'id'>): StoredMatch | undefined {
  return matches.find((match) => match.stage === stage && match.slot === slot);
}
