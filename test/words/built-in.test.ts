import { expect, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { hasWord } from '../../src/core/graph/word-graph.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { builtInList, everydayGraph, hasBuiltInList, isEverydayWord } from '../../src/words/built-in.ts';
import { isCoarse } from '../../src/words/coarse.ts';
import { LIST_ORIGINS } from '../../src/words/languages.ts';
import { neverOffered } from '../../src/words/slurs.ts';

const { en, es, fr, no, wwf } = TILE_SETS;

const isListed = (set, word) => hasWord(builtInList(set).graph, set, tilesIn(set, word));

test.each([
  ['en', 'OK EW ZEN EMOJI VAPE PAWN QI OXYPHENBUTAZONE ZE DOX FAV PWN PAYWALL UNRELEASED CRWTH', 'AO SJ UA UK A BLORF'],
  ['wwf', 'ZEBRA', 'BLORF'],
  ['fr', 'MERE COEUR WU KA AA BLOG MANGEAIENT PFFT', 'KG KM ETC HTTP BRUXELLES PUISQU JUSQU STREET GUPTA'],
  ['es', 'BAÑO CARRO OCHO BLOG TUIT DRON TUITEABAS', 'THE KM SRA'],
  ['it', 'casa andavano tu re città perché abbiamo facendo prenderò farsi', 'km tv milano farvi take station'],
  ['tr', 'ev kitap ışık su gelmek okumak', 'kg gel ankara istanbul alaska zeus ceo yıllar'],
  [
    'de',
    'haus häuser ging ei und straße krankenhaus crew truck anfängt lachens',
    'km usw berlin goethe wolfgang wolfgangs schweiz nato',
  ],
  [
    'nl',
    'huis huizen liep ei ijs december negeren vliegveld supermarkten hoofdstad',
    'kg enz amsterdam the people smith',
  ],
  ['pl', 'dom żółwie się ty jest menu', 'km itd kraków the world thompson thompsona'],
  ['pt', 'casa coração falavam eu internet goleiro', 'km xiv lisboa'],
  ['ca', 'casa col·legi any ou', 'km etc barcelona morgan laura atlanta'],
  ['sv', 'hus björn äta ko springa lärare pojke mycket', 'kg osv stockholm hundarnas sprang böcker'],
  ['ru', 'дом ёж сайт ножницы', 'это столом столы москва иван ссср'],
  // What the patches add and remove.
  ['fr', 'gif visio', 'priori small'],
  ['es', 'internet gatito', 'zambia'],
  ['it', 'spiagge capra noce gru', 'civilisation referedum'],
  ['tr', 'çıkarmak dönüş oysa', 'ingiltere arkadaşlar felidae'],
  ['de', 'schnecke knoblauch welpe', 'athen oberhausen'],
  ['nl', 'weiland zeehond', 'skylab reuters coffee'],
  ['pl', 'smartfon toby', 'donald samsung'],
  ['pt', 'úmido dezesseis limões cochilei', 'multi adidas'],
  ['ca', 'gat', 'aprox ctra'],
  ['sv', 'det hur början väntan pengar finnas', 'bokstäver historien von'],
  ['ru', 'деньги месяц ведро', 'казимир останкино'],
])('the %s list has %s', (key, valid, invalid) => {
  const words = `${valid} ${invalid}`.split(' ');
  expect(words.filter((word) => isListed(TILE_SETS[key], word))).toEqual(valid.split(' '));
});

test.each([
  ['en', 'MARIA'],
  ['es', 'HENRY'],
  ['ca', 'OXFORD'],
  ['pt', 'LONDRES'],
])('a rare %s word that is spelled as a name is valid, but not everyday', (key, word) => {
  const set = TILE_SETS[key];
  expect([isListed(set, word), isEverydayWord(set, word)]).toEqual([true, false]);
});

test('a list says what it is, and English fits in 2 MB', () => {
  expect(builtInList(wwf)).toMatchObject({ name: 'English', language: 'en', origin: 'word-game' });
  expect(builtInList(fr)).toMatchObject({ name: 'French', language: 'fr', origin: 'spelling-dictionary' });
  expect(builtInList(wwf).graph).toBe(builtInList(en).graph);
  expect(builtInList(en).graph.byteLength).toBeLessThan(2_000_000);
});

test('only Norwegian has no list', () => {
  expect(Object.values(TILE_SETS).flatMap((set) => (hasBuiltInList(set) ? [] : set.key))).toEqual(['no']);
  expect([builtInList(no), everydayGraph(no), isEverydayWord(no, 'HUS')]).toEqual([undefined, undefined, false]);
});

test.each(Object.keys(LIST_ORIGINS))('everyday %s words are listed, and may be offered', (key) => {
  const set = TILE_SETS[key];
  const words = [...wordsStartingWith(everydayGraph(set), set, '')];
  const isAmiss = (word) => neverOffered(set).has(word) || isCoarse(set, word) || !isListed(set, word);
  expect(words.length).toBeGreaterThan(1400);
  expect(words.filter(isAmiss)).toEqual([]);
});

test('an everyday word may hold a tile of two letters', () => {
  expect(['NOCHE', 'CHAMIZO'].map((word) => isEverydayWord(es, word))).toEqual([true, false]);
});
