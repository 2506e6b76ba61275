// A post is a Discord message that shows stored state. Its states follow each other so:
//
//   From                      On                     To
//   any                       answerWithPost         answering, or stale if it has been shown before
//   any                       sendPost, sendBeside   unsent
//   answering, unsent, stale  Discord takes it       current, or stale if it changed meanwhile; a notice is deleted
//   current, abandoned        markStale              stale
//   undelivered               markStale              unsent
//   unsent                    the last try fails     undelivered
//   answering, stale          the last try fails     abandoned
import type { Locale } from '../text/locales.ts';

/** Where a message can go: an interaction's channel and token, or an earlier post's. */
export interface Destination {
  readonly channelId: string;
  /** The language of whoever began it. */
  readonly locale: Locale;
  /** Whether the bot may use the channel by itself. Otherwise only an interaction's token reaches it. */
  readonly canPost: 0 | 1;
  readonly token: string | null;
  readonly tokenAt: number;
}

/** All that a feature knows of a post. */
export interface PostAddress extends Destination {
  readonly guildId: string;
  /** Null for a private message, and until it is sent. */
  readonly messageId: string | null;
}

export interface PostKey {
  readonly postId: string;
}

/** Adding a post also takes its kind. */
export interface NewPostKey extends PostKey {
  readonly kind: string;
}

/** The states in which Discord is owed a request. */
interface Owed {
  /** `answering`: an interaction's answer will show it. `unsent`: it needs a new message. `stale`: it needs an edit. */
  readonly delivery: 'answering' | 'unsent' | 'stale';
  readonly retryAt: number;
}

interface AtRest {
  /** `undelivered` is a new message that was given up, and `abandoned` an answer or an edit that was. */
  readonly delivery: 'current' | 'undelivered' | 'abandoned';
  readonly retryAt: null;
}

export type Delivery = Owed | AtRest;

export interface PostBasics extends PostAddress {
  readonly id: string;
  readonly kind: string;
  /** What the token calls the message: "@original", or a follow-up's id. Null if the token does not know it. */
  readonly tokenRef: string | null;
  /** Counts changes, so that a request that was overtaken by one leaves the post owed. */
  readonly version: number;
  /** How often Discord has refused the request that is owed. */
  readonly refusals: number;
}

export type Post = PostBasics & Delivery;
export type OwedPost = PostBasics & Owed;

/** Time for whoever made a change to show it, before the sweep steps in. */
export const GRACE_MS = 3000;
/** Discord allows 15 minutes. */
export const TOKEN_MS = 14.5 * 60_000;
/** The kind of a private answer that is never edited, and is deleted once it is stale. */
export const NOTE = 'note';
export const ORIGINAL = '@original';

export function isOwed(post: Post | undefined): post is OwedPost {
  return post !== undefined && post.retryAt !== null;
}

/** Only this showing may ping. */
export function isFirstShowing({ delivery }: Post): boolean {
  return delivery === 'answering' || delivery === 'unsent';
}
