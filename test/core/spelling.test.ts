import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreLoosely } from '../../src/core/tiles/loose-scoring.ts';
import { parseWord, readTiles, setsWithLetter } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { anySet, anyText, setAndWord } from '../support/arbitraries.ts';

test.each([
  ['fr', 'mère', 'M E R E', 5],
  ['fr', 'cœur', 'C O E U R', 7],
  ['es', 'baño', 'B A Ñ O', 13],
  ['es', 'carro', 'C A RR O', 13],
  ['es', 'pingüino', 'P I N G U I N O', 11],
  ['de', 'Straße', 'S T R A S S E', 7],
  ['de', 'STRAẞE', 'S T R A S S E', 7],
  ['tr', 'kir', 'K İ R', 3],
  ['tr', 'ﬁl', 'F İ L', 9],
  ['tr', 'KIR', 'K I R', 4],
  ['tr', 'MİLLÎ', 'M İ L L İ', 6],
  ['ca', 'col·legi', 'C O L·L E G I', 18],
  ['ca', 'col.legi', 'C O L·L E G I', 18],
  ['ca', 'coŀlegi', 'C O L·L E G I', 18],
  ['ca', 'qüestió', 'QU E S T I O', 13],
  ['nl', 'ĳs', 'I J S', 7],
  ['no', 'blåbær', 'B L Å B Æ R', 20],
  ['ru', 'ёжи́к', 'Ё Ж И К', 11],
  ['en', 'c\u200bat', 'C A T', 5],
  ['en', '\ufeff ｃａｔ\u00a0', 'C A T', 5],
])('%s %s is %s, for %i', (key, typed, tiles, points) => {
  expect(parseWord(TILE_SETS[key], typed).value.join(' ')).toBe(tiles);
  expect(scoreLoosely(TILE_SETS[key], typed).total).toBe(points);
});

test.each([
  ['en', 'hello1', 'not-a-letter', '1'],
  ['en', 'two words', 'not-a-letter', ' '],
  ['en', "don't", 'not-a-letter', "'"],
  ['en', 'acme™', 'not-a-letter', '™'],
  ['en', 'йод', 'not-in-set', 'Й'],
  ['es', 'kilo', 'not-in-set', 'K'],
  ['ca', 'yoga', 'not-in-set', 'Y'],
  ['en', ' \u200b', 'no-letters', undefined],
  ['en', 'a'.repeat(100), 'too-long', undefined],
])('%s %j is refused as %s', (key, typed, code, character) => {
  const { problem } = parseWord(TILE_SETS[key], typed);
  expect([problem.code, problem.character]).toEqual([code, character]);
});

test('99 letters are a word, however many marks they carry', () => {
  expect(parseWord(TILE_SETS.en, 'e\u0301'.repeat(99)).value).toHaveLength(99);
});

test('a letter is traced to its sets', () => expect(setsWithLetter('Ł').map(({ key }) => key)).toEqual(['pl']));

test('case never changes a score', () => {
  fc.assert(
    fc.property(anySet, anyText, (set, typed) => {
      // Unicode capitalises a ligature with i as English would, even for Turkish.
      const text = set.key === 'tr' ? typed.replaceAll('ﬃ', 'ffi') : typed;
      const [upper, lower] = [
        text.toLocaleUpperCase(set.key === 'tr' ? 'tr' : 'en'),
        text.toLocaleLowerCase(set.key === 'tr' ? 'tr' : 'en'),
      ];
      expect(readTiles(set, upper).tiles).toEqual(readTiles(set, text).tiles);
      expect(readTiles(set, lower).tiles).toEqual(readTiles(set, text).tiles);
    }),
  );
});

test('composed and decomposed spellings score alike', () => {
  fc.assert(
    fc.property(fc.oneof(setAndWord, fc.tuple(anySet, anyText)), ([set, text]) => {
      expect(scoreLoosely(set, text.normalize('NFD')).total).toBe(scoreLoosely(set, text.normalize('NFC')).total);
    }),
  );
});
