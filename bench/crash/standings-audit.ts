// Every member takes part in one contest, so their standing must be exactly what that contest gives.
import assert from 'node:assert/strict';
import { summarise } from '../../src/core/board/game-summary.ts';
import { SIDES } from '../../src/core/pairs.ts';
import { duelOutcome, membersOf, playsOf } from '../../src/features/duel/duel.ts';
import { decodeMatch } from '../../src/features/game/format.ts';
import { membersOf as membersOfMatch, whyUnrated } from '../../src/features/game/match.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import { storedDuels } from './duels.ts';

/** Between two new players, a win moves 16 rating points. */
function rated(game: string, members: readonly string[], winner: number | 'tie'): string[] {
  return members.map((id, seat) => `${game} ${id} 1 ${winner === 'tie' ? 0 : winner === seat ? 16 : -16}`);
}

async function ofDuels(db: Db): Promise<string[]> {
  return [...(await storedDuels(db)).values()]
    .filter((duel) => duel.phase === 'finished' && SIDES.every((side) => playsOf(duel, side).length > 0))
    .flatMap((duel) => rated('duel', membersOf(duel), duelOutcome(duel)));
}

async function ofGames(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('games').select('state').where('phase', '=', 'over').execute();
  return rows.flatMap(({ state }) => {
    const match = decodeMatch(state);
    if (match.phase !== 'over' || whyUnrated(match)) return [];
    const [winner = 0, ...others] = summarise(match.game).ending?.winners ?? [];
    return rated('game', membersOfMatch(match), others.length > 0 ? 'tie' : winner);
  });
}

async function ofRounds(db: Db): Promise<string[]> {
  const totals = await db
    .selectFrom('roundPlays')
    .innerJoin('rounds', 'rounds.id', 'roundPlays.roundId')
    .select(['memberId', ({ fn }) => fn.sum<number>('points').as('points')])
    .where('phase', 'not in', ['open', 'pause'])
    .groupBy('memberId')
    .execute();
  return totals.map(({ memberId, points }) => `round ${memberId} 1 ${points}`);
}

export async function assertCountedOnce(db: Db): Promise<void> {
  const standings = await db.selectFrom('standings').selectAll().where('period', '=', 'all').execute();
  assert.deepEqual(
    standings.map(({ game, memberId, played, score }) => `${game} ${memberId} ${played} ${score}`).sort(),
    [...(await ofDuels(db)), ...(await ofGames(db)), ...(await ofRounds(db))].sort(),
  );
}
