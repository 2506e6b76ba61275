import assert from 'node:assert/strict';
import { type Duel, duelOutcome, playsOf } from '../src/core/duel.ts';
import { OUTCOME_WORDS, SIDES } from '../src/core/tiles/loose-scoring.ts';
import { wordOf } from '../src/core/tiles/notation.ts';
import type { Db } from '../src/storage/schema.ts';
import { textOf, titleOf } from '../test/support/reading.ts';
import type { Confirmed } from './crash-members.ts';

async function storedDuels(db: Db): Promise<Map<string, Duel>> {
  const rows = await db.selectFrom('duels').select(['id', 'state']).execute();
  return new Map(rows.map(({ id, state }) => [id, JSON.parse(state)]));
}

/** Straight after a kill: whatever a member has seen must be stored. */
export async function assertNothingLost(db: Db, { duels, words, cases, reasons }: Confirmed): Promise<void> {
  const stored = await storedDuels(db);
  for (const [id, message] of duels) {
    const duel = stored.get(id);
    assert.ok(duel, `duel ${id} is lost`);
    if (textOf(message).includes('Rack:'))
      assert.ok(textOf(message).includes(`Rack: ${duel.rounds[0]?.rack.join(' ')}`), `the rack of ${id} changed`);
    if (textOf(message).includes('Ratings')) assert.equal(duel.phase, 'finished');
  }
  for (const { duelId, word } of words) {
    const plays = SIDES.flatMap((side) => playsOf(stored.get(duelId) as Duel, side));
    assert.ok(
      plays.some(({ tiles }) => wordOf(tiles) === word),
      `${word} is lost from ${duelId}`,
    );
  }
  const caseIds = (await db.selectFrom('cases').select('id').execute()).map(({ id }) => id);
  for (const id of cases.keys()) assert.ok(caseIds.includes(id), `case ${id} is lost`);
  const storedReasons = (await db.selectFrom('rulings').select('reason').execute()).map(({ reason }) => reason);
  const shownOnCards = [...cases.values()].flatMap((card) => /case \d{17,}/.exec(textOf(card)) ?? []);
  for (const reason of [...reasons, ...shownOnCards])
    assert.equal(storedReasons.filter((other) => other === reason).length, 1, reason);
}

/** Every member plays one duel, so each rating must be exactly what that duel gives. */
export async function assertCountedOnce(db: Db): Promise<void> {
  const stored = await storedDuels(db);
  const expected = [...stored.values()]
    .filter((duel) => duel.phase === 'finished' && SIDES.every((side) => playsOf(duel, side).length > 0))
    .flatMap((duel) =>
      duel.seats.map((seat, side) => {
        const outcome = duelOutcome(duel);
        const result = outcome === 'tie' ? '1200 0-0-1' : outcome === side ? '1216 1-0-0' : '1184 0-1-0';
        return `${seat.kind === 'member' && seat.member} ${result}`;
      }),
    );
  const ratings = await db.selectFrom('ratings').selectAll().execute();
  assert.deepEqual(
    ratings.map(({ memberId, rating, wins, losses, ties }) => `${memberId} ${rating} ${wins}-${losses}-${ties}`).sort(),
    expected.sort(),
  );

  // A ruling and the duel that it rescores are one transaction.
  const joined = await db
    .selectFrom('caseDuels')
    .innerJoin('cases', 'cases.id', 'caseDuels.caseId')
    .select(['duelId', 'rulingNumber'])
    .execute();
  for (const { duelId, rulingNumber } of joined)
    assert.equal(playsOf(stored.get(duelId) as Duel, 0)[0]?.valid, rulingNumber !== null);
}

/** After the last restart: no message is left behind its row. */
export async function messagesCaughtUp(db: Db, { duels }: Confirmed): Promise<boolean> {
  const stored = await storedDuels(db);
  return [...duels].every(([id, message]) => {
    const duel = stored.get(id) as Duel;
    return duel.phase !== 'finished' || titleOf(message) === OUTCOME_WORDS[duelOutcome(duel)];
  });
}
