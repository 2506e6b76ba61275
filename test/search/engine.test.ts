import { afterAll, expect, test } from 'vitest';
import { chooseMove } from '../../src/core/engine/choose-move.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { solve } from '../../src/core/engine/solve.ts';
import { lexiconOf } from '../../src/core/graph/lexicon.ts';
import { Engine, endgameBudget } from '../../src/search/engine.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { en, english, listOf, named, positionOf, recordOf, valueIn, ZEBRA } from '../engine/fixtures.ts';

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

test('a review counts rulings, and accepts a word that it would never suggest', async () => {
  const list = { name: 'Test', graph: listOf('JUKEBOX BOX') };
  const lexicon = lexiconOf(
    {
      set: en,
      list,
      rulings: new Map([
        ['BOX', false],
        ['JUKE', true],
      ]),
    },
    ['JUKEBOX'],
  );
  const turnOf = async (move) =>
    valueIn(await engine.review(caller, lexicon, recordOf(`>a: BEJKOUX ${move} +0 0`))).turns[0];
  expect(await turnOf('8G BOX')).toMatchObject({ invalidWords: [[...'BOX']] });
  const bingo = await turnOf('8D JUKEBOX');
  expect(bingo.invalidWords).toEqual([]);
  expect(named(bingo.best)).toMatch(/ JUKE$/);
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
