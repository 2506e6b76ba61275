import { expect, test } from 'vitest';
import { learnLeaves } from '../../src/core/engine/learn.ts';
import { LeastSquares } from '../../src/core/engine/least-squares.ts';
import { deriveLeaves, isVowel, leaveValue } from '../../src/core/engine/leaves.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { TILE_SET_KEYS, TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { hasBuiltInList } from '../../src/words/built-in.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { en, listOf } from './fixtures.ts';

test('a leave is the sum of its copies, its balance and its pairs', () => {
  const leaves = {
    tiles: { A: [1, -2], B: [10], '?': [20] },
    balance: [[], [], [], [0, 100]],
    pairs: { B: [0.5], '?': [0, 0.2] },
  };
  expect(leaveValue(en, leaves, [...'A?ABA'])).toBe(1 - 2 - 2 + 10 + 20 + 100 + 0.5 + 0.2);
  expect(leaveValue(en, leaves, [])).toBe(0);
});

test('English values are as players know them', () => {
  const worth = (leave) => leaveValue(en, leavesOf(en), [...leave]);
  const bestFirst = ['ERS?', '?', 'ERS', 'S', '', 'V', 'Q', 'UUVW'];
  expect(bestFirst.toReversed().sort((a, b) => worth(b) - worth(a))).toEqual(bestFirst);
  expect(worth('QU')).toBeGreaterThan(worth('Q') + worth('U') + 5);
});

test.each(TILE_SET_KEYS)('%s values a blank, and dislikes a rack of one vowel, learned or derived', (key) => {
  const set = TILE_SETS[key];
  const vowel = set.alphabet.find((tile) => isVowel(set, tile));
  for (const leaves of [leavesOf(set), deriveLeaves(set)]) {
    expect(Object.keys(leaves.tiles).sort()).toEqual([...set.tiles.keys(), '?'].sort());
    expect(leaveValue(set, leaves, ['?'])).toBeGreaterThan(10);
    expect(leaveValue(set, leaves, Array(5).fill(vowel))).toBeLessThan(-10);
  }
});

test('the sets that have a built-in list are those with learned values', () => {
  const sets = Object.values(TILE_SETS);
  const isLearned = (set) => JSON.stringify(leavesOf(set)) !== JSON.stringify(deriveLeaves(set));
  expect(sets.filter(isLearned).map(({ key }) => key)).toEqual(sets.filter(hasBuiltInList).map(({ key }) => key));
});

test('least squares recovers the weights that made the outcomes', () => {
  const fit = new LeastSquares(3);
  fit.add([0, 1], 1, 1);
  fit.add([1, 2, 2], 8, 2);
  fit.add([2, 0], 8, 1);
  const weights = fit.solve(() => ({ value: 0, weight: 1e-9 }));
  expect(Array.from(weights, Math.round)).toEqual([3, -2, 5]);
});

test('learning follows the list, and repeats for a seed', () => {
  const learn = () => learnLeaves(en, listOf('QA QE QI QO QU AQ EQ IQ OQ UQ AE EA IO OI AI IA'), 1, seededRandom(1));
  const leaves = learn();
  expect(leaveValue(en, leaves, ['Q'])).toBeGreaterThan(leaveValue(en, leaves, ['Z']) + 5);
  expect(learn()).toEqual(leaves);
});
