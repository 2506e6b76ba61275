import type { Db } from '../../platform/db/schema.ts';
import type { Change, Membership } from '../../platform/feature.ts';

export async function membershipsOf(db: Db, userId: string): Promise<(Membership & { name: string | null })[]> {
  const rows = await db
    .selectFrom('members')
    .select(['id', 'guildId', 'name'])
    .where('userId', '=', userId)
    .orderBy('guildId')
    .execute();
  return rows.map((row) => ({ ...row, userId }));
}

/** The row stays, since results and rulings refer to it. */
export async function makeAnonymous({ db }: Change, memberId: string): Promise<void> {
  await db.updateTable('members').set({ userId: null, name: null }).where('id', '=', memberId).execute();
}
