import { mondayOf, monthOf } from '../../core/calendar.ts';
import { peopleById } from '../../platform/db/members.ts';
import { batchesOf } from '../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import type { Entry, StandingRow, Tally } from './schema.ts';

export const ALL_TIME = 'all';

const FIGURES = ['score', 'played', 'wins', 'losses', 'ties'] as const;

/** What an entry adds to each of its periods. */
function talliesOf({ day, result, points, ratingBefore, ratingChange }: Entry): [period: string, Tally][] {
  if (day === null) return [];
  const record = {
    played: 1,
    wins: Number(result === 'win'),
    losses: Number(result === 'loss'),
    ties: Number(result === 'tie'),
  };
  const [always, lately] = ratingBefore === null ? [points, points] : [ratingChange, record.wins];
  return [
    [ALL_TIME, { ...record, score: always }],
    [monthOf(day), { ...record, score: lately }],
    [mondayOf(day), { ...record, score: lately }],
  ];
}

/** Takes back what some entries counted for before, and counts them as they now stand. */
export async function recount(
  { db, guildId }: Change,
  before: readonly Entry[],
  after: readonly Entry[],
): Promise<void> {
  const people = await peopleById(
    db,
    after.map(({ memberId }) => memberId),
  );
  const differences = new Map<string, StandingRow>();
  for (const [entries, sign] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const entry of entries) {
      const { memberId, game } = entry;
      for (const [period, tally] of talliesOf(entry)) {
        const listed = people.get(memberId)?.userId ? 1 : 0;
        const row = differences.get(`${memberId} ${period}`) ?? {
          memberId,
          game,
          period,
          guildId,
          listed,
          score: 0,
          played: 0,
          wins: 0,
          losses: 0,
          ties: 0,
        };
        for (const figure of FIGURES) row[figure] += sign * tally[figure];
        differences.set(`${memberId} ${period}`, row);
      }
    }
  }
  for (const batch of batchesOf([...differences.values()].filter((row) => FIGURES.some((figure) => row[figure])))) {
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
