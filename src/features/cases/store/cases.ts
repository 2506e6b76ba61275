import { type Person, withPerson } from '../../../platform/db/members.ts';
import { type Page, type PageRequest, readPage } from '../../../platform/db/pages.ts';
import { noteMentions } from '../../../platform/db/reasons.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { Subject } from '../../lexicon/index.ts';
import type { CaseRow } from '../schema.ts';

export type Case = CaseRow & { readonly by: Person };

/** Oldest first. */
function selectCases(db: Db, guildId: string) {
  return db
    .selectFrom('cases')
    .innerJoin('members', 'members.id', 'cases.memberId')
    .selectAll('cases')
    .select(['userId', 'name'])
    .where('cases.guildId', '=', guildId)
    .orderBy('number');
}

function selectOpenCases(db: Db, guildId: string) {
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

export function openCasesOf(db: Db, guildId: string, memberId: string): Promise<CaseRow[]> {
  return selectOpenCases(db, guildId).where('memberId', '=', memberId).execute();
}

/** Of the cases that are hidden past `horizon`, only the reader's own are on it. */
export function pageOfOpenCases(
  db: Db,
  reader: { readonly guildId: string; readonly userId: string },
  horizon: number,
  request: PageRequest,
): Promise<Page<Case>> {
  const shown = selectOpenCases(db, reader.guildId).where((row) =>
    row('hiddenUntil', '<=', horizon).or('userId', '=', reader.userId),
  );
  return readPage(shown, request, withPerson);
}

/** Open or closed, in every tile set. */
export function casesOnWords(db: Db, guildId: string, words: readonly string[]): Promise<CaseRow[]> {
  return db
    .selectFrom('cases')
    .selectAll()
    .where('guildId', '=', guildId)
    .where('word', 'in', ['', ...words])
    .execute();
}

export function casesHiddenAt(db: Db, guildId: string, time: number): Promise<CaseRow[]> {
  return db.selectFrom('cases').selectAll().where('guildId', '=', guildId).where('hiddenUntil', '>', time).execute();
}

/** When the word's last appeal that a moderator decided was made. */
export async function lastDecidedAppealAt(
  db: Db,
  guildId: string,
  { tiles, word }: Subject,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('cases')
    .select('at')
    .where((rows) => rows.and({ guildId, tiles, word, ending: 'ruled' }))
    .where('appealOf', 'is not', null)
    .orderBy('at', 'desc')
    .executeTakeFirst();
  return row?.at;
}

export async function hasPingedRoleSince(db: Db, guildId: string, time: number): Promise<boolean> {
  const row = await db
    .selectFrom('cases')
    .select('id')
    .where('guildId', '=', guildId)
    .where('pingedRoleId', 'is not', null)
    .where('at', '>', time)
    .executeTakeFirst();
  return row !== undefined;
}

export async function insertCase(change: Change, row: CaseRow): Promise<void> {
  await change.db.insertInto('cases').values(row).execute();
  await noteMentions(change, 'cases', [row]);
}

export async function updateCase({ db }: Change, id: string, changes: Partial<CaseRow>): Promise<void> {
  await db.updateTable('cases').set(changes).where('id', '=', id).execute();
}

export async function addJoin({ db, now }: Change, caseId: string, memberId: string): Promise<void> {
  await db
    .insertInto('caseJoins')
    .values({ caseId, memberId, at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The members who joined a case, in the order in which they did. */
export async function joinersOf(db: Db, caseId: string): Promise<string[]> {
  const rows = await db.selectFrom('caseJoins').select('memberId').where('caseId', '=', caseId).orderBy('at').execute();
  return rows.map(({ memberId }) => memberId);
}

/** Without a member, all of the case's. */
export async function deleteJoins({ db }: Change, caseId: string, memberId?: string): Promise<void> {
  await db
    .deleteFrom('caseJoins')
    .where((row) => row.and({ caseId, memberId }))
    .execute();
}
