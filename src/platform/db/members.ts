import { randomUUID } from 'node:crypto';
import { cleanText } from '../../core/tiles/spelling.ts';
import type { Change, Services } from '../feature.ts';
import { compileOnce } from './compile-once.ts';
import type { Db } from './schema.ts';

export interface Person {
  /** Null once they have deleted their data. */
  readonly userId: string | null;
  /** Null too for someone who was invited and has not answered. */
  readonly name: string | null;
  /** From 1, where others who are shown with them have the same name. */
  readonly twin?: number;
}

export const FORMER_MEMBER: Person = { userId: null, name: null };

/** Someone in a server, as Discord names them. */
export interface Member extends Person {
  readonly guildId: string;
  readonly userId: string;
}

/** By member id. */
export type People = ReadonlyMap<string, Person>;

/** The id that other tables know a member by. The name is kept, so that it still shows after they leave. */
export async function saveMember({ db }: Change, { guildId, userId, name }: Member): Promise<string> {
  const row = await db
    .insertInto('members')
    .values({ id: randomUUID(), guildId, userId, name })
    .onConflict((conflict) =>
      conflict.columns(['guildId', 'userId']).doUpdateSet((old) => ({ name: name ?? old.ref('members.name') })),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return row.id;
}

/** Unless they have deleted their data meanwhile. */
export async function renameMember({ database }: Services, id: string, { guildId, name }: Member): Promise<void> {
  await database.write(guildId, (db) =>
    db.updateTable('members').set({ name }).where('id', '=', id).where('userId', 'is not', null).execute(),
  );
}

const memberRows = compileOnce((db, guildId: string, userId: string) =>
  db.selectFrom('members').select(['id', 'name']).where('guildId', '=', guildId).where('userId', '=', userId),
);

export async function findMember(
  db: Db,
  { guildId, userId }: Omit<Member, 'name'>,
): Promise<{ id: string; name: string | null } | undefined> {
  return (await memberRows(db, guildId, userId))[0];
}

/** For someone who is not stored, an id that matches no row. */
export async function memberIdOf(db: Db, member: Omit<Member, 'name'>): Promise<string> {
  return (await findMember(db, member))?.id ?? '';
}

/** Numbers those who share a name, by their user ids, so that each keeps their number from message to message. */
export function tellApart<Row extends { readonly by: Person }>(rows: readonly Row[]): Row[] {
  const idsByName = new Map<string, Set<string>>();
  const looksOf = ({ name }: Person): string => cleanText(name ?? '').toLowerCase();
  for (const { by } of rows)
    if (by.name && by.userId) idsByName.set(looksOf(by), (idsByName.get(looksOf(by)) ?? new Set()).add(by.userId));
  return rows.map((row) => {
    const ids = [...(idsByName.get(looksOf(row.by)) ?? [])].sort();
    return ids.length > 1 ? { ...row, by: { ...row.by, twin: ids.indexOf(row.by.userId ?? '') + 1 } } : row;
  });
}

export async function peopleById(db: Db, ids: readonly string[]): Promise<People> {
  if (ids.length === 0) return new Map();
  const rows = await db.selectFrom('members').select(['id', 'userId', 'name']).where('id', 'in', ids).execute();
  return new Map(tellApart(rows.map(withPerson)).map(({ id, by }) => [id, by]));
}

/** Whom a message can ping: those of the members who have not deleted their data. */
export function userIdsOf(people: People, ids: readonly string[]): string[] {
  return ids.flatMap((id) => people.get(id)?.userId ?? []);
}

/** Gathers the member columns of a joined row. */
export function withPerson<Row extends Person>({
  userId,
  name,
  ...rest
}: Row): Omit<Row, 'userId' | 'name'> & { by: Person } {
  return { ...rest, by: { userId, name } };
}

/** A row for an export, with its time in a form that people can read. */
export function withDate<Row extends { at: number }>(row: Row): Omit<Row, 'at'> & { at: string } {
  return { ...row, at: new Date(row.at).toISOString() };
}
