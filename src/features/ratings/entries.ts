// What a game tells about its contests. All that writes runs inside the server's transaction.
import { type Day, dayAt } from '../../core/calendar.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import { batchesOf } from '../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { ratingChanges, START_RATING } from './elo.ts';
import type { Entry } from './schema.ts';
import { findStanding, recount } from './standings.ts';

export type Seating = Pick<Entry, 'memberId' | 'stage' | 'waiting' | 'opponentId'>;
export type Scored = Pick<Entry, 'memberId' | 'points'> &
  Partial<Pick<Entry, 'result' | 'tiles' | 'bestWord' | 'bestPoints'>>;

interface Contest {
  readonly game: FeatureName;
  readonly sourceId: string;
}

const UNPLAYED = {
  ...{ stage: 'going', waiting: 0, opponentId: null, result: null, points: 0, day: null },
  ...{ ratingBefore: null, ratingChange: 0, ratedNumber: null, tiles: null, bestWord: null, bestPoints: 0 },
} as const;

export function entriesOf(db: Db, sourceId: string): Promise<Entry[]> {
  return db.selectFrom('entries').selectAll().where('sourceId', '=', sourceId).orderBy('memberId').execute();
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

/** Who is in a contest that has no result yet. With nobody, it leaves no trace. */
export async function seat(change: Change, contest: Contest, seats: readonly Seating[]): Promise<void> {
  const { db, guildId, now } = change;
  if (seats.length === 0) await db.deleteFrom('entries').where('sourceId', '=', contest.sourceId).execute();
  await saveEntries(
    change,
    seats.map((seating) => ({ ...UNPLAYED, ...contest, guildId, at: now(), ...seating })),
  );
}

export async function todayIn({ db, now }: Services, guildId: string): Promise<Day> {
  return dayAt(now(), (await settingsOf(db, guildId)).timeZone);
}

async function enterRating({ db }: Change, entry: Entry): Promise<Entry> {
  const { memberId, game } = entry;
  const { last } = await db
    .selectFrom('entries')
    .select((rows) => rows.fn.max('ratedNumber').as('last'))
    .where((row) => row.and({ memberId, game }))
    .executeTakeFirstOrThrow();
  return {
    ...entry,
    ratedNumber: (last ?? 0) + 1,
    ratingBefore: START_RATING + ((await findStanding(db, memberId, game))?.score ?? 0),
  };
}

function withRatingChanges(entries: readonly Entry[]): readonly Entry[] {
  const [first, second] = entries;
  if (first?.ratingBefore == null || second?.ratingBefore == null) return entries;
  const changes = ratingChanges(
    [first.ratingBefore, second.ratingBefore],
    first.result === 'tie' ? 'tie' : first.result === 'win' ? 0 : 1,
  );
  return entries.map((entry, side) => ({ ...entry, ratingChange: changes[side] as number }));
}

/**
 * Records a result, or corrects it. `day` says whether and when it counts, and holds only the first time: a correction
 * keeps its day and starts from the ratings that it was played at. A void result stays void.
 */
export async function countResult(
  change: Change,
  contest: Contest,
  scores: readonly Scored[],
  day: Day | null,
): Promise<void> {
  const { db, guildId, now, features } = change;
  const before = await entriesOf(db, contest.sourceId);
  if (before[0]?.stage === 'void') return;
  const isRated = day !== null && features[contest.game].contests?.ranking === 'rating';
  const entries: Entry[] = [];
  for (const score of scores) {
    const old = before.find(({ memberId }) => memberId === score.memberId);
    const entry: Entry = { ...UNPLAYED, ...contest, guildId, at: now(), ...old, ...score, stage: 'over', waiting: 0 };
    if (old?.stage === 'over') entries.push(entry);
    else entries.push(isRated ? await enterRating(change, { ...entry, day }) : { ...entry, day });
  }
  const after = withRatingChanges(entries);
  await saveEntries(change, after);
  await recount(change, before, after);
}

export async function countEntries(
  db: Db,
  match: Partial<Pick<Entry, 'memberId' | 'game' | 'stage' | 'opponentId' | 'day'>>,
): Promise<number> {
  const { count } = await db
    .selectFrom('entries')
    .select((rows) => rows.fn.countAll<number>().as('count'))
    .where((row) => row.and(match))
    .executeTakeFirstOrThrow();
  return count;
}

/** The contests of a game that a member is in or invited to, those that wait for them first. */
export function liveEntries(db: Db, memberId: string, game: FeatureName): Promise<Entry[]> {
  return db
    .selectFrom('entries')
    .selectAll()
    .where((row) => row.and({ memberId, game }))
    .where('stage', 'in', ['invited', 'going'])
    .orderBy('waiting', 'desc')
    .orderBy('at', 'desc')
    .execute();
}

/** Every contest of a game that a member has a part in. */
export async function sourcesOf(db: Db, memberId: string, game: FeatureName): Promise<string[]> {
  const rows = await db
    .selectFrom('entries')
    .select('sourceId')
    .where((row) => row.and({ memberId, game }))
    .execute();
  return rows.map(({ sourceId }) => sourceId);
}

export function newestEntry(db: Db, memberId: string, game: FeatureName): Promise<Entry | undefined> {
  return db
    .selectFrom('entries')
    .selectAll()
    .where((row) => row.and({ memberId, game }))
    .orderBy('at', 'desc')
    .limit(1)
    .executeTakeFirst();
}
