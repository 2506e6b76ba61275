// What the platform gives a feature, and what it asks of one.
import type { Random } from '../core/random.ts';
import type { Db, Deadline, Declared, FeatureName, Post } from './db/schema.ts';
import type { Database } from './db/transaction.ts';
import type { View } from './discord/view.ts';
import type { Log } from './ops/log.ts';

export interface Services {
  /** Reads. Inside a change, it is that transaction. */
  readonly db: Db;
  readonly database: Database;
  readonly now: () => number;
  readonly random: Random;
  readonly log: Log;
  readonly features: Registry;
  /** The posts that this piece of work has put behind. They are sent when it ends. */
  readonly owed: Set<string>;
  openThread(postId: string, name: string): Promise<Thread>;
}

/** Under a post's message. It is `not-yet` while that message is owed: by another process, or since a crash. */
export type Thread = { readonly id: string } | 'refused' | 'not-yet';

/** Services inside one server's transaction. Only `inGuild` makes one. */
export interface Change extends Services {
  readonly guildId: string;
}

export interface PostHandler {
  /**
   * What the post should show now, from the database alone. Undefined if there is no longer anything to show, and
   * `retired` if its message should stay as it is but lose its buttons.
   */
  draw(services: Services, post: Post): Promise<View | 'retired' | undefined>;
  /** A notice is sent and then forgotten. */
  readonly notice?: true;
  /** Runs when a try to show the post for the first time has failed. It may take back what the post began. */
  unseen?(change: Change, post: Post, forGood: boolean): Promise<void>;
}

export interface DeadlineHandler<Prepared = unknown> {
  /** Slow work, such as a search or a request, which must stay outside the transaction. */
  prepare?(services: Services, due: Deadline): Promise<Prepared>;
  /** Runs once. The deadline is gone by then, so this sets the next one if there is any. */
  fire(change: Change, due: Deadline, prepared: Prepared): Promise<void>;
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

/** A shared feature that has to call the games adds a hook here. Null says that a feature has no part in it. */
export interface Hooks {
  readonly personalData: PersonalData;
}

export interface Feature<Name extends FeatureName> extends Hooks {
  readonly posts: Readonly<Record<Declared[Name]['posts'], PostHandler>>;
  readonly deadlines: Readonly<Record<Declared[Name]['deadlines'], DeadlineHandler>>;
}

export type Registry = { readonly [Name in FeatureName]: Feature<Name> };

/** Every feature's handlers, by kind. */
export function handlersOf<Part extends 'posts' | 'deadlines'>(
  features: Registry,
  part: Part,
): Part extends 'posts' ? Record<Post['kind'], PostHandler> : Record<Deadline['kind'], DeadlineHandler> {
  return Object.assign({}, ...Object.values(features).map((feature) => feature[part]));
}
