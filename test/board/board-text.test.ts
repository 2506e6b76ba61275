import { expect, test } from 'vitest';
import { boardAsText, squaresOfWords } from '../../src/core/board/board-text.ts';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { en, gridOf, listOf } from './tables.ts';

test('it has coordinates, premiums, and small letters for blanks', () => {
  const lines = boardAsText(en, gridOf(['8H ZEBR[A]'])).split('\n');
  expect(lines).toHaveLength(16);
  expect(lines[0]).toBe('   A B C D E F G H I J K L M N O');
  expect(lines[2]).toBe(' 2 . - . . . " . . . " . . . - .');
  expect(lines[8]).toBe(" 8 = . . ' . . . Z E B R a . . =");
  expect(boardAsText(TILE_SETS.wwf, EMPTY_GRID)).toContain(' 8 . . . - . . . * . . . - . . .');
});

test('tiles of several letters keep the columns in line', () => {
  const { ca } = TILE_SETS;
  expect(boardAsText(ca, gridOf(['8H QUEL·LA[L·L]'], ca))).toContain(" 8 = . . ' . . . QUE ĿLA ŀl. . =");
});

test('whole words are masked after their first letter, in either direction', () => {
  const grid = gridOf(['8H ZEBRA', 'J7 A(B)LE']);
  expect(squaresOfWords(grid, listOf('BRA ABLE'))).toEqual(new Set([114, 129, 144]));
  expect(boardAsText(en, grid, squaresOfWords(grid, listOf('ZEBRA')))).toContain('Z • • • • .');
});
