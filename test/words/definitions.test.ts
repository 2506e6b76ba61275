import { expect, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { builtInList, everydayGraph } from '../../src/words/built-in.ts';
import { define } from '../../src/words/definitions.ts';
import { websterSenses } from '../../src/words/packing/webster.ts';
import { wiktionaryUrl } from '../../src/words/wiktionary.ts';

const { en, fr, ru } = TILE_SETS;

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
  ['FIRLOTS', 'FIRLOT'],
  ['RECOINED', 'RECOIN'],
  ['BOOKMARKED', 'BOOKMARK'],
  ['FAULCHION', 'FALCHION'],
  ['CROAKINESS', 'CROAKY'],
  ['HEFTILY', 'HEFTY'],
  ['THWACKINGS', 'THWACK'],
  ['GORGONISE', 'GORGONIZE'],
])('%s finds its root %s', (word, root) =>
  expect(define(en, word).map((definition) => definition.root)).toContain(root),
);

test('no definition is better than a wrong one', () => {
  const text = (word) => JSON.stringify(define(en, word));
  expect(text('OR')).not.toMatch(/state|Oregon/);
  expect(text('WHO')).not.toMatch(/health/i);
  expect(text('PARIS')).not.toMatch(/France/);
  expect(text('SEED')).not.toContain('"SEE"');
  expect(text('SPADE')).not.toMatch(/offensive/);
  expect(
    ['RUNNED', 'BLORF', 'LONDON', 'CONSTRUCTORX', 'FIRLOTED', 'EXILER', 'ZEBRANESS', 'WOP', 'WOPS']
      .flatMap((word) => define(en, word))
      .map(({ text }) => text),
  ).toEqual([]);
});

test.each([
  ['PEACOCKS', /peafowl/],
  ['YEARS', /containing 365/],
  ['WENT', /move|travel/],
  ['WARMER', /degree of heat/],
  ['STRANGER', /does not belong/],
  ['BUILDING', /structure/],
  ['EVENING', /latter part of the day/],
])('the commonest sense of %s comes first', (word, sense) => expect(define(en, word)[0].text).toMatch(sense));

test('senses that demean people are left out, and the word keeps its others', () => {
  const senses = (word) => define(en, word).map(({ text }) => text);
  expect('SAVAGE BARBARIAN MONGOLISM MORON FRUMP'.split(' ').flatMap(senses).join()).not.toMatch(
    /uncivilized people|retard|subnormal|woman/,
  );
  expect(senses('SAVAGE').length).toBeGreaterThan(1);
  expect(senses('WHOSE')).toEqual(['the possessive case of who or which']);
});

test('the first and last entries of the dictionary are found', () => {
  expect(define(en, 'AARDVARK')[0].text).toMatch(/mammal/);
  expect(define(en, 'ZYMURGY')[0].text).toMatch(/fermentation/);
});

test('an uploaded definition comes first, and French gets no English one', () => {
  expect(define(en, 'ZEBRA', 'a striped horse').map(({ source }) => source)).toEqual(['upload', 'wordnet']);
  expect(define(fr, 'PAIN')).toEqual([]);
});

test('Webster’s stands behind WordNet, and marks what is obsolete', () => {
  expect(define(en, 'WEFTAGE')).toEqual([{ text: 'texture', source: 'webster', obsolete: true }]);
  expect(define(en, 'RECOIN')).toEqual([{ text: 'to coin anew or again', source: 'webster' }]);
  expect(new Set(define(en, 'HOUSE').map(({ source }) => source))).toEqual(new Set(['wordnet']));
});

test.each([
  ['a quotation and its author', 'A damp fog. "The glomf lay low." Pope.', [{ text: 'a damp fog' }]],
  ['an example', '(Naut.) A rope, esp. a short one; as, a stout glomf.', [{ text: 'a rope, esp. a short one' }]],
  ['an obsolete sense', '1. A fog. [Obs.] Shak. 2. A mist.', [{ text: 'a mist' }, { text: 'a fog', obsolete: true }]],
  [
    'a late verb',
    '1. A fog. 2. A mist. 3. A haze.\n\nTo dim.',
    [{ text: 'a fog' }, { text: 'a mist' }, { text: 'to dim' }],
  ],
  ['a cross-reference', 'See Quonk. [Obs.]', [{ text: 'a noise', root: 'quonk', obsolete: true }]],
  ['a form of a verb', 'imp. & p. p. of Quonk.', [{ text: 'to honk', root: 'quonk' }]],
  ['a reference to nothing', 'See Wuzzet.', []],
  ['a reference to many senses', 'Same as Bar.', []],
  ['a sense that demeans', '1. A hut built by savages. 2. A shed.', [{ text: 'a shed' }]],
  ['a sense with a slur', 'A boat used by a dago.', []],
  ['a quotation after a verse', 'A fog. Gen. xxiv. 23. The glomf that I dread. Dryden.', [{ text: 'a fog' }]],
  ['a quotation run in', 'Decked with fog "glomfed host." Milton.', []],
  ['a lost letter', 'A mark, written thus: .', []],
  ['half a bracket', 'A fog (Rom. Antiq.', []],
  ['the next entry run in', 'A fog. GLOMP Glomp", n. 1. A hug.', [{ text: 'a fog' }]],
])('an entry of Webster’s with %s', (_, entry, senses) => {
  const others = { quonk: 'A noise.\n\nTo honk.', bar: '1. A rod. 2. A bank. 3. A court. 4. A counter.' };
  expect(websterSenses(new Map(Object.entries({ ...others, glomf: entry })), 'glomf')).toEqual(senses);
});

test('nearly all short words and everyday words are defined', () => {
  const share = (words) => words.filter((word) => define(en, word).length > 0).length / words.length;
  const listed = [...wordsStartingWith(builtInList(en).graph, en, '')];
  // A sample; scripts/definition-coverage.ts counts them all.
  const everyday = [...wordsStartingWith(everydayGraph(en), en, '')].filter((_, index) => index % 40 === 0);
  expect(share(listed.filter((word) => word.length === 2))).toBe(1);
  expect(share(listed.filter((word) => word.length === 3))).toBeGreaterThanOrEqual(0.95);
  expect(share(everyday)).toBeGreaterThanOrEqual(0.99);
  expect(share('BECAUSE DURING ABB ZEA OURSELVES WHETHER WHOSE UNLESS'.split(' '))).toBe(1);
});

test.each([
  ['wwf', 'ZEBRA', 'https://en.wiktionary.org/wiki/zebra'],
  ['tr', 'IŞIKÇİ', 'https://tr.wiktionary.org/wiki/ışıkçi'],
  ['pl', 'ŻÓŁW', 'https://pl.wiktionary.org/wiki/żółw'],
  ['no', 'BLÅ', 'https://no.wiktionary.org/wiki/blå'],
  ['fr', 'MERE', 'https://fr.wiktionary.org/w/index.php?fulltext=1&search=mere'],
  ['de', 'HAUS', 'https://de.wiktionary.org/w/index.php?fulltext=1&search=haus'],
  ['ca', 'COL·LEGI', 'https://ca.wiktionary.org/w/index.php?fulltext=1&search=col·legi'],
])('the %s link for %s', (key, word, url) => {
  expect(wiktionaryUrl(TILE_SETS[key], tilesIn(TILE_SETS[key], word))).toBe(encodeURI(url));
});

test('the longest word still makes a link that a button can hold', () => {
  expect(wiktionaryUrl(ru, Array(99).fill('Щ')).length).toBeLessThan(512);
});
