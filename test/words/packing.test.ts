import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { wordsStartingWith } from '../../src/core/graph/graph-search.ts';
import { graphFromBytes } from '../../src/core/graph/word-graph.ts';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { readSections, wordsIn } from '../../src/words/data-files.ts';
import { germanWords } from '../../src/words/languages/german.ts';
import { LANGUAGES } from '../../src/words/languages/index.ts';
import { italianGerunds } from '../../src/words/languages/italian.ts';
import { swedish } from '../../src/words/languages/swedish.ts';
import { turkishHeadwords } from '../../src/words/languages/turkish.ts';
import { expandHunspell } from '../../src/words/packing/hunspell.ts';
import { packLanguage } from '../../src/words/packing/pack-language.ts';
import { playable, selectWords } from '../../src/words/packing/select-words.ts';
import { graphFiles } from '../../src/words/paths.ts';

const sorted = (words) => [...new Set(words)].sort().join(' ');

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

test('German keeps nouns and drops names', () => {
  const listed = 'und Haus Hauses Idiot Idioten Tier Haustier Berlin Berlins USA'.split(' ');
  expect(sorted(germanWords(listed, ['Haus', 'Tier', 'ADAC']))).toBe('haus hauses haustier idiot idioten tier und');
});

test('Turkish takes headwords and infinitives', () => {
  const lines = 'ev CL_ISIM\ngel CL_FIIL\noku CL_FIIL F4PW\nankara IS_OA\ndeniz CL_ISIM IS_OA\nab CL_ISIM IS_KIS';
  expect(sorted(turkishHeadwords(lines))).toBe('deniz ev gelme gelmek okuma okumak');
});

test('Italian gerunds come from the imperfect', () => {
  const verb = (S1) => ({ ind: { impf: { S1 } } });
  const verbs = {
    parlare: verb('parlavo'),
    fare: verb('facevo'),
    finire: verb('finivo'),
    essere: verb('ero'),
    urgere: {},
  };
  expect(italianGerunds(verbs)).toEqual(['parlando', 'facendo', 'finendo']);
});

test.each(LANGUAGES.filter(({ origin }) => origin !== 'word-game'))('$name drops abbreviations', (language) => {
  const set = TILE_SETS[language.sets[0]];
  const select = (entries) =>
    Array.from(selectWords(set, { ...language, entries: () => entries }), (tiles) => tiles.join(''));
  const always = select([]);
  const entries = [
    'cm',
    'uo',
    'pdf',
    'a',
    'a-b',
    'tomatetomatetomate',
    'tomate',
    ...wordsIn(readSections(`patches/${language.code}.txt`)('removed')),
  ];
  expect(select(entries).filter((word) => !always.includes(word))).toEqual(['TOMATE']);
  expect(always.filter((word) => word.length === 2).length).toBeGreaterThan(50);
});

test.each([
  ['fr', 'cœur déjà'],
  ['de', 'straße häuser'],
  ['nl', 'ĳs reünie'],
  ['ca', 'col·legi caça qüestió'],
  ['tr', 'ışık millî kâğıt'],
])('%s entries are read as a member’s words are: %s', (key, text) => {
  const [set, words] = [TILE_SETS[key], text.split(' ')];
  expect([...playable(set, words)]).toEqual(words.map((word) => tilesIn(set, word)));
});

test('packing leaves two whole files, with everyday words that are listed and may be offered', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'tripleword-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const entries = () => ['hus', 'björn', 'blatte', 'blattebrud', 'kg'];
  const files = graphFiles(swedish, join(folder, 'new'));
  packLanguage({ ...swedish, entries, everyday: () => ['hus', 'john', 'blatte'] }, files);
  const longWords = (file) =>
    sorted(
      [...wordsStartingWith(graphFromBytes(readFileSync(file)), TILE_SETS.sv, '')].filter((word) =>
        /^(BJÖRN|BLATTE.*|HUS|JOHN|KG)$/.test(word),
      ),
    );
  expect([longWords(files.list), longWords(files.everyday)]).toEqual(['BJÖRN BLATTE HUS', 'HUS']);
  expect(readdirSync(join(folder, 'new'))).toHaveLength(2);
});
