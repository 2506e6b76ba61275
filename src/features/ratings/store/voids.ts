import { type Person, withPerson } from '../../../platform/db/members.ts';
import { type Names, namesIn, nextNumber, noteMentions } from '../../../platform/db/reasons.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { VoidRow } from '../types.ts';

export interface Voiding {
  readonly by: Person;
  readonly reason: string | null;
  readonly names: Names;
}

export async function addVoid(change: Change, about: Pick<VoidRow, 'sourceId' | 'memberId' | 'reason'>): Promise<void> {
  const row = { ...about, guildId: change.guildId, number: await nextNumber(change, 'voids'), at: change.now() };
  await change.db.insertInto('voids').values(row).execute();
  await noteMentions(change, 'voids', [row]);
}

export async function findVoiding(db: Db, sourceId: string): Promise<Voiding | undefined> {
  const row = await db
    .selectFrom('voids')
    .innerJoin('members', 'members.id', 'voids.memberId')
    .select(['voids.guildId', 'reason', 'userId', 'name'])
    .where('sourceId', '=', sourceId)
    .executeTakeFirst();
  return row && { ...withPerson(row), names: await namesIn(db, row.guildId, [row]) };
}

export function voidsBy(db: Db, memberId: string): Promise<Pick<VoidRow, 'reason' | 'at'>[]> {
  return db.selectFrom('voids').select(['reason', 'at']).where('memberId', '=', memberId).execute();
}

export async function forgetReasonsOf({ db }: Change, memberId: string): Promise<void> {
  await db.updateTable('voids').set({ reason: null }).where('memberId', '=', memberId).execute();
}
