import { batchesOf, type Page, type PageRequest, readPage } from '../../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import type { Entry, StandingRow, Tally } from '../types.ts';

type Filter = Partial<Pick<Entry, 'sourceId' | 'memberId' | 'game' | 'stage' | 'opponentId' | 'day'>>;

export const UNPLAYED = {
  ...{ stage: 'going', waiting: 0, opponentId: null, result: null, points: 0, day: null },
  ...{ ratingBefore: null, ratingChange: 0, ratedNumber: null, tiles: null, bestWord: null, bestPoints: 0 },
} as const;

function selectEntries(db: Db, filter: Filter) {
  return db.selectFrom('entries').where((row) => row.and(filter));
}

export function entriesOf(db: Db, sourceId: string): Promise<Entry[]> {
  return selectEntries(db, { sourceId }).selectAll().orderBy('memberId').execute();
}

export async function saveEntries({ db }: Change, entries: readonly Entry[]): Promise<void> {
  const columns = Object.keys(UNPLAYED) as (keyof typeof UNPLAYED)[];
  for (const batch of batchesOf(entries)) {
    await db
      .insertInto('entries')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['sourceId', 'memberId'])
          .doUpdateSet((row) => Object.fromEntries(columns.map((column) => [column, row.ref(`excluded.${column}`)]))),
      )
      .execute();
  }
}

export async function deleteEntries({ db }: Change, sourceId: string): Promise<void> {
  await db.deleteFrom('entries').where('sourceId', '=', sourceId).execute();
}

export async function countEntries(db: Db, filter: Filter): Promise<number> {
  const { count } = await selectEntries(db, filter)
    .select((rows) => rows.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function lastRatedNumber(db: Db, { memberId, game }: Entry): Promise<number> {
  const { last } = await selectEntries(db, { memberId, game })
    .select((rows) => rows.fn.max('ratedNumber').as('last'))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

/** What a member is in or invited to, those that wait for them first. */
export function liveEntries(db: Db, memberId: string, game?: FeatureName): Promise<Entry[]> {
  return selectEntries(db, { memberId, game })
    .selectAll()
    .where('stage', 'in', ['invited', 'going'])
    .orderBy('waiting', 'desc')
    .orderBy('at', 'desc')
    .execute();
}

/** Oldest first. */
export function entriesBy(db: Db, memberId: string, game?: FeatureName): Promise<Entry[]> {
  return selectEntries(db, { memberId, game }).selectAll().orderBy('at').execute();
}

export function newestEntry(db: Db, memberId: string, game: FeatureName): Promise<Entry | undefined> {
  return selectEntries(db, { memberId, game }).selectAll().orderBy('at', 'desc').limit(1).executeTakeFirst();
}

export function bestEntry(db: Db, memberId: string, game: FeatureName): Promise<Entry | undefined> {
  return selectEntries(db, { memberId, game })
    .selectAll()
    .where('bestPoints', '>', 0)
    .orderBy('bestPoints', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function pageOfEntries(
  db: Db,
  { memberId, games, waitingFirst }: { memberId: string; games: FeatureName[]; waitingFirst: boolean },
  page: PageRequest,
): Promise<Page<Entry>> {
  const entries = selectEntries(db, { memberId })
    .selectAll()
    .where('game', 'in', games)
    .$if(waitingFirst, (all) => all.orderBy('waiting', 'desc'))
    .orderBy('at', 'desc')
    .orderBy('sourceId', 'desc');
  return readPage(entries, page, (entry) => entry);
}

export async function recordBetween(
  db: Db,
  memberId: string,
  opponentId: string,
): Promise<Pick<Tally, 'wins' | 'losses' | 'ties'>> {
  const rows = await selectEntries(db, { memberId, opponentId, stage: 'over' })
    .select(['result', (all) => all.fn.countAll<number>().as('count')])
    .groupBy('result')
    .execute();
  const count = (result: Entry['result']): number => rows.find((row) => row.result === result)?.count ?? 0;
  return { wins: count('win'), losses: count('loss'), ties: count('tie') };
}

export async function winStreak(db: Db, { memberId, game, wins, played }: StandingRow): Promise<number> {
  if (wins === played) return wins;
  const rated = selectEntries(db, { memberId, game });
  const setback = rated
    .select('ratedNumber')
    .where('ratedNumber', '>', 0)
    .where('result', '!=', 'win')
    .orderBy('ratedNumber', 'desc')
    .limit(1);
  const { streak } = await rated
    .select((rows) => rows.fn.count<number>('result').as('streak'))
    .where('ratedNumber', '>', setback)
    .executeTakeFirstOrThrow();
  return streak;
}

/** The newest results, of members whose name has the typed text in it. */
export function searchResults(
  db: Db,
  { guildId, games, typed }: { guildId: string; games: FeatureName[]; typed: string },
  most: number,
): Promise<Pick<Entry, 'sourceId' | 'game' | 'at'>[]> {
  const pattern = `%${typed.trim().replace(/[%\\\0]/g, '_')}%`;
  return db
    .selectFrom('entries')
    .innerJoin('members', 'members.id', 'entries.memberId')
    .select(['sourceId', 'game', 'at'])
    .where('entries.guildId', '=', guildId)
    .where('stage', '=', 'over')
    .where('game', 'in', games)
    .where((row) => row(row.fn('lower', ['name']), 'like', row.fn('lower', [row.val(pattern)])))
    .orderBy('at', 'desc')
    .limit(most)
    .execute();
}
