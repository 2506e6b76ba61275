// The history of a server's rulings, of which the newest on each word may be in force.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import type { TileSetKey } from '../../../core/tiles/tile-sets.ts';
import { compileOnce } from '../../../platform/db/compile-once.ts';
import { type Person, withPerson } from '../../../platform/db/members.ts';
import { batchesOf, type Page, type PageRequest, readPage } from '../../../platform/db/pages.ts';
import { nextNumber, noteMentions } from '../../../platform/db/reasons.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { Stake } from '../fairness.ts';
import type { RulingRow } from '../schema.ts';

/** What a ruling or a case is about. */
export type Subject = Pick<RulingRow, 'tiles' | 'word'>;
export type NewRuling = Subject & Pick<RulingRow, 'verdict' | 'reason' | 'caseNumber'>;
export type Ruling = RulingRow & { readonly by: Person };

/** Newest first. */
function selectRulings(db: Db, guildId: string) {
  return db
    .selectFrom('rulings')
    .innerJoin('members', 'members.id', 'rulings.memberId')
    .selectAll('rulings')
    .select(['userId', 'name'])
    .where('rulings.guildId', '=', guildId)
    .orderBy('rulings.number', 'desc');
}

function selectHistory(db: Db, guildId: string, { tiles, word }: Subject) {
  return selectRulings(db, guildId).where('rulings.tiles', '=', tiles).where('rulings.word', '=', word);
}

export async function rulingByNumber(db: Db, guildId: string, number: number | null): Promise<Ruling | undefined> {
  const row = number && (await selectRulings(db, guildId).where('number', '=', number).executeTakeFirst());
  return row ? withPerson(row) : undefined;
}

/** The word's last entry, which may be a removal. */
export async function lastRuling(db: Db, guildId: string, subject: Subject): Promise<Ruling | undefined> {
  const row = await selectHistory(db, guildId, subject).limit(1).executeTakeFirst();
  return row && withPerson(row);
}

/** The last ruling on a word that has a lower number, or with null the last of all. Removals are passed over. */
export async function rulingBefore(
  db: Db,
  guildId: string,
  subject: Subject,
  number: number | null,
): Promise<Ruling | undefined> {
  const all = selectHistory(db, guildId, subject).where('verdict', '!=', 'remove').limit(1);
  const row = await (number ? all.where('number', '<', number) : all).executeTakeFirst();
  return row && withPerson(row);
}

/** Those of a run of numbers that are still in force, oldest first. */
export async function rulingsOfRun(db: Db, guildId: string, first: number, count: number): Promise<Ruling[]> {
  const rows = await selectRulings(db, guildId)
    .where('number', '>=', first)
    .where('number', '<', first + count)
    .where('inForce', '=', 1)
    .execute();
  return rows.map(withPerson).reverse();
}

/** Newest first. */
export function pageOfRulings(
  db: Db,
  guildId: string,
  match: Subject | { readonly inForce: 1 },
  exceptWords: readonly string[],
  request: PageRequest,
): Promise<Page<Ruling>> {
  const matching =
    'word' in match ? selectHistory(db, guildId, match) : selectRulings(db, guildId).where('inForce', '=', 1);
  return readPage(matching.where('word', 'not in', ['', ...exceptWords]), request, withPerson);
}

/** Oldest first, replaced and removed ones too. */
export async function everyRuling(db: Db, guildId: string, exceptWords: readonly string[]): Promise<Ruling[]> {
  const rows = await selectRulings(db, guildId)
    .where('word', 'not in', ['', ...exceptWords])
    .execute();
  return rows.map(withPerson).reverse();
}

/** In every tile set. */
export function allInForce(
  db: Db,
  guildId: string,
): Promise<Pick<RulingRow, 'number' | 'tiles' | 'word' | 'verdict' | 'reason'>[]> {
  return db
    .selectFrom('rulings')
    .select(['number', 'tiles', 'word', 'verdict', 'reason'])
    .where((row) => row.and({ guildId, inForce: 1 }))
    .execute();
}

/** The tile sets in which some words have ever been ruled on. */
export function ruledSubjects(db: Db, guildId: string, words: readonly string[]): Promise<Subject[]> {
  return db
    .selectFrom('rulings')
    .select(['tiles', 'word'])
    .distinct()
    .where('guildId', '=', guildId)
    .where('word', 'in', ['', ...words])
    .execute();
}

type Entry = Pick<RulingRow, 'verdict' | 'memberId' | 'at'>;

/** The whole history, oldest first, of each word that a player has ruled on since a deal. */
export async function historiesTouchedBy(
  db: Db,
  guildId: string,
  tiles: TileSetKey,
  { players, dealtAt }: Omit<Stake, 'player'>,
): Promise<Map<string, Entry[]>> {
  const since = db
    .selectFrom('rulings')
    .where('guildId', '=', guildId)
    .where('at', '>=', dealtAt)
    .where('tiles', '=', tiles);
  const makers = (await since.select('memberId').distinct().execute())
    .map(({ memberId }) => memberId)
    .filter((id) => players.includes(id));
  const histories = new Map<string, Entry[]>();
  if (makers.length === 0) return histories;
  const rows = await db
    .selectFrom('rulings')
    .select(['word', 'verdict', 'memberId', 'at'])
    .where((row) => row.and({ guildId, tiles }))
    .where('word', 'in', since.select('word').where('memberId', 'in', makers))
    .orderBy('number')
    .execute();
  for (const row of rows) histories.set(row.word, [...(histories.get(row.word) ?? []), row]);
  return histories;
}

// The 1 is a literal: SQLite plans a query anew each time that the condition of a partial index is bound.
function selectInForce(db: Db, guildId: string, tiles: TileSetKey) {
  return db
    .selectFrom('rulings')
    .select(['word', 'verdict'])
    .where((row) => row.and({ guildId, tiles }))
    .where('inForce', '=', sql.lit(1));
}

const inForceOnWord = compileOnce((db, guildId: string, tiles: TileSetKey, word: string) =>
  selectInForce(db, guildId, tiles).where('word', '=', word),
);

function readInForce(db: Db, guildId: string, tiles: TileSetKey, words?: readonly string[]) {
  if (!words) return selectInForce(db, guildId, tiles).execute();
  if (words.length === 0) return [];
  if (words.length === 1) return inForceOnWord(db, guildId, tiles, words[0] as string);
  return selectInForce(db, guildId, tiles).where('word', 'in', words).execute();
}

/** Whether each ruled word is allowed. Given `words`, only those are read. */
export async function rulingsInForce(
  db: Db,
  guildId: string,
  tiles: TileSetKey,
  words?: readonly string[],
): Promise<Map<string, boolean>> {
  const rows = await readInForce(db, guildId, tiles, words);
  return new Map(rows.map(({ word, verdict }) => [word, verdict === 'allow']));
}

/** Changes whenever the server's rulings do. A number alone would not: a change may be rolled back. */
export async function editionOfRulings(db: Db, guildId: string): Promise<string | undefined> {
  const last = await db
    .selectFrom('rulings')
    .select(['guildId', 'number', 'at', 'word', 'verdict'])
    .where('guildId', '=', guildId)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last && Object.values(last).join(' ');
}

/** Adds to the words' histories, and ends the rulings that were in force on them. Each subject comes once. */
export async function addRulings(
  change: Change,
  memberId: string,
  entries: readonly NewRuling[],
): Promise<RulingRow[]> {
  const { db, guildId, now } = change;
  const [first, at] = [await nextNumber(change, 'rulings'), now()];
  const rows = entries.map(
    (entry, index): RulingRow => ({
      ...entry,
      guildId,
      memberId,
      at,
      number: first + index,
      inForce: entry.verdict === 'remove' ? 0 : 1,
    }),
  );
  for (const batch of batchesOf(rows)) {
    for (const tiles of new Set(batch.map((row) => row.tiles))) {
      const words = batch.filter((row) => row.tiles === tiles).map(({ word }) => word);
      await db
        .updateTable('rulings')
        .set({ inForce: 0 })
        .where((row) => row.and({ guildId, tiles }))
        .where('word', 'in', words)
        .execute();
    }
    await db.insertInto('rulings').values(batch).execute();
    await letOthersRun();
  }
  await noteMentions(change, 'rulings', rows);
  return rows;
}
