import { expect, test } from 'vitest';
import { summarise } from '../../src/core/board/game-summary.ts';
import { placeWord } from '../../src/core/board/placements.ts';
import { printMove } from '../../src/core/board/play.ts';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { parsePlay, plainPlay, tilesOf } from '../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { at, en, gridOf, listOf, move, must, randomGame } from './tables.ts';

const zebra = gridOf(['8H ZEBRA']);
const isValid = listOf('ZEBRA ZEBRAS PET PEP EH HE BA HA QUIZ OX AA');

function place(grid, rack, text, valid = isValid) {
  const [word, square] = text.split(' ').reverse();
  return placeWord(en, grid, [...rack], must(parsePlay(en, word)), square && at(square), valid);
}
const places = (...args) => must(place(...args)).map(({ play, total }) => `${printMove(play)} ${total}`);

test('an opening play is offered across, best first, unless the square says down', () => {
  expect(places(EMPTY_GRID, 'ZEBRA', 'zebra')).toEqual([
    '8D ZEBRA 52',
    '8H ZEBRA 34',
    '8E ZEBRA 32',
    '8F ZEBRA 32',
    '8G ZEBRA 32',
  ]);
  expect(places(EMPTY_GRID, 'ZEBRA', 'H8 zebra')).toEqual(['H8 ZEBRA 34']);
});

test('round brackets are optional', () => {
  for (const text of ['pet', 'p(e)t', 'I7 pet']) expect(places(zebra, 'PT', text)).toEqual(['I7 P(E)T 9']);
});

test('a blank is used only where needed or asked for, and where it costs least', () => {
  expect(places(zebra, 'PT?', 'I7 pet')).toEqual(['I7 P(E)T 9']);
  expect(places(zebra, 'PT?', 'I7 [p]et')).toEqual(['I7 [P](E)T 3']);
  const anything = () => true;
  expect(places(EMPTY_GRID, 'PUL?S', '8D pulps', anything)).toEqual(['8D PUL[P]S 18']);
  expect(places(EMPTY_GRID, 'PLUM?', '8H plump', anything)).toEqual(['8H [P]LUMP 22']);
  // Neither P is on a premium, but the second is in two words.
  expect(places(zebra, 'PO?', 'M6 pop', anything)).toEqual(['M6 [P]OP 24']);
});

test('one tile that makes the same word both ways is offered once', () => {
  const offered = places(gridOf(['8H AT', 'I8 (T)A']), 'A', 'aa');
  expect(offered.filter((text) => /^(9H A\(A\)|H8 \(A\)A)/.test(text))).toHaveLength(1);
});

test.each([
  ['PT', 'pte', { code: 'not-valid', word: [...'PTE'], main: true }],
  ['PT', 'I7 tep', { code: 'not-valid', start: at('I7'), main: true }],
  ['HA', '9K ha', { code: 'not-valid', word: [...'RH'], start: at('K8'), main: false }],
  ['OX', 'ox', { code: 'not-valid', main: false }],
  ['QA', 'quiz', { code: 'not-on-rack', missing: [...'UI'] }],
  ['PT', 'I7 [p]et', { code: 'not-on-rack', missing: ['?'] }],
  ['PT?', 'I7 p[e]t', { code: 'not-a-blank', tile: 'E' }],
  ['PET', '1A pet', { code: 'touches-nothing' }],
  ['PET', 'J7 pet', { code: 'square-taken', holds: 'B' }],
  ['S', '8M s', { code: 'runs-on', word: move('8H (ZEBRA)S') }],
  ['S', 's', { code: 'one-letter' }],
  ['X', '(o)x', { code: 'no-place' }],
])('with %s, %s is refused', (rack, text, problem) => {
  expect(place(zebra, rack, text)).toMatchObject({ problem });
});

test('a word that fits only inside a longer one is refused with that one', () => {
  expect(placeWord(en, zebra, ['S'], must(parsePlay(en, '(BRA)S'))).problem).toEqual({
    code: 'runs-on',
    word: move('8H (ZEBRA)S'),
  });
});

test('without a word list, any word may be placed', () => {
  expect(must(placeWord(en, zebra, [...'QX'], plainPlay([...'QX']), at('9K')))[0].words).toHaveLength(3);
});

test.each(['es', 'sv'])('each play of a random game in %s is found from its letters alone', (key) => {
  const set = TILE_SETS[key];
  const states = randomGame(set, 2, 'single', 7);
  const plays = [...states.entries()].filter(([, { events }]) => events.at(-1)?.kind === 'play').slice(1, 11);
  expect(plays.length).toBeGreaterThan(5);
  for (const [index, { events }] of plays) {
    const { play, rack, points } = events.at(-1);
    const [typed, { grid }] = [plainPlay(tilesOf(play.tiles)), summarise(states[index - 1])];
    const [there] = must(placeWord(set, grid, rack, typed, play.start));
    expect(there.total).toBeGreaterThanOrEqual(points);
    expect(must(placeWord(set, grid, rack, typed))[0].total).toBeGreaterThanOrEqual(there.total);
  }
});

test('a place that keeps a blank comes first, unless that costs over ten points', () => {
  const teas = places(gridOf(['8H TEA']), 'TAS?', 'teas', () => true);
  expect(teas[0]).not.toContain('[');
  const scoreOf = (line) => Number(line.split(' ')[2]);
  expect(Math.max(...teas.map(scoreOf))).toBeGreaterThan(scoreOf(teas[0]));
  expect(places(gridOf(['8H QUIZ']), 'TE?', 'ties', listOf('TIES QUIZS'))[0]).toMatch(/^J7 T\(I\)E\[S\]/);
  expect(places(gridOf(['8H QUIZ']), 'TES?', 'ties', listOf('TIES QUIZS'))[0]).toMatch(/^L5 T\[I\]ES/);
});
