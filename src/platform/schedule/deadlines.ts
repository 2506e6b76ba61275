import type { Db, DeadlineKind } from '../db/schema.ts';
import type { Change } from '../feature.ts';

/** A thing has one deadline of each kind. Null takes it away. */
export async function setDeadline(
  { db, guildId }: Change,
  kind: DeadlineKind,
  id: string,
  dueAt: number | null,
): Promise<void> {
  await (dueAt === null
    ? db.deleteFrom('deadlines').where('kind', '=', kind).where('id', '=', id)
    : db
        .insertInto('deadlines')
        .values({ kind, id, guildId, dueAt, failures: 0 })
        .onConflict((conflict) => conflict.columns(['kind', 'id']).doUpdateSet({ dueAt, failures: 0 }))
  ).execute();
}

export async function deadlineOf(db: Db, kind: DeadlineKind, id: string): Promise<number | undefined> {
  return (
    await db
      .selectFrom('deadlines')
      .select('dueAt')
      .where((row) => row.and({ kind, id }))
      .executeTakeFirst()
  )?.dueAt;
}
