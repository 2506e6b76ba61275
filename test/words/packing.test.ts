import { expect, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { graphKey } from '../../src/core/graph/word-graph-builder.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { allForms, readHunspell } from '../../src/words/packing/hunspell.ts';
import { packLanguage } from '../../src/words/packing/pack-language.ts';
import { patched, playable, selectWords } from '../../src/words/packing/select-words.ts';

const sorted = (words) => [...new Set(words)].sort().join(' ');

const expandHunspell = (...files) => allForms(readHunspell(...files));

const AFFIXES = `
NEEDAFFIX ?
FORBIDDENWORD !
ONLYINCOMPOUND +
PFX U Y 1
PFX U 0 un .
PFX L Y 1
PFX L 0 l' .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E N 1
SFX E 0 er/S .
SFX F Y 1
SFX F 0 s/+ .`;

test.each([
  ['suffixes by their conditions', 'try/S\ncat/S', 'cat cats tries try'],
  ['a prefix with a suffix that allows it', 'pin/US', 'pin pins unpin unpins'],
  ['a suffix on a suffix', 'lock/E', 'lock locker lockers'],
  ['no stem that needs an affix', 'kempt/U?', 'unkempt'],
  ['no forbidden form', 'sheep/S\nsheeps/!', 'sheep'],
  ['no part of a compound', 'ling/+\nhand/F', 'hand'],
  ['no name, phrase or elision', 'Paris/S\nNATO\nad hoc\nami/L', 'ami'],
  ['no notes, and no line that is skipped', 'dog/S\t[noun]\r\nkm/S\t[ABR]', 'dog dogs'],
])('a Hunspell dictionary gives %s', (_, dictionary, words) => {
  expect(sorted(expandHunspell(AFFIXES, `2\n${dictionary}\n`, /ABR/))).toBe(words);
});

test('a suffix that does not combine takes no prefix, and flags may have two letters', () => {
  expect(sorted(expandHunspell(AFFIXES, 'do/UE'))).toBe('do doer doers undo');
  expect(sorted(expandHunspell('FLAG long\nSFX Aa Y 1\nSFX Aa 0 s', 'cat/Aa\ndog/aA'))).toBe('cat cats dog');
});

test.each(['ca', 'de', 'fr', 'it', 'nl', 'pl', 'pt', 'sv', 'tr'])(
  '%s drops abbreviations and what its patch removes',
  (key) => {
    const set = TILE_SETS[key];
    const always = new Set(selectWords(set, []));
    const removed = patched(set, 'removed');
    const entries = [
      'cm',
      'uo',
      'pdf',
      'a',
      'a-b',
      'tomatetomatetomate',
      'tomatete',
      ...removed.map(({ word }) => word),
    ];
    expect(selectWords(set, entries).filter((word) => !always.has(word))).toEqual([graphKey(set, [...'TOMATETE'])]);
    expect(removed.filter(({ key }) => always.has(key)).map(({ word }) => word)).toEqual([]);
    expect([...always].filter((word) => word.length === 2).length).toBeGreaterThan(50);
  },
);

test.each([
  ['fr', 'cœur déjà'],
  ['de', 'straße häuser'],
  ['nl', 'ĳs reünie'],
  ['es', 'chorrillo baño'],
  ['ca', 'col·legi caça qüestió any'],
  ['tr', 'ışık millî kâğıt'],
  ['ru', 'ёж май'],
])('%s entries are read as a member’s words are: %s', (key, text) => {
  const [set, words] = [TILE_SETS[key], text.split(' ')];
  const tiles = words.map((word) => tilesIn(set, word));
  expect([...playable(set, words)]).toEqual(tiles.map((all) => ({ word: all.join(''), key: graphKey(set, all) })));
});

test('everyday words are listed, and are neither slurs nor coarse', () => {
  const words = ['hus', 'björn', 'blatte', 'blattebrud', 'knulla', 'kg'];
  const { list, everyday } = packLanguage(TILE_SETS.sv, {
    licences: [],
    entries: () => words,
    everyday: () => ['hus', 'john', 'blatte', 'knulla'],
  });
  const wordsIn = (graph) => [...wordsStartingWith(graph, TILE_SETS.sv, '')].map((word) => word.toLowerCase());
  expect(sorted(wordsIn(list).filter((word) => words.includes(word)))).toBe('björn blatte hus knulla');
  expect(wordsIn(everyday)).toEqual(['hus']);
});
