import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/platform/text/catalogue.ts';
import { LOCALES, translationIn } from '../../src/platform/text/locales.ts';
import { openClub } from '../support/club.ts';
import { mention } from '../support/duels.ts';
import { answerOf, labelsOf, textOf, titleOf } from '../support/reading.ts';

const CATALOGUES = import.meta.glob(['../../src/{features,platform}/**/messages.ts', '../../commands/messages.ts'], {
  eager: true,
  import: 'say',
});
const [LITERAL, SELECT, POUND] = [0, 5, 7];

function placeholdersIn(parts) {
  return parts
    .filter(({ type }) => type !== LITERAL && type !== POUND)
    .flatMap(({ type, value, options = {} }) => [
      value,
      // A language may have plural forms of its own, but must make the same choices.
      ...(type === SELECT ? Object.keys(options).map((choice) => `${value}=${choice}`) : []),
      ...Object.values(options).flatMap((branch) => placeholdersIn(branch.value)),
    ]);
}

function shapesOf(sentences, locale) {
  const shapeOf = (sentence) => ({
    placeholders: new Set(
      placeholdersIn(new IntlMessageFormat(sentence, locale, undefined, { ignoreTag: true }).getAst()),
    ),
    lines: sentence.split('\n').length,
    // What is to be typed stays as it is.
    commands: new Set(sentence.match(/`\/[a-z]+/g)),
  });
  return Object.fromEntries(Object.entries(sentences).map(([key, sentence]) => [key, shapeOf(sentence)]));
}

test.each(LOCALES.filter((locale) => locale !== 'en'))(
  '%s has every sentence and placeholder, and no others',
  (locale) => {
    const english = Object.values(CATALOGUES).map(({ section, english }) => [section, shapesOf(english, 'en')]);
    const translated = Object.entries(translationIn(locale)).map(([section, all]) => [section, shapesOf(all, locale)]);
    expect(Object.fromEntries(translated)).toEqual(Object.fromEntries(english));
    expect(translated).toHaveLength(english.length);
  },
);

test('a sentence that a translation lacks stays English', () => {
  const say = catalogue('duel', { name: 'Duels', newer: '{n, plural, one {# rack} other {# racks}}' });
  expect([say('name')('de'), say('newer', { n: 0 })('fr')]).toEqual(['Duelle', '0 racks']);
});

test('a reply follows its member, and a public one the server’s language once that is set', async () => {
  const club = await openClub();
  const score = async (locale, more) =>
    titleOf(await club.run('score', { word: 'zebra', ...more }, club.member('Amber', { locale })));
  expect(await score('de')).toBe('ZEBRA: 16 Punkte');
  expect(await score('es-419')).toBe('ZEBRA: 16 puntos');
  expect(await score('ja')).toBe('ZEBRA: 16 points');
  await club.run('settings set', { language: 'es' }, club.manager());
  expect(await score('de')).toBe('ZEBRA: 16 puntos');
  expect(await score('de', { private: true })).toBe('ZEBRA: 16 Punkte');
});

test('a shared message keeps the language of whoever began it, and a form takes its reader’s', async () => {
  const club = await openClub();
  const [amber, blue] = [club.member('Amber', { locale: 'fr' }), club.member('Blue', { locale: 'en-GB' })];
  const duel = await club.run('duel', { p1: mention(blue), rounds: 1 }, amber);
  await club.press(blue, duel, 'Accepter');
  await club.restart();
  const [playWord] = labelsOf(duel);
  expect(playWord).not.toBe('Play word');
  const opened = await club.click(blue, duel, playWord);
  expect(opened.form.title).toBe('Play word');
  expect(textOf(answerOf(await club.settle(club.discord.app.submit(opened, { word: '1' }))))).toContain(
    'Type one word made from your tiles',
  );
  await club.run('settings set', { language: 'en' }, club.manager());
  await club.wait(4 * 60_000);
  expect(titleOf(duel)).toMatch(/No duel|Tie!/);
});

test('every command and option is described in every language', async () => {
  const { discord } = await openClub();
  const described = (entry) => [entry, ...(entry.options ?? []).flatMap(described)];
  const entries = discord.commands
    .get('global')
    .filter(({ type }) => type === 1)
    .flatMap(described);
  expect(entries.length).toBeGreaterThan(80);
  for (const { name, description_localizations } of entries)
    expect(Object.keys(description_localizations), name).toEqual(['fr', 'es-ES', 'es-419', 'de']);
});
