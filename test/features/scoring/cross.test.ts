import { expect, test } from 'vitest';
import { openClub } from '../../support/club.ts';
import { labelsOf, textOf, titleOf } from '../../support/reading.ts';

test('/score adds up a whole play, and judges each of its words', async () => {
  const club = await openClub();
  const score = (values) => club.run('score', values);
  for (const values of [
    { word: '(D)OG', at: '10D', cross: 'O(P) G(I)' },
    { word: '10d (d)og', cross: 'g(i), o(p)' },
  ])
    expect(titleOf(await score(values))).toBe('DOG: 20 points');
  const spoiled = textOf(await score({ word: '(D)OG', at: '10D', cross: 'O(P) G(Q)' }));
  expect([spoiled.includes('GQ ❌'), spoiled.includes('✅')]).toEqual([true, false]);
  expect(titleOf(await score({ word: '8H ZEBRA' }))).toBe('ZEBRA: 34 points');
  expect(textOf(await score({ word: 'QUIXOtE' }))).toMatch(/23 points.*\[T\]/s);

  const slur = await score({ word: '(D)OG', at: '10D', cross: '(W)O(P)' });
  expect([titleOf(slur), textOf(slur).replace(/[^A-Z•]/g, '')]).toEqual([
    'DOG: 17 points',
    expect.not.stringContaining('WOP'),
  ]);
});

test('a letter that was placed twice needs its square only where that matters', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  expect(titleOf(await club.run('score', { word: 'BOO', at: '8H', cross: 'O(P)' }))).toBe('BOO: 14 points');
  const asked = await club.run('score', { word: '(G)OO', at: '10D', cross: 'O(P)' }, ann);
  expect([asked.onlyFor, textOf(asked)]).toEqual([ann.id, expect.stringMatching(/`E10 O\(P\)`.*`F10 O\(P\)`/)]);

  const opened = await club.click(ann, asked, 'Try again');
  expect(opened.form.components.map(({ component }) => component.value)).toEqual(['(G)OO', '10D', 'O(P)']);
  expect(titleOf(await club.submit(opened, { cross: 'F10 O(P)' }))).toBe('GOO: 12 points');
});

test('cross-words that cannot be are refused privately, with Try again', async () => {
  const club = await openClub();
  const crosses = [
    'OP',
    '(OP)',
    'O',
    'X(I)',
    'O(P) O(N)',
    'D(O)',
    'E10',
    'A1 O(P)',
    'Z99 O(P)',
    'O(P',
    'O(4)',
    'O(PPPPPPP)',
    '`@everyone',
    'O(P) '.repeat(9),
  ];
  for (const values of [{ cross: 'O(P)' }, ...crosses.map((cross) => ({ at: '10D', cross }))]) {
    const refusal = await club.run('score', { word: values.at ? '(D)OG' : 'DOG', ...values });
    expect([Boolean(refusal.onlyFor), labelsOf(refusal)], values.cross).toEqual([true, ['Try again']]);
  }
});
