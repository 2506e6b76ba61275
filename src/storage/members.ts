import { randomUUID } from 'node:crypto';
import type { Person } from '../core/records.ts';
import type { Db } from './schema.ts';

/** Someone in a server, as Discord names them. */
export interface Member {
  readonly guildId: string;
  readonly userId: string;
  readonly name: string | null;
}

/** The id that other tables know a member by. The name is kept, so that it still shows after they leave. */
export async function saveMember(trx: Db, { guildId, userId, name }: Member): Promise<string> {
  const row = await trx
    .insertInto('members')
    .values({ id: randomUUID(), guildId, userId, name })
    .onConflict((conflict) =>
      conflict.columns(['guildId', 'userId']).doUpdateSet((old) => ({ name: name ?? old.ref('members.name') })),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return row.id;
}

export async function findMemberId(db: Db, { guildId, userId }: Omit<Member, 'name'>): Promise<string | undefined> {
  const row = await db
    .selectFrom('members')
    .select('id')
    .where('guildId', '=', guildId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  return row?.id;
}

export async function peopleById(db: Db, ids: readonly string[]): Promise<Map<string, Person>> {
  const rows = await db.selectFrom('members').select(['id', 'userId', 'name']).where('id', 'in', ids).execute();
  return new Map(rows.map(({ id, ...person }) => [id, person]));
}

/** Gathers the member columns of a joined row. */
export function withPerson<Row extends Person>({
  userId,
  name,
  ...rest
}: Row): Omit<Row, keyof Person> & { by: Person } {
  return { ...rest, by: { userId, name } };
}
