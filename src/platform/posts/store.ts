// Every change to a post's delivery. A feature makes its change in the same transaction, so a crash leaves a note of what is owed.
import { randomUUID } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../db/schema.ts';
import type { Change, Services } from '../feature.ts';
import {
  type Destination,
  GRACE_MS,
  type NewPostKey,
  NOTE,
  ORIGINAL,
  type OwedPost,
  type Post,
  type PostBasics,
  TOKEN_MS,
} from './post.ts';

type State = Post['delivery'];

/** What there is to remember about a message that Discord took. */
export type Receipt = Partial<Omit<PostBasics, 'id' | 'kind' | 'guildId' | 'version' | 'refusals'>>;

const CLAIMED_AT_ONCE = 100;
/** How long other sweeps leave a post to the one that has taken it. */
const LEASE_MS = 5000;

/** The next state, worked out by the database, since another process may have moved the post on. */
function transition(from: Partial<Record<State, State>>, otherwise?: State): RawBuilder<State> {
  const cases = Object.entries(from).map(([was, next]) => sql`when ${sql.lit(was)} then ${sql.lit(next)}`);
  const rest = otherwise ? sql.lit(otherwise) : sql.ref('posts.delivery');
  return sql`case posts.delivery ${sql.join(cases, sql` `)} else ${rest} end`;
}

const ON_CHANGE = transition({ current: 'stale', abandoned: 'stale', undelivered: 'unsent' });
/** What was shown once is not shown for the first time again, so it neither pings nor is taken back. */
const ON_NEW_ANSWER = transition({ current: 'stale', stale: 'stale' }, 'answering');

function columnsOf({ channelId, locale, canPost, token, tokenAt }: Destination): Destination {
  return { channelId, locale, canPost, token, tokenAt };
}

export function readPost(db: Db, id: string): Promise<Post | undefined> {
  return db.selectFrom('posts').selectAll().where('id', '=', id).executeTakeFirst() as Promise<Post | undefined>;
}

export async function addPost(
  { db, guildId, now }: Change,
  { postId: id, kind }: NewPostKey,
  destination: Destination,
  delivery: 'answering' | 'unsent',
): Promise<void> {
  const fresh = {
    ...columnsOf(destination),
    tokenRef: delivery === 'answering' ? ORIGINAL : null,
    messageId: null,
    refusals: 0,
    retryAt: now() + GRACE_MS,
  };
  await db
    .insertInto('posts')
    .values({ id, kind, guildId, version: 1, delivery, ...fresh })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((old) => ({
        ...fresh,
        delivery: delivery === 'answering' ? ON_NEW_ANSWER : delivery,
        version: old('posts.version', '+', 1),
      })),
    )
    .execute();
}

export async function addNote(
  db: Db,
  guildId: string,
  subject: string,
  from: Destination,
  tokenRef: string,
): Promise<void> {
  const shown = { tokenRef, messageId: null, delivery: 'current', retryAt: null, version: 1, refusals: 0 } as const;
  await db
    .insertInto('posts')
    .values({ id: `${subject}/${NOTE}/${randomUUID()}`, kind: NOTE, guildId, ...columnsOf(from), ...shown })
    .execute();
}

export async function noteIdsOf({ db, guildId }: Change, subject: string): Promise<string[]> {
  const rows = await db
    .selectFrom('posts')
    .select('id')
    .where((post) => post.and({ guildId, kind: NOTE }))
    .where('id', 'like', `${subject}/%`)
    .execute();
  return rows.map(({ id }) => id);
}

/** With `keepsTurn`, a post that is owed already is sent no later and no sooner than it would have been. */
export async function noteChange({ db, now }: Change, id: string, keepsTurn: boolean): Promise<void> {
  const soon = now() + GRACE_MS;
  const retry = keepsTurn ? { retryAt: sql<number>`coalesce(retry_at, ${soon})` } : { retryAt: soon, refusals: 0 };
  await db
    .updateTable('posts')
    .set((post) => ({ ...retry, delivery: ON_CHANGE, version: post('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

export async function deletePost(db: Db, id: string): Promise<void> {
  await db.deleteFrom('posts').where('id', '=', id).execute();
}

export async function noteReceipt(db: Db, { id }: Post, receipt: Receipt): Promise<void> {
  await db.updateTable('posts').set(receipt).where('id', '=', id).execute();
}

/** If the post has changed again since it was read, it stays owed, whatever another process has sent meanwhile. */
export async function noteShown(db: Db, { id, version }: Post, receipt: Receipt, now: number): Promise<void> {
  const isNewest = sql`version = ${version}`;
  await db
    .updateTable('posts')
    .set({
      ...receipt,
      refusals: 0,
      delivery: sql`case when ${isNewest} then 'current' else 'stale' end`,
      retryAt: sql`case when not ${isNewest} then cast(${now + GRACE_MS} as bigint) end`,
    })
    .where('id', '=', id)
    .execute();
}

/** A null time gives the post up. False if it has changed since it was read: that change has set its own time. */
export async function noteFailure(
  db: Db,
  { id, version, delivery }: OwedPost,
  next: { readonly retryAt: number | null; readonly refusals: number },
): Promise<boolean> {
  const givenUp = delivery === 'unsent' ? 'undelivered' : 'abandoned';
  const { numUpdatedRows } = await db
    .updateTable('posts')
    .set({ ...next, delivery: next.retryAt === null ? givenUp : delivery })
    .where((post) => post.and({ id, version, delivery }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The posts that are overdue. Each goes to one process, and comes up again if that one dies. */
export async function claimOverdue({ db, database, now }: Services): Promise<string[]> {
  const overdue = await db
    .selectFrom('posts')
    .select('id')
    .where('retryAt', '<=', now())
    .orderBy('retryAt')
    .limit(CLAIMED_AT_ONCE)
    .execute();
  if (overdue.length === 0) return [];
  const ids = overdue.map(({ id }) => id);
  const claimed = await database.write('posts', (trx) =>
    trx
      .updateTable('posts')
      .set({ retryAt: now() + LEASE_MS })
      .where('id', 'in', ids)
      .where('retryAt', '<=', now())
      .returning('id')
      .execute(),
  );
  return claimed.map(({ id }) => id);
}

/** When Discord, or one server, is back. What Discord refused keeps its pause: that was no outage. */
export async function hurryOwedPosts({ database, now }: Services, guildId?: string): Promise<void> {
  await database.write('posts', (db) =>
    db
      .updateTable('posts')
      .set({ retryAt: now() })
      .where('retryAt', '>', now())
      .where('delivery', '!=', 'answering')
      .where((post) => post.and({ guildId, refusals: 0 }))
      .execute(),
  );
}

export async function forgetOldTokens({ database, now }: Services): Promise<void> {
  for (const table of ['posts', 'destinations'] as const)
    await database.write('posts', (db) =>
      db
        .updateTable(table)
        .set({ token: null })
        .where('token', 'is not', null)
        .where('tokenAt', '<', now() - TOKEN_MS)
        .execute(),
    );
}

/** Remembers where the next messages about something go, when no post of its own says so. */
export async function saveDestination({ db, guildId }: Change, id: string, destination: Destination): Promise<void> {
  await db
    .insertInto('destinations')
    .values({ id, guildId, ...columnsOf(destination) })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columnsOf(destination)))
    .execute();
}

export function findDestination(db: Db, id: string): Promise<Destination | undefined> {
  return db.selectFrom('destinations').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The post of a kind that a thread was made from, and those in that thread, newest first. None for any other channel. */
export async function postIdsInThread(db: Db, guildId: string, kind: string, channelId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('posts')
    .select(['id', 'messageId'])
    .where((post) => post.and({ guildId, kind }))
    .where((post) => post.or({ messageId: channelId, channelId }))
    .orderBy('tokenAt', 'desc')
    .execute();
  return rows.some(({ messageId }) => messageId === channelId) ? rows.map(({ id }) => id) : [];
}
