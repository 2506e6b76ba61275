import { parse } from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { tryAgainView, typedIn } from '../../src/features/scoring/views/try-again.ts';
import { escapeText, maskSlurs } from '../../src/platform/text/member-text.ts';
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

test('Discord’s markdown reads escaped text as plain text', () => {
  const markup = fc.constantFrom(
    '`',
    '```',
    '**',
    '_',
    '||',
    '~~',
    '> ',
    '# ',
    '-# ',
    '1. ',
    '\\',
    '@everyone',
    '<@123456789012345678>',
    '[a](https://b.example)',
    'https://b.example',
    '<t:1:R>',
    'x',
    ' ',
  );
  fc.assert(
    fc.property(fc.string({ unit: markup, minLength: 1 }), (typed) => {
      const pieces = parse(escapeText(typed), 'extended');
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
