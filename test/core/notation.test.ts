import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlay, printPlay } from '../../src/core/tiles/notation.ts';
import { readTiles } from '../../src/core/tiles/spelling.ts';
import { parseStart, printStart } from '../../src/core/tiles/square-notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { setAndWord } from '../support/arbitraries.ts';

test('a play round-trips through print and parse', () => {
  fc.assert(
    fc.property(
      setAndWord,
      fc.array(fc.record({ blank: fc.boolean(), onBoard: fc.boolean() }), { minLength: 15 }),
      ([set, word], marks) => {
        const play = readTiles(set, word).tiles.map((tile, index) => ({ tile, ...marks[index] }));
        expect(parsePlay(set, printPlay(play)).value).toEqual(play);
      },
    ),
  );
});

test('a square round-trips through print and parse', () => {
  const start = fc.record({ row: fc.nat(14), column: fc.nat(14), direction: fc.constantFrom('across', 'down') });
  fc.assert(fc.property(start, (square) => void expect(parseStart(printStart(square)).value).toEqual(square)));
});

test.each([
  ['en', 'ze(bra', { code: 'unclosed-bracket', bracket: '(', position: 3 }],
  ['en', 'ze]bra', { code: 'stray-bracket', bracket: ']', position: 3 }],
  ['en', '([a)]', { code: 'stray-bracket', bracket: ')', position: 4 }],
  ['en', '[[a]]', { code: 'unclosed-bracket', position: 1 }],
  ['en', 'a[]b', { code: 'empty-brackets', position: 2 }],
  ['en', '[ a]', { code: 'not-a-letter', character: ' ' }],
  ['es', 'o[c]ho', { code: 'split-tile', tile: 'CH' }],
  ['ca', '(q)ue', { code: 'split-tile', tile: 'QU' }],
])('%s %s is refused', (key, typed, problem) =>
  expect(parsePlay(TILE_SETS[key], typed).problem).toMatchObject(problem),
);

test.each([
  ['16A', 'no-such-row'],
  ['A0', 'no-such-row'],
  ['8P', 'no-such-column'],
  ['8H8', 'not-a-square'],
  ['centre', 'not-a-square'],
])('the square %s is refused', (typed, code) => expect(parseStart(typed).problem.code).toBe(code));

test('squares and brackets may be typed loosely', () => {
  expect(printStart(parseStart(' ８ h ').value)).toBe('8H');
  expect(printPlay(parsePlay(TILE_SETS.en, 'qui［z］').value)).toBe('QUI[Z]');
});
