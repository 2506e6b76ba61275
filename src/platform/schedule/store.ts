import { type Expression, type SqlBool, sql } from 'kysely';
import type { Db, Deadline } from '../db/schema.ts';
import type { Change } from '../feature.ts';
import { LEAST_LEFT_MS, type Outage, type Shard } from './outage-rules.ts';

type KindAndId = Pick<Deadline, 'kind' | 'id'>;

/** Whom an outage strikes. */
export type Scope = Shard | { readonly guildId: string };

/** Discord's formula for a server's shard. */
function isIn(scope: Scope): Expression<SqlBool> {
  if ('guildId' in scope) return sql`deadlines.guild_id = ${scope.guildId}`;
  if (scope.shardCount === 1) return sql`true`;
  return sql`(cast(deadlines.guild_id as bigint) >> 22) % ${sql.lit(scope.shardCount)} = ${sql.lit(scope.shardId)}`;
}

const SERVER_IS_UP = sql<SqlBool>`deadlines.guild_id not in (select id from guilds where outage_since is not null)`;

export async function saveDeadline(
  { db, guildId, now }: Change,
  { kind, id }: KindAndId,
  dueAt: number,
  clock: Deadline['clock'],
): Promise<void> {
  const fresh = { dueAt, clock, setAt: now(), failures: 0 };
  await db
    .insertInto('deadlines')
    .values({ kind, id, guildId, ...fresh })
    .onConflict((conflict) => conflict.columns(['kind', 'id']).doUpdateSet(fresh))
    .execute();
}

/** With `dueAt`, only if it has not been moved. Returns whether there was one. */
export async function deleteDeadline(db: Db, { kind, id, dueAt }: KindAndId & { dueAt?: number }): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('deadlines')
    .where((row) => row.and({ kind, id, dueAt }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export function readDeadline(
  db: Db,
  { kind, id }: KindAndId,
): Promise<{ dueAt: number; guildId: string; outageSince: number | null } | undefined> {
  return db
    .selectFrom('deadlines')
    .innerJoin('guilds', 'guilds.id', 'deadlines.guildId')
    .select(['dueAt', 'guildId', 'outageSince'])
    .where('kind', '=', kind)
    .where('deadlines.id', '=', id)
    .executeTakeFirst();
}

export async function moveDeadline(db: Db, { kind, id, dueAt }: Deadline, changes: Partial<Deadline>): Promise<void> {
  await db
    .updateTable('deadlines')
    .set(changes)
    .where((row) => row.and({ kind, id, dueAt }))
    .execute();
}

export async function countFailing(db: Db): Promise<number> {
  const { failing } = await db
    .selectFrom('deadlines')
    .select((rows) => rows.fn.countAll<number>().as('failing'))
    .where('failures', '>', 0)
    .executeTakeFirstOrThrow();
  return failing;
}

/** What one process may fire now. */
export interface Firing {
  readonly now: number;
  /** Its own shards. Another's clocks are not its business, since it cannot tell whether their members can play. */
  readonly shards: readonly (Shard & { readonly countedUntil: number })[];
  readonly exceptIds: readonly string[];
}

function selectDue(db: Db, { now, shards, exceptIds }: Firing) {
  return db
    .selectFrom('deadlines')
    .where('dueAt', '<=', now)
    .where('id', 'not in', ['', ...exceptIds])
    .where((row) =>
      row.or([
        row('clock', 'is', null),
        ...shards.map((shard) => row.and([row('dueAt', '<=', shard.countedUntil), isIn(shard), SERVER_IS_UP])),
      ]),
    );
}

/** Those that have waited longest first. */
export async function serversWithDue(db: Db, firing: Firing, most: number): Promise<string[]> {
  const rows = await selectDue(db, firing)
    .select('guildId')
    .groupBy('guildId')
    .orderBy((all) => all.fn.min('failures'))
    .orderBy((all) => all.fn.min('dueAt'))
    .limit(most)
    .execute();
  return rows.map(({ guildId }) => guildId);
}

export function dueIn(db: Db, firing: Firing, guildId: string, most: number): Promise<Deadline[]> {
  return selectDue(db, firing)
    .selectAll()
    .where('guildId', '=', guildId)
    .orderBy('failures')
    .orderBy('dueAt')
    .limit(most)
    .execute();
}

/** A server with an outage of its own is left to the end of that one. */
function wasStoppedBy(scope: Scope, { from, to }: Outage, clock: Deadline['clock']): Expression<SqlBool> {
  const isUp = 'guildId' in scope ? sql`true` : SERVER_IS_UP;
  return sql`clock = ${clock} and set_at < ${to} and due_at > ${from} and ${isIn(scope)} and ${isUp}`;
}

export function stoppedClocksOfMinutes(db: Db, scope: Scope, outage: Outage, most: number): Promise<Deadline[]> {
  return db
    .selectFrom('deadlines')
    .selectAll()
    .where(wasStoppedBy(scope, outage, 'minutes'))
    .orderBy('guildId')
    .limit(most)
    .execute();
}

/** `afterOutage` for all the clocks of hours and days at once, since there may be many and no feature need know. */
export async function extendClocksOfHours(db: Db, scope: Scope, outage: Outage): Promise<void> {
  const [from, to, least] = [sql.lit(outage.from), sql.lit(outage.to), sql.lit(LEAST_LEFT_MS)];
  const left = sql`due_at - case when set_at > ${from} then set_at else ${from} end`;
  await db
    .updateTable('deadlines')
    .set({ dueAt: sql`${to} + case when ${left} > ${least} then ${left} else ${least} end`, setAt: outage.to })
    .where(wasStoppedBy(scope, outage, 'hours'))
    .execute();
}

export async function saveSignOfLife(db: Db, { shardCount, shardId }: Shard, aliveAt: number): Promise<void> {
  await db
    .insertInto('shards')
    .values({ shardCount, shardId, aliveAt })
    .onConflict((conflict) => conflict.columns(['shardCount', 'shardId']).doUpdateSet({ aliveAt }))
    .execute();
}

/** Shards of another count served its servers before the count was changed. */
export async function lastSignOfLife(db: Db, { shardCount, shardId }: Shard): Promise<number | null> {
  const { last } = await db
    .selectFrom('shards')
    .select((rows) => rows.fn.max<number | null>('aliveAt').as('last'))
    .where((row) => row('shardId', '=', shardId).or('shardCount', '!=', shardCount))
    .executeTakeFirstOrThrow();
  return last;
}

export async function addOutage(db: Db, scope: Scope, { from, to }: Outage): Promise<void> {
  const whom =
    'guildId' in scope ? { guildId: scope.guildId } : { shardCount: scope.shardCount, shardId: scope.shardId };
  await db
    .insertInto('outages')
    .values({ shardCount: 1, shardId: 0, guildId: null, ...whom, beganAt: from, endedAt: to })
    .execute();
}

/** The outages of a server, or of any shard, that ended after a time. */
export function outagesSince(db: Db, guildId: string, time: number): Promise<(Outage & Shard)[]> {
  return db
    .selectFrom('outages')
    .select(['shardCount', 'shardId', 'beganAt as from', 'endedAt as to'])
    .where('endedAt', '>', time)
    .where((row) => row('guildId', 'is', null).or('guildId', '=', guildId))
    .execute();
}

export async function deleteOutagesBefore(db: Db, time: number): Promise<void> {
  await db.deleteFrom('outages').where('endedAt', '<', time).execute();
}
