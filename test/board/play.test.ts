import { expect, test } from 'vitest';
import { checkPlay, printMove, unseenTiles } from '../../src/core/board/play.ts';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { en, gridOf, move, must } from './tables.ts';

const zebra = gridOf(['8H ZEBRA']);
const wordsOf = ({ words }) => words.map(({ start, score }) => `${printMove({ start, ...score })} ${score.total}`);

test('premiums count in each word through them, and only once covered', () => {
  const scored = must(checkPlay(en, zebra, move('9I HA')));
  expect(wordsOf(scored)).toEqual(['9I HA 9', 'I8 (E)H 9', 'J8 (B)A 4']);
  expect(scored.total).toBe(22);
  expect(must(checkPlay(en, zebra, move('8H (ZEBRA)S'))).total).toBe(17);
});

test('the bonus is added once, apart from the words', () => {
  const scored = must(checkPlay(en, zebra, move('M8 STAINER')));
  expect(wordsOf(scored)).toEqual(['M8 STAINER 16', '8H (ZEBRA)S 17']);
  expect(scored).toMatchObject({ bonus: 50, total: 83 });
  expect(must(checkPlay(TILE_SETS.wwf, EMPTY_GRID, move('8H STAINER')))).toMatchObject({ bonus: 35, total: 51 });
});

test('one tile that makes two words scores the same either way', () => {
  const grid = gridOf(['8H ZEBRA', 'J8 (B)E']);
  expect(wordsOf(must(checkPlay(en, grid, move('9I H(E)'))))).toEqual(['9I H(E) 9', 'I8 (E)H 9']);
  expect(must(checkPlay(en, grid, move('I8 (E)H'))).total).toBe(18);
});

test('a cross-word through a blank counts, and the board says which tiles are blanks', () => {
  expect(wordsOf(must(checkPlay(en, zebra, move('9I [H]A'))))).toContain('I8 (E)[H] 1');
  const grid = gridOf(['8H Z[E]BRA']);
  expect(wordsOf(must(checkPlay(en, grid, move('9I HA'))))).toContain('I8 ([E])H 8');
  expect(printMove(must(checkPlay(en, grid, move('I8 (E)H'))).play)).toBe('I8 ([E])H');
});

test('a letter with no tile of its own is a blank', () => {
  const { it } = TILE_SETS;
  expect(printMove(must(checkPlay(it, EMPTY_GRID, move('8H JOLLY', it))).play)).toBe('8H [J]OLL[Y]');
});

test.each([
  ['8M ZEBRA', EMPTY_GRID, { code: 'off-board', length: 5 }],
  ['8A ZEBRA', EMPTY_GRID, { code: 'off-centre' }],
  ['8H A', EMPTY_GRID, { code: 'one-letter' }],
  ['8A STRAINER', EMPTY_GRID, { code: 'too-many-placed', placed: 8 }],
  ['8H (ZEBRA)', zebra, { code: 'nothing-placed' }],
  ['1A CAT', zebra, { code: 'touches-nothing' }],
  ['9M AT', zebra, { code: 'touches-nothing' }],
  ['I7 C(A)T', zebra, { code: 'square-taken', square: { row: 7, column: 8 }, tile: 'A', holds: 'E' }],
  ['I7 PET', zebra, { code: 'square-taken', holds: 'E' }],
  ['I6 P(E)T', zebra, { code: 'square-empty', square: { row: 6, column: 8 } }],
  ['I9 AT', zebra, { code: 'runs-on', word: move('I8 (E)AT') }],
  ['I6 TH', zebra, { code: 'runs-on', word: move('I6 TH(E)') }],
])('%s is refused', (text, grid, problem) => {
  expect(checkPlay(en, grid, move(text))).toMatchObject({ problem });
});

test('a word does not run on round the edge of the board', () => {
  const grid = gridOf(['8H ZEBRA', '8H (ZEBRA)SES', '8A ABCDEFG(ZEBRASES)']);
  expect(wordsOf(must(checkPlay(en, grid, move('9A AA'))))).toHaveLength(3);
  expect(wordsOf(must(checkPlay(en, grid, move('7N AA'))))).toHaveLength(3);
});

test('the unseen tiles leave out the board and the rack', () => {
  const unseen = unseenTiles(en, gridOf(['8H [Z]EBRA']), [...'QB']);
  expect(unseen).toHaveLength(93);
  expect(unseen.filter((tile) => 'BQZ?'.includes(tile))).toEqual(['Z', '?']);
  for (const set of Object.values(TILE_SETS)) expect(unseenTiles(set, EMPTY_GRID, [])).toHaveLength(set.total);
});
