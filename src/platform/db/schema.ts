// The tables as the newest migration leaves them. Times are milliseconds since 1970, Discord ids are text,
// and flags are 0 or 1, so that SQLite and PostgreSQL run the same queries.
import type { Kysely } from 'kysely';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Delivery, Destination, PostBasics } from '../posts/post.ts';
import type { Locale } from '../text/locales.ts';

/**
 * Each feature that stores something adds `name: { its tables }` here, from its own store.
 * The registry then does not compile until it lists that feature, which has to say how to forget a member.
 */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface Declared {}

export type FeatureName = keyof Declared;

export type Flag = 0 | 1;

/** A feature may add columns of its own. */
export interface Settings {
  tiles: TileSetKey;
  moderatorRoleId: string | null;
  timeZone: string;
  language: Locale | null;
}

export interface Deadline {
  kind: string;
  id: string;
  guildId: string;
  dueAt: number;
  failures: number;
  /** How long a clock is, roughly. Null for a deadline that no outage moves. */
  clock: 'minutes' | 'hours' | null;
  setAt: number;
}

interface PlatformTables {
  guilds: Settings & { id: string; removedAt: number | null; outageSince: number | null };
  /** The only table that knows who someone is. The others hold this row's id, and so outlive a deletion. */
  members: { id: string; guildId: string; userId: string | null; name: string | null };
  /** Where a member's id stands in someone's reason: a table, and a row's number in it. */
  mentions: { userId: string; guildId: string; place: string; number: number };
  posts: PostBasics & { [Column in keyof Delivery]: Delivery[Column] };
  destinations: Destination & { id: string; guildId: string };
  deadlines: Deadline;
  /** When each shard last knew that its members could play. */
  shards: { shardCount: number; shardId: number; aliveAt: number };
  /** Of one server, or with no server of a whole shard. */
  outages: { shardCount: number; shardId: number; guildId: string | null; beganAt: number; endedAt: number };
}

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type AllTables = PlatformTables & AllOf<Declared[FeatureName]>;

export type Schema = { [Table in keyof AllTables]: AllTables[Table] };

/** The connections that read, or a transaction. */
export type Db = Kysely<Schema>;
