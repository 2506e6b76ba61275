// Each query walks an index of one period's standings, so none slows down as a server's past grows.
import { type Person, withPerson } from '../../../platform/db/members.ts';
import { batchesOf, type Page, type PageRequest, readPage } from '../../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { StandingRow } from '../types.ts';

export const ALL_TIME = 'all';
export const FIGURES = ['score', 'played', 'wins', 'losses', 'ties'] as const;

export type TableKey = Pick<StandingRow, 'guildId' | 'game' | 'period'>;
export type NamedStanding = StandingRow & { readonly by: Person };

/** Adds each row's figures to the stored ones. A member with nothing left to count leaves the table. */
export async function addToStandings({ db }: Change, differences: readonly StandingRow[]): Promise<void> {
  for (const batch of batchesOf(differences)) {
    await db
      .insertInto('standings')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['memberId', 'game', 'period'])
          .doUpdateSet((row) =>
            Object.fromEntries(
              FIGURES.map((figure) => [figure, row(`standings.${figure}`, '+', row.ref(`excluded.${figure}`))]),
            ),
          ),
      )
      .execute();
    const fewer = batch.filter(({ played }) => played < 0).map(({ memberId }) => memberId);
    if (fewer.length > 0)
      await db.deleteFrom('standings').where('memberId', 'in', fewer).where('played', '=', 0).execute();
  }
}

export function findStanding(
  db: Db,
  memberId: string,
  game: FeatureName,
  period = ALL_TIME,
): Promise<StandingRow | undefined> {
  return db
    .selectFrom('standings')
    .selectAll()
    .where((row) => row.and({ memberId, game, period }))
    .executeTakeFirst();
}

export function allTimeStandingsOf(db: Db, memberId: string): Promise<StandingRow[]> {
  return db
    .selectFrom('standings')
    .selectAll()
    .where((row) => row.and({ memberId, period: ALL_TIME }))
    .orderBy('game')
    .execute();
}

export async function unlist({ db }: Change, memberId: string): Promise<void> {
  await db.updateTable('standings').set({ listed: 0 }).where('memberId', '=', memberId).execute();
}

function selectListed(db: Db, { guildId, game, period }: TableKey) {
  return db
    .selectFrom('standings')
    .where('standings.guildId', '=', guildId)
    .where((row) => row.and({ game, period, listed: 1 }));
}

function selectRanked(db: Db, key: TableKey) {
  return selectListed(db, key)
    .innerJoin('members', 'members.id', 'standings.memberId')
    .selectAll('standings')
    .select(['userId', 'name'])
    .orderBy('score', 'desc')
    .orderBy('wins', 'desc')
    .orderBy('memberId', 'desc');
}

export function pageOfTable(db: Db, key: TableKey, page: PageRequest): Promise<Page<NamedStanding>> {
  return readPage(selectRanked(db, key), page, withPerson);
}

export async function wholeTable(db: Db, key: TableKey): Promise<NamedStanding[]> {
  return (await selectRanked(db, key).execute()).map(withPerson);
}

export async function placeOf(db: Db, row: StandingRow): Promise<number> {
  const { ahead } = await selectListed(db, row)
    .select((rows) => rows.fn.countAll<number>().as('ahead'))
    .where('score', '>', row.score)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}
