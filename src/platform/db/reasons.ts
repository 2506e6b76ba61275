// A reason is a member's own text, in a table whose rows are numbered within their server. One that names another
// member holds that member's id, so each such place is noted, and a deletion need not search all text.
import { sql } from 'kysely';
import type { Change } from '../feature.ts';
import { batchesOf } from './pages.ts';
import type { Db, Schema } from './schema.ts';

interface Reasoned {
  readonly number: number;
  readonly reason: string | null;
}

type ReasonTable = { [Table in keyof Schema]: Schema[Table] extends Reasoned ? Table : never }[keyof Schema];

/** By Discord id. */
export type Names = ReadonlyMap<string, string>;

const idsIn = (text: string | null | undefined): string[] => [...new Set(text?.match(/\d{17,20}/g))];

/** Safe under the server's lock. */
export async function nextNumber({ db, guildId }: Change, table: ReasonTable): Promise<number> {
  const { rows } = await sql<{ last: number | null }>`
    select max(number) as last from ${sql.table(table)} where guild_id = ${guildId}`.execute(db);
  return (rows[0]?.last ?? 0) + 1;
}

export async function noteMentions(
  { db, guildId }: Change,
  place: ReasonTable,
  rows: readonly Reasoned[],
): Promise<void> {
  const mentions = rows.flatMap(({ number, reason }) =>
    idsIn(reason).map((userId) => ({ userId, guildId, place, number })),
  );
  for (const batch of batchesOf(mentions)) await db.insertInto('mentions').values(batch).execute();
}

export async function serversThatMention(db: Db, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('mentions').select('guildId').distinct().where('userId', '=', userId).execute();
  return rows.map(({ guildId }) => guildId);
}

export async function removeMentions({ db, guildId }: Change, userId: string): Promise<void> {
  const mentions = await db
    .deleteFrom('mentions')
    .where((row) => row.and({ userId, guildId }))
    .returningAll()
    .execute();
  for (const { place, number } of mentions) {
    await sql`update ${sql.table(place)} set reason = replace(reason, ${userId}, '0')
      where guild_id = ${guildId} and number = ${number}`.execute(db);
  }
}

/** The names of the members whom some reasons mention, as far as the server has stored them. */
export async function namesIn(
  db: Db,
  guildId: string,
  rows: readonly (Pick<Reasoned, 'reason'> | undefined)[],
): Promise<Names> {
  const ids = rows.flatMap((row) => idsIn(row?.reason));
  if (ids.length === 0) return new Map();
  const members = await db
    .selectFrom('members')
    .select(['userId', 'name'])
    .where('guildId', '=', guildId)
    .where('userId', 'in', ids)
    .execute();
  return new Map(members.flatMap(({ userId, name }) => (userId && name ? [[userId, name]] : [])));
}
