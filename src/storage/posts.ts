// An outbox for messages. A change marks its post as behind in the same transaction, so a crash before the edit
// leaves a note that the edit is still owed.
import type { Db, Schema } from './schema.ts';

export type Post = Schema['posts'];
export type PostRef = Pick<Post, 'id' | 'guildId'>;

/** The interaction whose response a message will be. */
export interface Origin {
  readonly guildId: string;
  readonly channelId: string;
  readonly token: string;
}

/** Time for the handler that made a change to show it, before the sweep steps in. */
const GRACE_MS = 3000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** About a day's worth. */
const MOST_RETRIES = 300;
/** Discord allows 15 minutes. */
export const TOKEN_MS = 14.5 * 60_000;

export async function addPost(
  trx: Db,
  id: string,
  kind: Post['kind'],
  { guildId, channelId, token }: Origin,
  now: number,
): Promise<void> {
  await trx
    .insertInto('posts')
    .values({ id, kind, guildId, channelId, token, tokenAt: now, version: 1, retryAt: now + GRACE_MS, retries: 0 })
    .execute();
}

export function findPost(db: Db, id: string): Promise<Post | undefined> {
  return db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function markBehind(trx: Db, id: string, now: number): Promise<void> {
  await trx
    .updateTable('posts')
    .set((post) => ({ version: post('version', '+', 1), retryAt: now + GRACE_MS, retries: 0 }))
    .where('id', '=', id)
    .execute();
}

/** False if the post has changed again since that version. */
export async function markShown(db: Db, id: string, version: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('posts')
    .set({ retryAt: null })
    .where('id', '=', id)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function saveHandle(
  db: Db,
  id: string,
  handle: Partial<Pick<Post, 'messageId' | 'token' | 'tokenAt'>>,
): Promise<void> {
  await db.updateTable('posts').set(handle).where('id', '=', id).execute();
}

/** The posts whose edit is overdue. Each goes to one caller, and comes up again later if that edit fails too. */
export async function claimPostsBehind(db: Db, now: number, most: number): Promise<string[]> {
  const overdue = await db
    .selectFrom('posts')
    .select(['id', 'retries'])
    .where('retryAt', '<=', now)
    .orderBy('retryAt')
    .limit(most)
    .execute();
  const claimed: string[] = [];
  for (const { id, retries } of overdue) {
    const retryAt = retries < MOST_RETRIES ? now + Math.min(GRACE_MS * 2 ** retries, LONGEST_PAUSE_MS) : null;
    const { numUpdatedRows } = await db
      .updateTable('posts')
      .set({ retryAt, retries: retries + 1 })
      .where('id', '=', id)
      .where('retryAt', '<=', now)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) claimed.push(id);
  }
  return claimed;
}

export async function forgetOldTokens(db: Db, now: number): Promise<void> {
  await db
    .updateTable('posts')
    .set({ token: null })
    .where('token', 'is not', null)
    .where('tokenAt', '<', now - TOKEN_MS)
    .execute();
}
