import { type Person, withPerson } from '../../platform/db/members.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import type { Subject } from '../lexicon/index.ts';
import { POSTS } from './kinds.ts';
import type { CaseRow, EvidenceRow } from './schema.ts';

export type Case = CaseRow & { readonly by: Person };
export type Evidence = EvidenceRow & { readonly by: Person };

/** Oldest first. */
export function selectCases(db: Db, guildId: string) {
  return db
    .selectFrom('cases')
    .innerJoin('members', 'members.id', 'cases.memberId')
    .selectAll('cases')
    .select(['userId', 'name'])
    .where('cases.guildId', '=', guildId)
    .orderBy('number');
}

export function selectOpenCases(db: Db, guildId: string) {
  return selectCases(db, guildId).where('ending', 'is', null);
}

export async function findCase(db: Db, guildId: string, id: string): Promise<Case | undefined> {
  const row = await selectCases(db, guildId).where('cases.id', '=', id).executeTakeFirst();
  return row && withPerson(row);
}

export async function findOpenCase(db: Db, guildId: string, { tiles, word }: Subject): Promise<Case | undefined> {
  const row = await selectOpenCases(db, guildId).where('tiles', '=', tiles).where('word', '=', word).executeTakeFirst();
  return row && withPerson(row);
}

export async function updateCase(change: Change, id: string, changes: Partial<CaseRow>): Promise<void> {
  await change.db.updateTable('cases').set(changes).where('id', '=', id).execute();
  await markStale(change, POSTS.card({ id }));
}

export async function evidenceIn(db: Db, caseId: string): Promise<Evidence[]> {
  const rows = await db
    .selectFrom('evidence')
    .innerJoin('members', 'members.id', 'evidence.memberId')
    .selectAll('evidence')
    .select(['userId', 'name'])
    .where('caseId', '=', caseId)
    .orderBy('number')
    .execute();
  return rows.map(withPerson);
}
