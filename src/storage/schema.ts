// The tables as the newest migration leaves them. Times are milliseconds since 1970, Discord ids are text,
// and flags are 0 or 1, so that SQLite and PostgreSQL run the same queries.
import type { Kysely } from 'kysely';
import type { Phase } from '../core/duel.ts';
import type { Ruling, Settings, Standing, Unrated } from '../core/records.ts';
import type { TileSetKey } from '../core/tiles/tile-sets.ts';

type Flag = 0 | 1;

export type PostKind = 'case' | 'duel' | 'daily';
export type DuelResult = 'win' | 'loss' | 'tie';

export interface Schema {
  guilds: Settings & { id: string; removedAt: number | null };
  /** The only table that knows who someone is. The others hold this row's id, and so outlive a deletion. */
  members: { id: string; guildId: string; userId: string | null; name: string | null };
  wordLists: {
    id: string;
    guildId: string;
    tiles: TileSetKey;
    name: string;
    wordCount: number;
    memberId: string;
    at: number;
    graph: Uint8Array;
  };
  wordListDefinitions: { listId: string; bucket: number; data: Uint8Array };
  rulings: {
    guildId: string;
    number: number;
    tiles: TileSetKey;
    word: string;
    verdict: Ruling['verdict'];
    reason: string | null;
    memberId: string;
    at: number;
    caseNumber: number | null;
    inForce: Flag;
  };
  cases: {
    id: string;
    guildId: string;
    number: number;
    tiles: TileSetKey;
    word: string;
    reason: string | null;
    memberId: string;
    at: number;
    rulingNumber: number | null;
  };
  /** A message that shows a case, a duel or a daily play, and has that row's id. */
  posts: {
    id: string;
    kind: PostKind;
    guildId: string;
    channelId: string;
    messageId: string | null;
    token: string | null;
    tokenAt: number;
    version: number;
    /** Set while the message may be behind its row. */
    retryAt: number | null;
    retries: number;
  };
  duels: {
    id: string;
    guildId: string;
    /** A `Duel`, as JSON. The next three columns repeat parts of it, for queries. */
    state: string;
    phase: Phase;
    dueAt: number | null;
    hostId: string;
    at: number;
    /** These three are set when the duel finishes. */
    day: string | null;
    pair: string | null;
    unrated: Unrated | null;
  };
  duelPlayers: {
    duelId: string;
    side: number;
    memberId: string;
    result: DuelResult | null;
    /** Which of the member's rated duels this was, from 1. */
    ratedNumber: number | null;
    ratingBefore: number | null;
    ratingChange: number;
    bestWord: string | null;
    bestPoints: number;
  };
  caseDuels: { caseId: string; duelId: string };
  ratings: Standing & { memberId: string; guildId: string };
  /** Who is barred from looking words up. `sourceId` is a duel or a daily play. */
  openRounds: { memberId: string; sourceId: string; until: number };
  dailyRacks: { guildId: string; day: string; tiles: TileSetKey; rack: string };
  dailyPlays: {
    id: string;
    guildId: string;
    day: string;
    memberId: string;
    at: number;
    dueAt: number | null;
    /** A `RackPlay`, as JSON. */
    play: string | null;
    valid: Flag;
    points: number;
    streak: number;
    shared: Flag;
  };
}

/** A connection pool, or a transaction on it. */
export type Db = Kysely<Schema>;

/** Every table with its primary key, parents first. */
export const PRIMARY_KEYS = {
  guilds: ['id'],
  members: ['id'],
  wordLists: ['id'],
  wordListDefinitions: ['listId', 'bucket'],
  rulings: ['guildId', 'number'],
  cases: ['id'],
  posts: ['id'],
  duels: ['id'],
  duelPlayers: ['duelId', 'side'],
  caseDuels: ['caseId', 'duelId'],
  ratings: ['memberId'],
  openRounds: ['sourceId', 'memberId'],
  dailyRacks: ['guildId', 'day'],
  dailyPlays: ['id'],
} satisfies { [Table in keyof Schema]: (keyof Schema[Table])[] };

export const TABLES = Object.keys(PRIMARY_KEYS) as (keyof Schema)[];
