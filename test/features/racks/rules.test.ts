import { describe, expect, test } from 'vitest';
import { printPlay, wordOf } from '../../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../../src/core/tiles/tile-sets.ts';
import { markOf } from '../../../src/features/daily/rules.ts';
import { attemptAfter, NO_ATTEMPT } from '../../../src/features/racks/rules/attempt.ts';
import { computersWord } from '../../../src/features/racks/rules/computer.ts';
import { dealRack } from '../../../src/features/racks/rules/deal.ts';
import { layTyped } from '../../../src/features/racks/rules/rack.ts';
import { allWords, bestWord } from '../../../src/features/racks/rules/words.ts';
import { isEverydayWord } from '../../../src/words/built-in.ts';
import { isCoarse } from '../../../src/words/coarse.ts';
import { seeded } from '../../support/random.ts';
import { builtInLexicon, lexiconOf } from '../../support/words.ts';

const { en } = TILE_SETS;
const english = builtInLexicon();

const rackOf = (tiles, squares = '· · · · · · ·') => ({
  setKey: 'en',
  tiles: [...tiles],
  squares: squares.replaceAll('·', 'plain').split(' '),
});

const deals = (lexicon, count) => Array.from({ length: count }, (_, seed) => dealRack(lexicon, seeded(seed), 0).value);

describe('a word on the squares', () => {
  test.each([
    ['ABERSTZ', 'TL · DL DW · · ·', 'zebra', 'ZEBRA', (30 + 1 + 6 + 1 + 1) * 2],
    ['ABERSTZ', 'TL · DL · · DW ·', 'zebra', 'ZEBRA', 30 + 1 + 6 + 1 + 1],
    ['AEINRST', '· TL · DW DL · ·', 'retains', 'RETAINS', (1 + 3 + 1 + 1 + 2 + 1 + 1) * 2 + 50],
    ['AEIPTZ?', '· · DL TL · DW ·', 'pizza', 'PI[Z]ZA', 3 + 1 + 30 + 1],
    ['AEIPTZ?', '· · TL DL · DW ·', 'pi[z]za', 'PIZ[Z]A', 3 + 1 + 30 + 1],
    ['ABERSTZ', undefined, 'Zébra', 'ZEBRA', 16],
  ])('%s on %s: %s', (tiles, squares, typed, laid, points) => {
    const { value } = layTyped(rackOf(tiles, squares), typed);
    expect([printPlay(value.tiles), value.points]).toEqual([laid, points]);
  });

  test('a word that the rack cannot make says which tile is short', () => {
    expect(layTyped(rackOf('ABERSTZ'), 'quiz').problem).toEqual({ code: 'not-on-rack', tile: 'Q', held: 0 });
    expect(layTyped(rackOf('ABERSTZ'), 'tree').problem).toEqual({ code: 'not-on-rack', tile: 'E', held: 1 });
  });
});

describe('a deal', () => {
  const racks = deals(english, 150);

  test('has a double word on the fourth, fifth or sixth square, and the two letter premiums', () => {
    for (const { squares } of racks) expect(squares.toSorted()).toEqual(['DL', 'DW', 'TL', ...Array(4).fill('plain')]);
    expect(new Set(racks.map(({ squares }) => squares.indexOf('DW')))).toEqual(new Set([3, 4, 5]));
  });

  test('is worth playing, and its par and best word are those of a search with no shortcut', () => {
    for (const rack of racks) {
      const words = allWords(english, rack.tiles).map(({ word }) => word);
      const everyday = words.filter((word) => isEverydayWord(en, word));
      const top = (some) =>
        Math.max(...some.map((word) => (isCoarse(en, word) ? 0 : layTyped(rack, word).value.points)));
      expect(everyday.length).toBeGreaterThanOrEqual(25);
      expect(everyday.filter(({ length }) => length >= 5).length).toBeGreaterThanOrEqual(3);
      expect([rack.par.points, bestWord(english, rack).points]).toEqual([top(everyday), top(words)]);
    }
    expect(racks.filter(({ tiles }) => tiles.includes('?')).length).toBeGreaterThan(5);
  });

  test('counts only the everyday words that are valid in the server', () => {
    const lexicon = lexiconOf(en, ['at', 'tea', 'eat', 'taiver'], { TEA: false, EAT: false });
    expect(new Set(deals(lexicon, 10).map(({ par }) => wordOf(par.tiles)))).toEqual(new Set(['AT']));
  });

  test('takes par from words of up to five tiles where a list has no everyday words', () => {
    const lexicon = lexiconOf(en, ['aei', 'aeiaei']);
    expect(new Set(deals(lexicon, 10).map(({ par }) => wordOf(par.tiles)))).toEqual(new Set(['AEI']));
  });

  test('is refused where no draw makes a word', () => {
    expect(dealRack(lexiconOf(en, ['zzzzz']), seeded(1), 0).problem.code).toBe('no-rack');
  });
});

describe('the computer', () => {
  test('never plays or names a coarse word', () => {
    const [rack, lexicon] = [rackOf('CFKUPAT'), lexiconOf(en, ['fuck', 'up'])];
    const played = ['easy', 'medium', 'expert'].flatMap((level) =>
      Array.from({ length: 20 }, (_, seed) => computersWord(lexicon, rack, level, seeded(seed)) ?? []).flat(),
    );
    expect(new Set([...played, bestWord(lexicon, rack)].map(({ tiles }) => wordOf(tiles)))).toEqual(new Set(['UP']));
  });

  test('scores more at each level, and below expert plays everyday words', () => {
    const [racks, random] = [deals(english, 60), seeded(1)];
    const [easy, medium, expert] = ['easy', 'medium', 'expert'].map((level) =>
      racks.map((rack) => computersWord(english, rack, level, random)),
    );
    const total = (words) => words.reduce((sum, { points }) => sum + points, 0);
    expect([total(easy) < total(medium), total(medium) < total(expert)]).toEqual([true, true]);
    expect([...easy, ...medium].filter(({ tiles }) => !isEverydayWord(en, wordOf(tiles)))).toEqual([]);
  });
});

test.each([
  ['a valid word is sealed at once', 'ZEBRA!', 'ZEBRA'],
  ['one that is not valid is not', 'ZAB', null],
  ['it can be taken back', 'ZAB ZEB ZEBRA!', 'ZEBRA'],
  ['the third is sealed as it is', 'ZAB ZEB ZAR', 'ZAR'],
  ['the same word twice uses no chance', 'ZAB ZEB ZAB ZEB', null],
  ['it can be played anyway', 'ZAB ZEB +ZAB', 'ZAB'],
  ['when time runs out, the last one tried is sealed', 'ZAB ZEB ZAB time', 'ZAB'],
  ['or none', 'time', null],
  ['a sealed word is final', 'BEAR! ZEBRA! +ZAB time', 'BEAR'],
])('an attempt: %s', (_, steps, sealed) => {
  const events = steps.split(' ').map((step) => {
    if (step === 'time') return { type: 'time-up' };
    const word = layTyped(rackOf('ABERSTZ'), step.replace(/\W/, '')).value;
    return step.startsWith('+') ? { type: 'play-anyway', word } : { type: 'try', word, isValid: step.endsWith('!') };
  });
  const attempt = events.reduce(attemptAfter, NO_ATTEMPT);
  expect(attempt.sealed && wordOf(attempt.sealed.tiles)).toBe(sealed);
  if (sealed) expect(attempt.tried).toEqual([]);
});

test('the daily’s marks', () => {
  expect([31, 30, 29, 21, 20, 0].map((points) => markOf(points, 30))).toEqual([
    'above',
    'par',
    'close',
    'close',
    'below',
    'below',
  ]);
});
