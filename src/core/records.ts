// The shapes of what a server keeps. Storage reads them and views word them, without knowing of each other.
import type { Day } from './calendar.ts';
import type { Duel } from './duel.ts';
import type { RackPlay } from './rack.ts';
import type { Tile, TileSetKey } from './tiles/tile-sets.ts';
import type { Pair } from './word-duel.ts';

export interface Person {
  /** Null once they have deleted their data. */
  readonly userId: string | null;
  /** Null too for someone who was invited and has not answered. */
  readonly name: string | null;
}

export interface Settings {
  readonly tiles: TileSetKey;
  readonly moderatorRoleId: string | null;
  readonly timeZone: string;
  readonly casesChannelId: string | null;
}

export const DEFAULT_SETTINGS: Settings = { tiles: 'en', moderatorRoleId: null, timeZone: 'UTC', casesChannelId: null };

export const MAX_REASON_LENGTH = 500;
export const MAX_OPEN_CASES = 3;

export type Decision = 'allow' | 'reject';

export interface Ruling {
  readonly number: number;
  readonly tiles: TileSetKey;
  readonly word: string;
  /** A removal is an entry in the history, like a ruling. */
  readonly verdict: Decision | 'remove';
  readonly reason: string | null;
  readonly by: Person;
  readonly at: number;
  readonly caseNumber: number | null;
}

export interface Case {
  readonly id: string;
  readonly guildId: string;
  readonly number: number;
  readonly tiles: TileSetKey;
  readonly word: string;
  readonly reason: string | null;
  readonly by: Person;
  readonly at: number;
  /** Null while the case is open. */
  readonly rulingNumber: number | null;
}

/** Where a public message is. */
export interface Place {
  readonly guildId: string;
  readonly channelId: string;
  readonly messageId: string | null;
}

export type Unrated = 'practice' | 'no-word' | 'pair-limit';

export interface RatingChange {
  readonly before: number;
  readonly change: number;
}

export interface DuelRecord {
  readonly id: string;
  readonly duel: Duel;
  /** By member id. */
  readonly people: ReadonlyMap<string, Person>;
  /** Undefined until the duel is finished. */
  readonly rating: Pair<RatingChange> | Unrated | undefined;
}

export interface Standing {
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface Stats {
  /** Undefined without a rated duel. */
  readonly standing: Standing | undefined;
  readonly winStreak: number;
  readonly dailyStreak: number;
  readonly best: { readonly word: string; readonly points: number; readonly tiles: TileSetKey } | undefined;
}

export interface DailyRack {
  readonly day: Day;
  readonly tiles: TileSetKey;
  readonly rack: readonly Tile[];
}

export interface DailyPlay {
  readonly id: string;
  readonly guildId: string;
  readonly day: Day;
  readonly memberId: string;
  readonly by: Person;
  /** Null once the round is over. */
  readonly dueAt: number | null;
  readonly play: RackPlay | null;
  readonly valid: boolean;
  readonly points: number;
  /** Days in a row with a word played, up to this one. */
  readonly streak: number;
  readonly shared: boolean;
}

export interface DailyRecord {
  readonly rack: DailyRack;
  readonly own: DailyPlay;
  readonly standings: readonly DailyPlay[];
  readonly rank: number;
  readonly yesterday:
    | { readonly rack: DailyRack; readonly plays: readonly DailyPlay[]; readonly best: RackPlay | null }
    | undefined;
}

export interface Page<Item> {
  /** From 0. */
  readonly index: number;
  readonly size: number;
  readonly items: readonly Item[];
  readonly hasNext: boolean;
}

/** Why a duel that its own rules allow cannot start. */
export type DuelClash =
  | { readonly code: 'already-playing' | 'opponent-playing' | 'opponent-gone' }
  | { readonly code: 'invitation-out'; readonly duelId: string };

export type CaseProblem =
  | { readonly code: 'already-ruled'; readonly ruling: Ruling }
  | { readonly code: 'case-open'; readonly case: Case; readonly place: Place | undefined }
  | { readonly code: 'too-many-cases'; readonly cases: readonly Case[] };

export type RulingProblem = { readonly code: 'case-closed' | 'own-duel' | 'no-ruling' };

export type DailyProblem = { readonly code: 'daily-over' | 'already-shared' };
