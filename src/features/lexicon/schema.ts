import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Flag } from '../../platform/db/schema.ts';

export type Decision = 'allow' | 'reject';

export interface RulingRow {
  guildId: string;
  number: number;
  tiles: TileSetKey;
  word: string;
  /** A removal is an entry in the history, like a ruling. */
  verdict: Decision | 'remove';
  reason: string | null;
  memberId: string;
  at: number;
  caseNumber: number | null;
  inForce: Flag;
}

export interface UploadRow {
  id: string;
  guildId: string;
  tiles: TileSetKey;
  name: string;
  wordCount: number;
  memberId: string;
  at: number;
  graph: Uint8Array;
}

/** The newest change says which list is in use: an upload, or with null the built-in one. */
export interface ListChange {
  guildId: string;
  tiles: TileSetKey;
  number: number;
  uploadId: string | null;
  memberId: string;
  at: number;
}

declare module '../../platform/db/schema.ts' {
  interface Declared {
    lexicon: {
      rulings: RulingRow;
      uploads: UploadRow;
      uploadDefinitions: { listId: string; bucket: number; data: Uint8Array };
      listChanges: ListChange;
      /** A user's own tile set, in every server and in DMs. */
      preferences: { userId: string; tiles: TileSetKey };
    };
  }
}
