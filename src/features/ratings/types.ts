import type { Day } from '../../core/calendar.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { FeatureName, Flag } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import type { Text } from '../../platform/text/catalogue.ts';

/** One member's part in one duel, game, daily or round, from its invitation to its result. */
export interface Entry {
  /** What was played, and the post that shows it. */
  sourceId: string;
  memberId: string;
  guildId: string;
  game: FeatureName;
  at: number;
  /** `left` is for someone who has resigned from a game that goes on. */
  stage: 'invited' | 'going' | 'left' | 'over' | 'void';
  /** Whether it waits for this member's move. */
  waiting: Flag;
  /** Set where two members play each other. */
  opponentId: string | null;
  result: 'win' | 'loss' | 'tie' | null;
  points: number;
  /** The day that it counts for in the tables. Null if it does not count. */
  day: Day | null;
  ratingBefore: number | null;
  ratingChange: number;
  /** Which of the member's rated results of this game it was, from 1. */
  ratedNumber: number | null;
  tiles: TileSetKey | null;
  bestWord: string | null;
  bestPoints: number;
}

export interface Tally {
  /** What the table ranks by: points, wins, or over all time the rating less the one that everyone starts with. */
  score: number;
  played: number;
  wins: number;
  losses: number;
  ties: number;
}

/** The sum of a member's entries in one period, kept as they change, so that a table never reads the past. */
export interface StandingRow extends Tally {
  memberId: string;
  game: FeatureName;
  /** "all", a month as YYYY-MM, or a week as its Monday. */
  period: string;
  guildId: string;
  /** 0 once the member has deleted their data. */
  listed: Flag;
}

export interface VoidRow {
  guildId: string;
  number: number;
  sourceId: string;
  memberId: string;
  reason: string | null;
  at: number;
}

/** How a contest reads in a list: a line for a choice or a heading, and details that give nothing secret away. */
export interface Listing {
  readonly title: Text;
  readonly details: Text;
}

/** For the games that `/history` lists and `/ruling void` can cancel. */
export interface HistoryHooks {
  listingOf(services: Services, guildId: string, sourceId: string): Promise<Listing>;
  onVoided(change: Change, sourceId: string): Promise<void>;
}

/** What a game with a table has to tell, so that tables, history and stats need know no game. */
export interface LeaderboardHooks {
  /** Its value of `/leaderboard of`. */
  readonly table: string;
  readonly name: Text;
  readonly ranking: 'rating' | 'points';
  /** What `/stats` says besides the rating and the record. */
  statsOf?(services: Services, member: { id: string; guildId: string }): Promise<Text | undefined>;
  readonly history?: HistoryHooks;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    readonly leaderboard?: LeaderboardHooks;
    /** How many titles a member has won, for `/stats`. */
    titlesOf?(services: Services, memberId: string): Promise<number>;
  }
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    ratings: { entries: Entry; standings: StandingRow; voids: VoidRow };
  }
}
