import { expect, test } from 'vitest';
import { PlayFinder } from '../../src/core/engine/play-finder.ts';
import { judgeTurn } from '../../src/core/engine/review.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { en, listOf, named, turnsOf } from './fixtures.ts';

const graph = listOf('ZEBRA ZEBRAS JUKEBOX BOX AS');
const finder = new PlayFinder(en, graph);
const review = (...moves) =>
  turnsOf(graph, ...moves).map((turn) => ({ ...turn, ...judgeTurn(finder, leavesOf(en), turn, 1000) }));

test('a missed bingo costs the difference in equity, and the best move nothing', () => {
  const [missed] = review('>a: BEJKOUX 8G BOX +24 24');
  expect(missed).toMatchObject({
    player: 0,
    line: 3,
    missedBingo: true,
    played: { score: 24, leave: [...'EJKU'] },
    best: { score: 120 },
  });
  expect(missed.loss).toBeCloseTo(120 - missed.played.equity);
  const [found] = review(`>a: BEJKOUX ${named(missed.best)} +120 120`);
  expect(found).toMatchObject({ loss: 0, missedBingo: false, misrecorded: null, invalidWords: [] });
});

test('names a wrong score, and the words that are not in the list; a withdrawal belongs to its play', () => {
  const turns = review(
    '>a: ABERZII 8F ZEBRA +30 30',
    '>b: SXQIIUU K8 SX +25 25',
    '>b: SXQIIUU -- -25 0',
    '>a: IIOOUUV - +0 30',
  );
  expect(turns).toMatchObject([
    { misrecorded: 30, withdrawn: false, scores: [32, 0] },
    { player: 1, invalidWords: [['S', 'X']], withdrawn: true, scores: [32, 0] },
    { played: { pass: true }, best: { exchange: expect.any(Array) } },
  ]);
  expect(turns[2].before.grid.filter(Boolean)).toHaveLength(5);
});

test.each(['', 'UNKNOWN', 'AEIOUUV', '???????'])('the rack %j is of no use for ZEBRA', (rack) => {
  expect(review(`>a: ${rack} 8F ZEBRA +32 32`)).toMatchObject([{ best: null, loss: 0, played: { score: 32 } }]);
});

test('a partial rack is judged on the tiles that are known, and marked', () => {
  expect(review('>a: ABERZ 8F ZEBRA +32 32')).toMatchObject([{ partialRack: true, best: { score: 52 }, loss: 20 }]);
  expect(review('>a: ABERZII 8F ZEBRA +32 32')).toMatchObject([{ partialRack: false }]);
});

test('an exchange that is recorded as a number is taken to be the best of that size', () => {
  const lossOf = (exchange) => review(`>a: ERSQVV? -${exchange} +0 0`)[0].loss;
  expect(lossOf('3')).toBe(lossOf('QVV'));
  expect(lossOf('ERS')).toBeGreaterThan(lossOf('3') + 20);
});

test('a play that is challenged off costs what a pass would', () => {
  const [withdrawn] = review('>a: BEJKOUX 8D JUKEXOB +110 110', '>a: BEJKOUX -- -110 0');
  const [passed] = review('>a: BEJKOUX - +0 0');
  expect(withdrawn).toMatchObject({ played: { score: 0 }, best: { score: 120 }, loss: passed.loss, missedBingo: true });
});

test.each([
  ['runs out of time', 'clock'],
  ['loses the turn to a challenge', 'challenge'],
])('a player who %s is not blamed', (note, lostTo) => {
  expect(review('>a: BEJKOUX - +0 0', `#note a ${note}.`)).toMatchObject([{ lostTo, best: null, loss: 0 }]);
});
