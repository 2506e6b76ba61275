import type { Page, Ruling } from '../core/records.ts';
import type { TileSetKey } from '../core/tiles/tile-sets.ts';
import { withPerson } from './members.ts';
import { type PageRequest, readPage } from './pages.ts';
import type { Db, Schema } from './schema.ts';

/** What a ruling or a case is about. */
export interface Subject {
  readonly guildId: string;
  readonly tiles: TileSetKey;
  readonly word: string;
}

function selectRulings(db: Db, guildId: string) {
  return db
    .selectFrom('rulings')
    .innerJoin('members', 'members.id', 'rulings.memberId')
    .select(['number', 'tiles', 'word', 'verdict', 'reason', 'at', 'caseNumber', 'userId', 'name'])
    .where('rulings.guildId', '=', guildId)
    .orderBy('number', 'desc');
}

function selectHistory(db: Db, { guildId, tiles, word }: Subject) {
  return selectRulings(db, guildId).where('tiles', '=', tiles).where('word', '=', word);
}

/** Whether each ruled word is allowed. Given `words`, only those are read. */
export async function rulingsInForce(
  db: Db,
  guildId: string,
  tiles: TileSetKey,
  words?: readonly string[],
): Promise<Map<string, boolean>> {
  if (words?.length === 0) return new Map();
  const all = db
    .selectFrom('rulings')
    .select(['word', 'verdict'])
    .where('guildId', '=', guildId)
    .where('tiles', '=', tiles)
    .where('inForce', '=', 1);
  const rows = await (words ? all.where('word', 'in', words) : all).execute();
  return new Map(rows.map(({ word, verdict }) => [word, verdict === 'allow']));
}

export async function rulingInForce(db: Db, subject: Subject): Promise<Ruling | undefined> {
  const row = await selectHistory(db, subject).where('inForce', '=', 1).executeTakeFirst();
  return row && withPerson(row);
}

export async function rulingByNumber(db: Db, guildId: string, number: number): Promise<Ruling | undefined> {
  const row = await selectRulings(db, guildId).where('number', '=', number).executeTakeFirst();
  return row && withPerson(row);
}

/** The word's last ruling, before a given one if there is one. */
export async function earlierRuling(db: Db, subject: Subject, before: number | null): Promise<Ruling | undefined> {
  const rulings = selectHistory(db, subject).where('verdict', '!=', 'remove').limit(1);
  const row = await (before === null ? rulings : rulings.where('number', '<', before)).executeTakeFirst();
  return row && withPerson(row);
}

export function pageOfRulings(db: Db, guildId: string, page: PageRequest): Promise<Page<Ruling>> {
  return readPage(selectRulings(db, guildId).where('inForce', '=', 1), page, withPerson);
}

export function pageOfHistory(db: Db, subject: Subject, page: PageRequest): Promise<Page<Ruling>> {
  return readPage(selectHistory(db, subject), page, withPerson);
}

/** Oldest first, replaced and removed ones too. */
export async function allRulings(db: Db, guildId: string): Promise<(Ruling & { inForce: number })[]> {
  return (await selectRulings(db, guildId).select('inForce').execute()).map(withPerson).reverse();
}

/** Adds to a word's history, ends the ruling that was in force, and returns the new entry's number. */
export async function addRuling(trx: Db, entry: Omit<Schema['rulings'], 'number' | 'inForce'>): Promise<number> {
  const { guildId, tiles, word, verdict } = entry;
  await trx
    .updateTable('rulings')
    .set({ inForce: 0 })
    .where('guildId', '=', guildId)
    .where('tiles', '=', tiles)
    .where('word', '=', word)
    .execute();
  const number = await nextNumber(trx, 'rulings', guildId);
  await trx
    .insertInto('rulings')
    .values({ ...entry, number, inForce: verdict === 'remove' ? 0 : 1 })
    .execute();
  return number;
}

/** Safe under the server's lock. */
export async function nextNumber(trx: Db, table: 'rulings' | 'cases', guildId: string): Promise<number> {
  const last = await trx
    .selectFrom(table)
    .select('number')
    .where('guildId', '=', guildId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return (last?.number ?? 0) + 1;
}
