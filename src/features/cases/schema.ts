import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { FeatureName, Flag } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';

export interface CaseRow {
  id: string;
  guildId: string;
  number: number;
  tiles: TileSetKey;
  word: string;
  reason: string | null;
  /** The asker. */
  memberId: string;
  at: number;
  /** Null while the case is open. */
  ending: 'ruled' | 'withdrawn' | 'lapsed' | null;
  rulingNumber: number | null;
  /** The number of the ruling that it appeals. */
  appealOf: number | null;
  /** Until then, only those who have a part in it and moderators see the word. */
  hiddenUntil: number;
}

export interface EvidenceRow {
  guildId: string;
  number: number;
  caseId: string;
  memberId: string;
  reason: string | null;
  at: number;
}

/** A revealed play. One that nobody disputes is dropped after a day. */
export interface JudgedPlay {
  /** The post that shows it. */
  sourceId: string;
  /** Tells it from the source's other plays, in a way that only its game knows. */
  key: string;
  game: FeatureName;
  guildId: string;
  tiles: TileSetKey;
  word: string;
  /** Null for the bot's. */
  memberId: string | null;
  /** What it scores if it is valid. */
  points: number;
  valid: Flag;
  dealtAt: number;
  revealedAt: number;
  hiddenUntil: number;
  /** `open` while it waits for a case, and `ruled` once it follows the rulings on its word. */
  dispute: 'none' | 'open' | 'ruled';
  disputedBy: string | null;
  caseId: string | null;
}

/** What a game whose plays can be disputed has to tell, so that cases need know no game. */
export interface Plays {
  /** The members who play the rack that this play is from. */
  playersOf(services: Services, play: JudgedPlay): Promise<readonly string[]>;
  /** Whether the winner would change if these plays, all of one source, went the other way. */
  wouldTurn(services: Services, plays: readonly [JudgedPlay, ...JudgedPlay[]]): Promise<boolean>;
  /** Brings the result, the ratings and the tables in line with the play's `valid`. */
  rescore(change: Change, play: JudgedPlay): Promise<void>;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    readonly plays?: Plays;
  }
}

declare module '../../platform/db/schema.ts' {
  interface Settings {
    casesChannelId?: string | null;
  }
  interface Declared {
    cases: {
      cases: CaseRow;
      evidence: EvidenceRow;
      judgedPlays: JudgedPlay;
      /** An import that waits for its confirmation. */
      imports: { id: string; guildId: string; memberId: string; rulings: string };
    };
  }
}
