// A change marks its post as behind in the same transaction, so a crash before the edit leaves a note that it is owed.
import { channelMention, messageLink } from 'discord.js';
import { sql } from 'kysely';
import type { Db, Post, PostKind } from '../db/schema.ts';
import type { Change, Services } from '../feature.ts';

/** Where a message can go: an interaction's channel and token, or an earlier post's. */
export type Place = Pick<Post, 'channelId' | 'locale' | 'canPost' | 'token' | 'tokenAt'>;

/** Time for whoever made a change to show it, before the sweep steps in. */
export const GRACE_MS = 3000;
export const ORIGINAL = '@original';

/** A post's id is its subject's, with more parts where the subject has several posts. */
export function postId(...parts: readonly (string | number)[]): string {
  return parts.join('/');
}

export function partsOf({ id }: Pick<Post, 'id'>): [subject: string, ...rest: string[]] {
  return id.split('/') as [string];
}

export function findPost(db: Db, id: string): Promise<Post | undefined> {
  return db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst();
}

async function addPost(
  change: Change,
  id: string,
  kind: PostKind,
  place: Place,
  tokenRef: string | null,
): Promise<void> {
  const { db, guildId, now, owed } = change;
  const { channelId, locale, canPost, token, tokenAt } = place;
  const fresh = {
    channelId,
    locale,
    canPost,
    token,
    tokenAt,
    tokenRef,
    messageId: null,
    retries: 0,
    retryAt: now() + GRACE_MS,
  };
  await db
    .insertInto('posts')
    .values({ id, kind, guildId, version: 1, shown: 0, ...fresh })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((old) => ({ ...fresh, version: old('posts.version', '+', 1) })),
    )
    .execute();
  owed.add(id);
}

/** A post that the answer to this interaction will show. It takes over from an earlier message of the same id. */
export function answerWithPost(change: Change, id: string, kind: PostKind, place: Place): Promise<void> {
  return addPost(change, id, kind, place, ORIGINAL);
}

/** A new message of the bot's own: in the channel if it may post there, else as a follow-up while the token lives. */
export function sendPost(change: Change, id: string, kind: PostKind, place: Place): Promise<void> {
  return addPost(change, id, kind, place, null);
}

/** An edit notifies nobody, so a ping goes out as a new message, where its subject's post is. */
export async function sendBeside(change: Change, id: string, kind: PostKind): Promise<void> {
  const [subject] = partsOf({ id });
  const place = await findPost(change.db, subject);
  if (place) await sendPost(change, id, kind, place);
}

export async function markBehind({ db, now, owed }: Change, id: string): Promise<void> {
  await db
    .updateTable('posts')
    .set((post) => ({ version: post('version', '+', 1), retryAt: now() + GRACE_MS, retries: 0 }))
    .where('id', '=', id)
    .execute();
  owed.add(id);
}

/** For a change that many make at once: the sweep shows them all in one edit, within a few seconds. */
export async function markBehindForLater({ db, now }: Change, id: string): Promise<void> {
  await db
    .updateTable('posts')
    .set((post) => ({ version: post('version', '+', 1), retryAt: sql`coalesce(retry_at, ${now() + GRACE_MS})` }))
    .where('id', '=', id)
    .execute();
}

export async function dropPost({ db }: Change, id: string): Promise<void> {
  await db.deleteFrom('posts').where('id', '=', id).execute();
}

/** Bookkeeping on one post, which needs no lock on its server. */
export async function notePost({ database }: Services, { id, guildId }: Post, changes: Partial<Post>): Promise<void> {
  await database.write(guildId, (db) => db.updateTable('posts').set(changes).where('id', '=', id).execute());
}

/** After a failed try. A change since `post` was read has set its own time, and must not be given up with the old one. */
export async function postpone({ database }: Services, post: Post, retryAt: number | null): Promise<void> {
  await database.write(post.guildId, (db) =>
    db
      .updateTable('posts')
      .set({ retries: post.retries + 1, retryAt })
      .where((row) => row.and({ id: post.id, version: post.version }))
      .execute(),
  );
}

/** If the post has changed again since `post` was read, it stays owed, whatever another process has sent meanwhile. */
export async function markShown({ database, now }: Services, post: Post, handle: Partial<Post>): Promise<void> {
  const retryAt = sql<number>`case when version != ${post.version} then cast(${now() + GRACE_MS} as bigint) end`;
  await database.write(post.guildId, (db) =>
    db
      .updateTable('posts')
      .set({ ...handle, shown: post.version, retries: 0, retryAt })
      .where('id', '=', post.id)
      .execute(),
  );
}

/** A Markdown link to a post's message, or its channel where the message is not known. */
export function linkTo(post: Post | undefined, label: string): string | undefined {
  if (!post?.messageId) return post && channelMention(post.channelId);
  return `[${label}](${messageLink(post.channelId, post.messageId, post.guildId)})`;
}
