// What the platform gives a feature, and what it asks of one.
import type { Random } from '../core/random.ts';
import type { Db, FeatureName } from './db/schema.ts';
import type { Database } from './db/transaction.ts';
import type { CommandIds } from './discord/command-links.ts';
import type { Button, View } from './discord/view.ts';
import type { Bound } from './ids.ts';
import type { Log } from './ops/log.ts';
import type { PostAddress, PostKey } from './posts/post.ts';
import type { Locale } from './text/locales.ts';

export interface Services {
  /** Reads. Inside a change, it is that transaction. */
  readonly db: Db;
  readonly database: Database;
  readonly now: () => number;
  readonly random: Random;
  readonly log: Log;
  readonly features: Registry;
  /** The ids of the posts that this piece of work has added or made stale. They are sent when it ends. */
  readonly owed: Set<string>;
  /** How far a server's clocks have run: to now, unless its shard is in an outage. */
  countedUntil(guildId: string): number;
  /** To know a text again without keeping it. The key is the bot's token, which is not in the database. */
  keyedHash(text: string): string;
  openThread(under: PostKey, name: string): Promise<ThreadAttempt>;
  /** For `linkCommands`. */
  commandIds(guildId?: string): Promise<CommandIds>;
}

/** It is `not-yet` while the thread's message is owed: by another process, or since a crash. */
export type ThreadAttempt = { readonly id: string } | 'refused' | 'not-yet';

/** Services inside one server's transaction. Only `inGuild` makes one. */
export interface Change extends Services {
  readonly guildId: string;
}

/** A message that stays as it is, with these in place of its buttons. */
export interface Retired {
  buttonsLeft(locale: Locale): readonly Button[];
}

export interface PostHandler<Args = unknown> {
  /** What the post should show now, from the database alone. Undefined if there is no longer anything to show. */
  draw(services: Services, args: Args, post: PostAddress): Promise<View | Retired | undefined>;
  /** A notice is sent and then forgotten. */
  readonly isNotice?: true;
  /** Nobody is waiting for it, so it is held back while Discord has lately refused many requests. */
  readonly canWait?: true;
  /** Runs in the transaction that notes the post's first showing. */
  onDelivered?(change: Change, args: Args): Promise<void>;
  /** Runs after each failed try at the first showing, and may take back what the post began. */
  onDeliveryFailed?(change: Change, args: Args, failure: DeliveryFailure): Promise<void>;
}

export interface DeliveryFailure {
  readonly post: PostAddress;
  /** Whether that was the last try. */
  readonly isFinal: boolean;
}

export interface DeadlineHandler<Args = unknown, Prepared = unknown> {
  /** Slow work, such as a search or a request, which must stay outside the transaction. */
  prepare?(services: Services, args: Args, guildId: string): Promise<Prepared>;
  /** Runs once. The deadline is gone by then, so this sets the next one if there is any. */
  fire(change: Change, args: Args, attempt: { readonly prepared: Prepared; readonly failures: number }): Promise<void>;
  /** For a clock of minutes, which has got its time back after a short outage: its message needs an edit. */
  onExtended?(change: Change, args: Args): Promise<void>;
  /** For a clock of minutes, after a long outage. The clock is gone, and the players probably are too. */
  onInterrupted?(change: Change, args: Args): Promise<void>;
}

export interface Membership {
  readonly id: string;
  readonly guildId: string;
  readonly userId: string;
}

export interface PersonalData {
  /** All that the feature holds on a member, as sections of their export. */
  read(services: Services, member: Membership): Promise<object>;
  /** Runs just before the member's row loses its id and name. */
  forget(change: Change, member: Membership): Promise<void>;
  /** For data that is kept by user rather than by member. */
  readonly outsideServers?: {
    read(services: Services, userId: string): Promise<object>;
    forget(services: Services, userId: string): Promise<void>;
    /** No deadline can do this, since a deadline belongs to a server. */
    expire?(services: Services): Promise<void>;
  };
}

/** A shared feature that has to call the games adds an optional hook here. */
export interface Feature {
  readonly personalData: PersonalData;
  /** From `handlePosts`. */
  readonly posts?: readonly Bound<PostHandler>[];
  /** From `handleDeadlines`. */
  readonly deadlines?: readonly Bound<DeadlineHandler>[];
}

export type Registry = { readonly [Name in FeatureName]: Feature };
