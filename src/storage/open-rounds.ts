import type { Db } from './schema.ts';

export async function openRound(trx: Db, sourceId: string, memberIds: readonly string[], until: number): Promise<void> {
  await trx
    .insertInto('openRounds')
    .values(memberIds.map((memberId) => ({ memberId, sourceId, until })))
    .execute();
}

export async function closeRound(trx: Db, sourceId: string): Promise<void> {
  await trx.deleteFrom('openRounds').where('sourceId', '=', sourceId).execute();
}

/** In any server. */
export async function hasOpenRound(db: Db, userId: string, now: number): Promise<boolean> {
  const row = await db
    .selectFrom('members')
    .innerJoin('openRounds', 'openRounds.memberId', 'members.id')
    .select('until')
    .where('userId', '=', userId)
    .where('until', '>', now)
    .executeTakeFirst();
  return row !== undefined;
}
