import { mondayOf, monthOf } from '../../core/calendar.ts';
import { peopleById } from '../../platform/db/members.ts';
import type { Change } from '../../platform/feature.ts';
import { ALL_TIME, addToStandings, FIGURES } from './store/standings.ts';
import type { Entry, StandingRow, Tally } from './types.ts';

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
export async function recount(change: Change, before: readonly Entry[], after: readonly Entry[]): Promise<void> {
  const { db, guildId } = change;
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
  await addToStandings(
    change,
    [...differences.values()].filter((row) => FIGURES.some((figure) => row[figure])),
  );
}
