import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { hasWord } from '../../src/core/graph/word-graph.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import {
  builtInList,
  everydayGraph,
  hasBuiltInList,
  isEverydayWord,
  prepareBuiltInList,
} from '../../src/words/built-in.ts';
import { LANGUAGES } from '../../src/words/languages/index.ts';
import { packageFile } from '../../src/words/packing/package-files.ts';
import { neverOffered } from '../../src/words/slurs.ts';

const { en, es, fr, no, wwf } = TILE_SETS;

// The lists that are packed on first use are checked in test/install.
test.each([
  ['en', 'OK EW ZEN EMOJI VAPE PAWN QI OXYPHENBUTAZONE ZE DOX FAV PWN PAYWALL UNRELEASED CRWTH', 'AO SJ UA UK A BLORF'],
  ['wwf', 'ZEBRA', 'BLORF'],
  ['fr', 'MERE COEUR WU KA AA BLOG MANGEAIENT PFFT', 'KG KM ETC HTTP BRUXELLES'],
  ['es', 'BAÑO CARRO OCHO', 'THE'],
  ['it', 'casa andavano tu re città perché abbiamo facendo', 'km tv milano'],
  ['tr', 'ev kitap ışık su gelmek okumak', 'kg gel ankara istanbul'],
])('the %s list', (key, valid, invalid) => {
  const set = TILE_SETS[key];
  const isListed = (word) => hasWord(builtInList(set).graph, set, tilesIn(set, word));
  expect(`${valid} ${invalid}`.split(' ').filter(isListed)).toEqual(valid.split(' '));
});

test('a list says what it is, and English fits in 2 MB', () => {
  expect(builtInList(wwf)).toMatchObject({ name: 'English', language: 'en', origin: 'word-game' });
  expect(builtInList(fr)).toMatchObject({ name: 'French', language: 'fr', origin: 'spelling-dictionary' });
  expect(builtInList(wwf).graph).toBe(builtInList(en).graph);
  expect(builtInList(en).graph.byteLength).toBeLessThan(2_000_000);
});

test('only Norwegian and Russian have no list, and preparing one changes nothing', async () => {
  expect(Object.values(TILE_SETS).flatMap((set) => (hasBuiltInList(set) ? [] : set.key))).toEqual(['no', 'ru']);
  await prepareBuiltInList(no);
  expect([builtInList(no), everydayGraph(no), isEverydayWord(no, 'HUS')]).toEqual([undefined, undefined, false]);
});

test.each(['en', 'fr', 'es', 'it', 'tr'])('everyday %s words are listed, and may be offered', (key) => {
  const set = TILE_SETS[key];
  const words = [...wordsStartingWith(everydayGraph(set), set, '')];
  const isAmiss = (word) => neverOffered(set).has(word) || !hasWord(builtInList(set).graph, set, tilesIn(set, word));
  expect(words.length).toBeGreaterThan(3000);
  expect(words.filter(isAmiss)).toEqual([]);
});

test('an everyday word may hold a tile of two letters', () => {
  expect(['NOCHE', 'CHAMIZO'].map((word) => isEverydayWord(es, word))).toEqual([true, false]);
});

test.each(LANGUAGES)('$name has licences, and its packages are there when it is packed', ({ licences, packed }) => {
  expect(licences.filter((file) => existsSync(packageFile(file))).length).toBeGreaterThan(0);
  const installed = packed === 'on-first-use' ? manifest.dependencies : manifest.devDependencies;
  expect(Object.keys(installed)).toEqual(expect.arrayContaining(licences.map((file) => file.split('/')[0])));
});
