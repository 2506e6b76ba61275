// House rules in bulk: several words at once, and imports.
import { expect, test } from 'vitest';
import { endingsOf, isValid, rule } from '../../support/cases.ts';
import { HOUR, openClub } from '../../support/club.ts';
import { labelsOf, textOf } from '../../support/reading.ts';

const wordNumber = (index) => `zq${[...String(index)].map((digit) => 'bcdfghjklm'[digit]).join('')}`;
const wordsUpTo = (length) => Array.from({ length }, (_, index) => wordNumber(index));

const preview = (club, actor, data, more = {}) =>
  club.run('ruling import', { file: { name: 'rulings.csv', data: Buffer.from(data) }, ...more }, actor);

const inForce = ({ db }, { id }) =>
  db
    .selectFrom('rulings')
    .select(['tiles', 'word', 'verdict', 'reason'])
    .where((row) => row.and({ guildId: id, inForce: 1 }))
    .orderBy('word')
    .execute();

test('/ruling set takes 20 words or none, and suggests the inflections of one that it allows', async () => {
  const club = await openClub();
  const mod = club.moderator();
  for (const words of [wordsUpTo(21).join(' '), 'glomf bl0rf']) await rule(club, mod, words, 'allow');
  expect(await inForce(club, club.home)).toEqual([]);
  expect(labelsOf(await rule(club, mod, wordsUpTo(20).join(', '), 'reject'))).toEqual([]);
  expect(await inForce(club, club.home)).toHaveLength(20);

  await rule(club, mod, 'zinted', 'reject');
  const ruled = await rule(club, mod, 'zeet zint', 'allow');
  expect(textOf(ruled)).toContain('ZEETS, ZEETED, ZEETING');
  await club.press(club.member('Ann'), ruled, labelsOf(ruled)[0]);
  expect(await isValid(club, 'zeets')).toBe(false);
  await club.press(mod, ruled, labelsOf(ruled)[0]);
  expect([await isValid(club, 'zeets zeeted zeeting zints'), await isValid(club, 'zinted')]).toEqual([true, false]);
  expect([labelsOf(ruled), textOf(ruled)]).toEqual([[], expect.stringContaining('I left ZINTED alone')]);
});

test('an export gives an empty server the same verdicts and reasons, and is refused as a word list', async () => {
  const club = await openClub();
  const [mod, far] = [club.manager(), club.manager({ guild: club.away })];
  const reasons = ['=1+1, "really"', "'=quoted already", '- two\nlines; 😀', "'tis so", '@all'];
  for (const [index, reason] of reasons.entries()) await rule(club, mod, wordNumber(index), 'allow', reason);
  await rule(club, mod, 'zebra cat word', 'allow');
  await rule(club, mod, 'zebra', 'reject', 'replaced');
  await club.run('ruling remove', { word: 'cat' }, mod);
  await club.run('ruling set', { word: 'chiñorro', verdict: 'allow', reason: 'sí', tiles: 'es' }, mod);
  const { data } = (await club.run('ruling export')).attachments[0];

  expect(textOf(await club.upload(data, far))).toContain('/ruling import');
  const shown = await preview(club, far, data);
  expect(await inForce(club, club.away)).toEqual([]);
  await club.restart();
  await Promise.all([1, 2].map(() => club.click(far, shown, 'Import')));
  expect(await inForce(club, club.home)).toHaveLength(8);
  expect(await inForce(club, club.away)).toEqual(await inForce(club, club.home));
  expect(await club.db.selectFrom('rulings').selectAll().where('guildId', '=', club.away.id).execute()).toHaveLength(8);
  expect(labelsOf(await preview(club, far, data))).toEqual([]);
});

test('an import applies all of up to 10,000 rows or none, and closes their cases', async () => {
  const club = await openClub();
  const mod = club.moderator();
  await club.run('dispute', { word: wordNumber(9999) });
  expect(labelsOf(await preview(club, club.member('Ann'), 'glomf', { verdict: 'allow' }))).toEqual([]);
  expect(labelsOf(await preview(club, mod, 'word,verdict\nglomf,allow\nblorf,maybe'))).toEqual([]);
  const stale = await preview(club, mod, 'glomf', { verdict: 'allow' });
  await club.wait(HOUR);
  await club.press(mod, stale, 'Import');
  const shown = await preview(club, mod, wordsUpTo(10_000).join('\n'), { verdict: 'allow' });
  await club.press({ ...mod, permissions: [] }, shown, 'Import');
  expect(await inForce(club, club.home)).toEqual([]);

  await club.press(mod, shown, 'Import');
  expect([(await inForce(club, club.home)).length, await endingsOf(club)]).toEqual([10_000, ['ruled']]);
});

test('a preview says how the file was read, names the tile set, and has every row on a page', async () => {
  const club = await openClub();
  const mod = club.moderator();
  const words = wordsUpTo(70);
  await rule(club, mod, words.at(-1), 'reject');
  const shown = await preview(club, mod, words.map((word) => `${word}, wuzzet`).join('\n'), { verdict: 'allow' });
  const pages = [textOf(shown)];
  for (const _ of [1, 2]) pages.push(textOf(await club.press(mod, shown, 'Next')));
  expect(pages[0]).toMatch(/one word and its definition.*“wuzzet”.*Reversed: 1\n\*?English/s);
  expect(
    pages
      .join()
      .match(/ZQ[A-Z]+/g)
      .sort(),
  ).toEqual(words.map((word) => word.toUpperCase()).sort());
});

test('an import leaves a ruling that was made after its preview', async () => {
  const club = await openClub();
  const mod = club.moderator();
  const shown = await preview(club, mod, 'blorf\nquonk', { verdict: 'allow' });
  await rule(club, club.moderator('Other'), 'quonk', 'reject');
  expect(textOf(await club.press(mod, shown, 'Import'))).toContain('I left QUONK alone');
  expect([await isValid(club, 'blorf'), await isValid(club, 'quonk')]).toEqual([true, false]);
});
