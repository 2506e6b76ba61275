import { expect, test } from 'vitest';
import { judge } from '../../src/core/graph/lexicon.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { builtInList } from '../../src/words/built-in.ts';
import { define } from '../../src/words/definitions.ts';
import { slursOf } from '../../src/words/slurs.ts';
import { builtInLexicon } from '../support/words.ts';

const { en, es, fr, tr } = TILE_SETS;

test.each([
  ['en', 'OK EW ZEN EMOJI SELFIE VAPE PAWN QI OXYPHENBUTAZONE', 'AO SJ UA UK A BLORF'],
  ['wwf', 'ZEBRA', 'BLORF'],
  ['fr', 'MERE COEUR', 'ZEBRA1 PORTEMONNAIEX'],
  ['es', 'BAÑO CARRO OCHO', 'THE'],
])('the %s list', (key, valid, invalid) => {
  const lexicon = builtInLexicon(TILE_SETS[key]);
  expect(`${valid} ${invalid}`.split(' ').filter((word) => judge(lexicon, tilesIn(lexicon.set, word)).valid)).toEqual(
    valid.split(' '),
  );
});

test('the English list fits in 2 MB, and German has none', () => {
  expect(builtInList(en).graph.byteLength).toBeLessThan(2_000_000);
  expect(builtInList(TILE_SETS.de)).toBeUndefined();
});

test.each([
  ['GEESE', 'GOOSE'],
  ['RAN', 'RUN'],
  ['ZEBRAS', 'ZEBRA'],
  ['HOPED', 'HOPE'],
  ['HOPPED', 'HOP'],
  ['CARRIED', 'CARRY'],
  ['DOING', 'DO'],
  ['QIS', 'QI'],
  ['BARED', 'BARE'],
  ['BUSED', 'BUS'],
])('%s finds its root %s', (word, root) =>
  expect(define(en, word).map((definition) => definition.root)).toContain(root),
);

test('no definition is better than a wrong one', () => {
  const text = (word) => JSON.stringify(define(en, word));
  expect(text('OR')).not.toMatch(/state|Oregon/);
  expect(text('WHO')).not.toMatch(/health/i);
  expect(text('SEED')).not.toContain('"SEE"');
  expect(text('SPADE')).not.toMatch(/offensive/);
  expect(
    ['RUNNED', 'BLORF', 'PARIS', 'CONSTRUCTORX', 'WOP', 'WOPS']
      .flatMap((word) => define(en, word))
      .map(({ text }) => text),
  ).toEqual([]);
});

test('the first and last entries of the dictionary are found', () => {
  expect(define(en, 'AARDVARK')[0].text).toMatch(/mammal/);
  expect(define(en, 'ZYMURGY')[0].text).toMatch(/fermentation/);
});

test('an uploaded definition comes first, and French gets no English one', () => {
  expect(define(en, 'ZEBRA', 'a striped horse').map(({ source }) => source)).toEqual(['upload', 'wordnet']);
  expect(define(fr, 'PAIN')).toEqual([]);
});

test('slurs are whole words, by language', () => {
  const among = (set, words) => words.split(' ').filter((word) => slursOf(set).has(word));
  expect(among(en, 'SPIT TANG KUMQUAT WELFARE SPICE RACCOON NIGGLE WOP WOPS RETARD')).toEqual([
    'WOP',
    'WOPS',
    'RETARD',
  ]);
  expect(among(fr, 'RETARD WOP')).toEqual(['WOP']);
  expect(among(es, 'NEGRO SUDACA')).toEqual(['SUDACA']);
  expect(among(tr, 'KIKE KİKE')).toHaveLength(2);
});
