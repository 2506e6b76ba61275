import { expect, test } from 'vitest';
import { plainPlay } from '../../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import { scoreWithBonuses, splitMultiplier } from '../../../src/features/scoring/bonuses.ts';
import { openClub } from '../../support/club.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';

test.each([
  ['quartz x3', 3],
  [' QUARTZ X 2 ', 2],
  ['quartz×9', 9],
  ['quartz *4', 4],
  ['quartz ｘ６\u200b', 6],
  ['box2', 1],
  ['x3', 1],
  ['quartz x5', 'no-such-multiplier'],
  ['quartz x22', 'no-such-multiplier'],
])('%j has the multiplier %j', (typed, expected) => {
  const { value, problem } = splitMultiplier(typed);
  expect(value?.times ?? problem.code).toBe(expected);
});

test.each([
  [{ double: [0], triple: [0] }, 48],
  [{ double: [0, 5] }, 48],
  [{ triple: [5], blanks: [5] }, 18],
  [{ times: 3, bingo: true }, 134],
])('QUARTZY with %j scores %i', (picked, total) => {
  const bonuses = { double: [], triple: [], blanks: [], times: 1, bingo: false, ...picked };
  expect(scoreWithBonuses(TILE_SETS.en, plainPlay([...'QUARTZY']), bonuses).total).toBe(total);
});

test('/score takes a multiplier, and no other stray character', async () => {
  const club = await openClub();
  const tripled = await club.run('score', { word: 'QUARTZ x3' });
  expect(textOf(tripled)).toMatch(/^QUARTZ: 72 points\n.*= 24\n24 × 3 = 72/);
  expect(textOf(tripled)).not.toContain('[X]');
  for (const values of [
    { word: 'quartz x5' },
    { word: 'quartz +3' },
    { word: 'quartz x2 x2' },
    { word: '*3' },
    { word: 'quartz x3', at: '8H' },
  ])
    expect(titleOf(await club.run('score', values)), values.word).toBe('Error! Invalid Input!');
  for (const values of [{ word: 'zebra', at: '8H' }, { word: 'incomprehensible' }])
    expect(labelsOf(await club.run('score', values))).toEqual([]);
});

test('Bonuses replaces its owner’s score, remembers what was picked, and answers others in private', async () => {
  const club = await openClub();
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const score = await club.run('score', { word: 'quart[z] x2' }, ann);
  await club.restart();
  await club.fill(ann, score, 'Bonuses', { triple: ['1'] });
  expect(textOf(score)).toMatch(/^QUARTZ: 68 points\nQ 10×3 .*\[Z\] 0 = 34\n34 × 2 = 68/);

  const own = await club.fill(bob, score, 'Bonuses', { blanks: [], bingo: true });
  expect([own.onlyFor, titleOf(own), titleOf(score)]).toEqual([bob.id, 'QUARTZ: 138 points', 'QUARTZ: 68 points']);
  await club.fill(bob, own, 'Bonuses', { times: [] });
  expect(titleOf(own)).toBe('QUARTZ: 94 points');
});

test('Bonuses counts tiles and not letters, fits the longest word, and keeps a slur masked', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const all = Array.from({ length: 15 }, (_, index) => String(index + 1));
  const longest = await club.run('score', { word: 'l·l'.repeat(15), tiles: 'ca' }, ann);
  await club.fill(ann, longest, 'Bonuses', {
    double: all.slice(0, 14),
    triple: ['15'],
    blanks: all.slice(1),
    times: ['9'],
  });
  expect(titleOf(longest)).toMatch(/: 180 points$/);

  const { form } = await club.click(ann, await club.run('score', { word: 'wop' }, ann), 'Bonuses');
  expect(form.components[0].component.options.map(({ label }) => label[0]).join('')).toBe('W••');
});
