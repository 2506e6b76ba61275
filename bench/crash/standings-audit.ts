// Every member takes part in one contest, so their standing must be exactly what that contest gives.
import assert from 'node:assert/strict';
import { summarise } from '../../src/core/board/game-summary.ts';
import { membersOf } from '../../src/features/contests/index.ts';
import { duelOutcome } from '../../src/features/duel/duel.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import { storedDuels, storedGames } from './contests.ts';

/** Between two new players, a win moves 16 rating points. */
function rated(game: string, members: readonly string[], winner: number | 'tie'): string[] {
  return members.map((id, seat) => `${game} ${id} 1 ${winner === 'tie' ? 0 : winner === seat ? 16 : -16}`);
}

async function ofDuels(db: Db): Promise<string[]> {
  return [...(await storedDuels(db)).values()]
    .filter(({ duel }) => duel.phase === 'finished' && duel.turnedUp.every(Boolean))
    .flatMap(({ contest, duel }) => rated('duel', membersOf(contest), duelOutcome(duel)));
}

async function ofGames(db: Db): Promise<string[]> {
  return [...(await storedGames(db)).values()].flatMap(({ contest, game }) => {
    if (!game || contest.stage !== 'over' || contest.unrated) return [];
    const [winner = 0, ...others] = summarise(game).ending?.winners ?? [];
    return rated('game', membersOf(contest), others.length > 0 ? 'tie' : winner);
  });
}

async function ofRounds(db: Db): Promise<string[]> {
  const totals = await db
    .selectFrom('roundPlays')
    .innerJoin('rounds', 'rounds.id', 'roundPlays.roundId')
    .select(['roundId', 'memberId', ({ fn }) => fn.sum<number>('points').as('points')])
    .where('phase', 'not in', ['open', 'pause'])
    .groupBy(['roundId', 'memberId'])
    .execute();
  const hadRivals = totals.filter((own) => totals.some((other) => other !== own && other.roundId === own.roundId));
  return hadRivals.map(({ memberId, points }) => `round ${memberId} 1 ${points}`);
}

async function ofDailies(db: Db): Promise<string[]> {
  const totals = await db
    .selectFrom('dailyPlays')
    .select([
      'memberId',
      ({ fn }) => fn.countAll<number>().as('days'),
      ({ fn }) => fn.sum<number>('points').as('points'),
    ])
    .where('streak', '>', 0)
    .groupBy('memberId')
    .execute();
  return totals.map(({ memberId, days, points }) => `daily ${memberId} ${days} ${points}`);
}

export async function assertCountedOnce(db: Db): Promise<void> {
  const standings = await db.selectFrom('standings').selectAll().where('period', '=', 'all').execute();
  assert.deepEqual(
    standings.map(({ game, memberId, played, score }) => `${game} ${memberId} ${played} ${score}`).sort(),
    [...(await ofDuels(db)), ...(await ofGames(db)), ...(await ofDailies(db)), ...(await ofRounds(db))].sort(),
  );
}
