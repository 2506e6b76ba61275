import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { FeatureName, Flag } from '../../platform/db/schema.ts';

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
  /** The moderators' role, if this case's notice pings it. */
  pingedRoleId: string | null;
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

/** A reason from /dispute, which waits for the form of Appeal. */
export interface AppealDraft {
  memberId: string;
  rulingNumber: number;
  reason: string;
}

/** An import that waits for its confirmation. */
export interface ImportRow {
  id: string;
  guildId: string;
  memberId: string;
  /** JSON: the file's rulings, and how it was read. */
  rulings: string;
  /** The number of the server's last ruling when the preview was made. */
  lastRuling: number;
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
      /** Who disputed a word while its case was open. */
      caseJoins: { caseId: string; memberId: string; at: number };
      appealDrafts: AppealDraft;
      imports: ImportRow;
    };
  }
}
