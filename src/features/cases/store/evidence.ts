import { type Person, withPerson } from '../../../platform/db/members.ts';
import { nextNumber, noteMentions } from '../../../platform/db/reasons.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { EvidenceRow } from '../schema.ts';

export type Evidence = EvidenceRow & { readonly by: Person };

/** Oldest first, without that of members who have deleted their data. */
export async function evidenceIn(db: Db, caseId: string): Promise<Evidence[]> {
  const rows = await db
    .selectFrom('evidence')
    .innerJoin('members', 'members.id', 'evidence.memberId')
    .selectAll('evidence')
    .select(['userId', 'name'])
    .where('caseId', '=', caseId)
    .where('reason', 'is not', null)
    .orderBy('number')
    .execute();
  return rows.map(withPerson);
}

export async function insertEvidence(change: Change, caseId: string, memberId: string, reason: string): Promise<void> {
  const { db, guildId, now } = change;
  const row = { guildId, number: await nextNumber(change, 'evidence'), caseId, memberId, reason, at: now() };
  await db.insertInto('evidence').values(row).execute();
  await noteMentions(change, 'evidence', [row]);
}
