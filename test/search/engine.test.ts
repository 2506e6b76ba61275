import { afterAll, expect, test } from 'vitest';
import { chooseMove } from '../../src/core/engine/choose-move.ts';
import { LEVELS } from '../../src/core/engine/levels.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { solve } from '../../src/core/engine/solve.ts';
import { Engine, endgameBudget } from '../../src/search/engine.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { EMPTY, en, english, listOf, named, positionOf, turnsOf, ZEBRA } from '../engine/fixtures.ts';

const engine = new Engine();
afterAll(() => engine.close());
const position = positionOf(`${ZEBRA} AEINRSQ/`);
const caller = { userId: '1', guildId: null };
const words = { set: en, offered: english };
const options = { top: 3, by: 'equity' };

test('a worker gives the answers that the core gives', async () => {
  const seat = { set: en, graph: english, everyday: undefined, position };
  expect(await engine.solve(caller, words, position, options)).toEqual(
    solve(en, english, leavesOf(en), position, options),
  );
  expect(await engine.chooseMove('medium', { ...seat, seed: 5 })).toEqual(
    chooseMove('medium', { ...seat, leaves: leavesOf(en), random: seededRandom(5) }, { now: () => 0 }),
  );
});

test('a review gives way to another server between turns', async () => {
  const turns = turnsOf(english, ...Array(6).fill('>a: BEJKOUX - +0 0'));
  const reviewing = engine.review(caller, words, turns);
  const solving = engine.solve({ userId: '2', guildId: '3' }, words, position, options);
  expect(await Promise.race([reviewing, solving])).toHaveProperty('moves');
  expect((await reviewing).map(({ best }) => best.score)).toEqual(Array(6).fill(120));
});

test('the computer makes no coarse word, even where that scores most', async () => {
  const seat = { set: en, graph: listOf('SHIT HIT SO'), everyday: undefined, seed: 1 };
  const opening = positionOf(`${EMPTY} HIST/`);
  expect(named(solve(en, seat.graph, leavesOf(en), opening, { top: 1, by: 'score' }).moves[0])).toMatch(/SHIT/);
  for (const level of LEVELS)
    expect(named(await engine.chooseMove(level, { ...seat, position: opening }))).not.toMatch(/SHIT/);
  // The only plays hook an S in front of HIT, as the main word or across it.
  const hook = positionOf(`${ZEBRA.replace('5ZEBRA5', '7HIT5')} OS/`);
  expect(named(await engine.hint({ ...seat, position: hook }))).toMatch(/^-/);
});

test('a task that fails does not stop the next', async () => {
  await expect(engine.solve(caller, words, { ...position, racks: [[...'ABCDEFGH']] }, options)).rejects.toThrow(
    '8 tiles',
  );
  expect((await engine.solve(caller, words, position, options)).moves).toHaveLength(3);
});

test('a closed engine starts nothing', async () => {
  const closed = new Engine();
  closed.close();
  await expect(closed.solve(caller, words, position, options)).rejects.toThrow('closed');
});

test('an endgame has a second alone, and fifty at once share a second and a half', () => {
  expect(endgameBudget(0, 0)).toBe(1000);
  let waited = 0;
  for (let waiting = 49; waiting >= 0; waiting--) waited += endgameBudget(waited, waiting);
  expect(waited).toBeCloseTo(1500);
  expect(endgameBudget(2000, 3)).toBe(0);
});
