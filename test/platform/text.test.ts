import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { tryAgainView, typedIn } from '../../src/features/scoring/views/try-again.ts';
import { tellApart } from '../../src/platform/db/members.ts';
import { csvOf } from '../../src/platform/text/csv.ts';
import { escapeText, escapeTitle, maskSlurs } from '../../src/platform/text/member-text.ts';
import { plainName, showPerson } from '../../src/platform/text/phrases.ts';
import { anyText } from '../support/arbitraries.ts';

const oneLine = anyText.map((text) => text.replace(/[\r\n\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, ''));

test('typed text is read back from its error unchanged', () => {
  fc.assert(
    fc.property(oneLine, (typed) => {
      const view = tryAgainView({ code: 'no-letters', set: TILE_SETS.en }, { word: typed }, { visibility: '' });
      expect(typedIn(view('en').embed).word).toBe(typed);
    }),
  );
});

test.each([escapeText, escapeTitle])('Discord’s markdown reads the result of %o as plain text', (escaped) => {
  const markup = fc.constantFrom(
    '`',
    '```',
    '**',
    '_',
    '||',
    '~~',
    '\\',
    '~',
    '|',
    '<:a:123456789012345678>',
    // A title reads none of these.
    ...(escaped === escapeText ? ['> ', '# ', '-# ', '1. ', '@everyone'] : []),
    '<@123456789012345678>',
    '[a](https://b.example)',
    'https://b.example',
    '<t:1:R>',
    'x',
    ' ',
  );
  fc.assert(
    fc.property(fc.string({ unit: markup, minLength: 1 }), (typed) => {
      const pieces = parse(escaped(typed), 'extended');
      expect(pieces.filter(({ type }) => type !== 'text')).toEqual([]);
      expect(pieces.map(({ content }) => content).join('')).toBe(typed);
    }),
  );
});

test.each([
  ['a wop, a Wóp and a w\u200bop', 'en', 'a w••, a W•• and a w••'],
  ['a swop of spice', 'en', 'a swop of spice'],
  ['Mick from Niger', 'en', 'Mick from Niger'],
  ['en retard', 'fr', 'en retard'],
  ['wop', 'es', 'w••'],
])('%j in %s is shown as %j', (text, key, shown) => expect(maskSlurs(text, TILE_SETS[key])).toBe(shown));

test.each(['Game: blue', 'mary-jane (she/her)', 'word_nerd #1', '[TW] Al | 3. <3 ~'])(
  'a title leaves %j as it is',
  (text) => expect(escapeTitle(text)).toBe(text),
);

test('an export drops direction overrides, and guards the formula that one hid', () => {
  expect(String(csvOf(['name'], [['\u202e=1+1'], ['a\u2066b']]))).toBe("\ufeffname\n'=1+1\nab\n");
});

test('people who share a name are numbered, the same in any order', () => {
  const rows = [
    ['2', 'Sam'],
    ['3', 'Al'],
    ['1', 'sam\u200b'],
    ['2', 'Sam'],
    ['4', null],
    ['5', null],
  ].map(([userId, name]) => ({ by: { userId, name } }));
  const names = (some) => tellApart(some).map(({ by }) => showPerson('en', by));
  expect(names(rows)).toEqual(['Sam (2)', 'Al', 'sam\u200b (1)', 'Sam (2)', '<@4>', '<@5>']);
  expect(names(rows.toReversed())).toEqual(names(rows).toReversed());
  expect(plainName('en', { userId: '1', name: 'x'.repeat(40), twin: 2 })).toMatch(/… \(2\)$/);
});
