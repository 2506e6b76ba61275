import { randomUUID } from 'node:crypto';
import type { Case, Page } from '../core/records.ts';
import { withPerson } from './members.ts';
import { type PageRequest, readPage } from './pages.ts';
import { nextNumber, type Subject } from './rulings.ts';
import type { Db, Schema } from './schema.ts';

function selectCases(db: Db, guildId: string) {
  return db
    .selectFrom('cases')
    .innerJoin('members', 'members.id', 'cases.memberId')
    .select(['cases.id', 'cases.guildId', 'number', 'tiles', 'word', 'reason', 'at', 'rulingNumber', 'userId', 'name'])
    .where('cases.guildId', '=', guildId)
    .orderBy('number');
}

function selectOpenCases(db: Db, guildId: string) {
  return selectCases(db, guildId).where('rulingNumber', 'is', null);
}

export async function findCase(db: Db, guildId: string, id: string): Promise<Case | undefined> {
  const row = await selectCases(db, guildId).where('cases.id', '=', id).executeTakeFirst();
  return row && withPerson(row);
}

export async function findOpenCase(db: Db, { guildId, tiles, word }: Subject): Promise<Case | undefined> {
  const row = await selectOpenCases(db, guildId).where('tiles', '=', tiles).where('word', '=', word).executeTakeFirst();
  return row && withPerson(row);
}

export async function openCasesBy(db: Db, guildId: string, memberId: string): Promise<Case[]> {
  return (await selectOpenCases(db, guildId).where('memberId', '=', memberId).execute()).map(withPerson);
}

export function pageOfOpenCases(db: Db, guildId: string, page: PageRequest): Promise<Page<Case>> {
  return readPage(selectOpenCases(db, guildId), page, withPerson);
}

export async function addCase(trx: Db, entry: Omit<Schema['cases'], 'id' | 'number' | 'rulingNumber'>): Promise<Case> {
  const id = randomUUID();
  await trx
    .insertInto('cases')
    .values({ ...entry, id, number: await nextNumber(trx, 'cases', entry.guildId) })
    .execute();
  return (await findCase(trx, entry.guildId, id)) as Case;
}

export async function closeCase(trx: Db, id: string, rulingNumber: number): Promise<void> {
  await trx.updateTable('cases').set({ rulingNumber }).where('id', '=', id).execute();
}

export async function joinCase(trx: Db, caseId: string, duelId: string): Promise<void> {
  await trx
    .insertInto('caseDuels')
    .values({ caseId, duelId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function duelsInCase(db: Db, caseId: string): Promise<string[]> {
  const rows = await db.selectFrom('caseDuels').select('duelId').where('caseId', '=', caseId).execute();
  return rows.map(({ duelId }) => duelId);
}

export async function playedInCase(db: Db, caseId: string, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('caseDuels')
    .innerJoin('duelPlayers', 'duelPlayers.duelId', 'caseDuels.duelId')
    .innerJoin('members', 'members.id', 'duelPlayers.memberId')
    .select('caseId')
    .where('caseId', '=', caseId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  return row !== undefined;
}
