// The tables as the newest migration leaves them. Times are milliseconds since 1970, Discord ids are text,
// and flags are 0 or 1, so that SQLite and PostgreSQL run the same queries.
import type { Kysely } from 'kysely';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Locale } from '../text/locales.ts';

/**
 * Each feature that stores something adds `name: { tables, posts, deadlines }` here, from its own `schema.ts`.
 * The registry then does not compile until it says how to draw those posts, fire those deadlines and forget a member.
 */
// biome-ignore lint/suspicious/noEmptyInterface: features fill it
export interface Declared {}

export type FeatureName = keyof Declared;
export type PostKind = Declared[FeatureName]['posts'];
export type DeadlineKind = Declared[FeatureName]['deadlines'];

export type Flag = 0 | 1;

/** A feature may add columns of its own. */
export interface Settings {
  tiles: TileSetKey;
  moderatorRoleId: string | null;
  timeZone: string;
  language: Locale | null;
}

/** A Discord message that shows stored state. */
export interface Post {
  id: string;
  kind: PostKind;
  guildId: string;
  channelId: string;
  /** The language of whoever began it. */
  locale: Locale;
  /** Whether the bot may use the channel by itself. Otherwise only an interaction's token reaches it. */
  canPost: Flag;
  /** Null for a private message, and until it is sent. */
  messageId: string | null;
  token: string | null;
  tokenAt: number;
  /** What the token calls the message: "@original", or a follow-up's id. Null if the token does not know it. */
  tokenRef: string | null;
  version: number;
  /** The last version that Discord took, or 0. */
  shown: number;
  /** Set while the message is owed. */
  retryAt: number | null;
  retries: number;
}

export interface Deadline {
  kind: DeadlineKind;
  id: string;
  guildId: string;
  dueAt: number;
  failures: number;
}

interface PlatformTables {
  guilds: Settings & { id: string; removedAt: number | null };
  /** The only table that knows who someone is. The others hold this row's id, and so outlive a deletion. */
  members: { id: string; guildId: string; userId: string | null; name: string | null };
  /** Where a member's id stands in someone's reason: a table, and a row's number in it. */
  mentions: { userId: string; guildId: string; place: string; number: number };
  posts: Post;
  deadlines: Deadline;
}

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type AllTables = PlatformTables & AllOf<Declared[FeatureName]['tables']>;

export type Schema = { [Table in keyof AllTables]: AllTables[Table] };

/** The connections that read, or a transaction. */
export type Db = Kysely<Schema>;
