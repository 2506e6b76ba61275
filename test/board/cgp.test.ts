import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCgp, printCgp } from '../../src/core/board/cgp.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { seeded } from '../support/random.ts';
import { damaged, en, gridOf, must } from './tables.ts';

const rows = (middle) => `${'15/'.repeat(7)}${middle}${'/15'.repeat(7)}`;
const board = rows('7QUOTa3');

test('reads a position, however it was pasted', () => {
  const position = { grid: gridOf(['8H QUOT[A]']), racks: [[...'DOG?'], []], scores: [-4, 26], scorelessTurns: 2 };
  for (const text of [`${board} DOG?/ -4/26 2 lex X; tmr 1/2;`, `\ufeff ${board}\tdog?  -4/26 2\r\n`])
    expect(must(parseCgp(en, text))).toEqual(position);
  expect(must(parseCgp(en, `${board} A/ lex NWL20;`))).toMatchObject({ scores: [0, 0] });
  expect(must(parseCgp(en, `${board} A/B/`))).toMatchObject({ scores: [0, 0, 0], scorelessTurns: 0 });
});

test('tiles of several letters are read with or without brackets, and written so that they stay apart', () => {
  const { es, ca, tr } = TILE_SETS;
  const position = must(parseCgp(es, `${rows('7CHOrrO4')} LL[R]R/`));
  expect(position.racks[0]).toEqual(['LL', 'R', 'R']);
  expect(printCgp(es, position)).toBe(`${rows('7[CH]O[rr]O4')} [LL][R]R/ 0/0 0`);
  expect(must(parseCgp(ca, `${rows('7[qu]EL·LA4')} /`)).grid).toEqual(gridOf(['8H [QU]EL·LA'], ca));
  expect(must(parseCgp(tr, `${rows('7iıİI4')} /`)).grid).toEqual(gridOf(['8H [İ][I]İI'], tr));
});

test.each([
  ['', { code: 'row-count', rows: 0 }],
  ['15/15 A/', { code: 'row-count', rows: 2 }],
  [`${rows('7QUOTA4')} A/`, { code: 'row-length', row: 8, squares: 16 }],
  [`${rows('7Ñ7')} A/`, { code: 'not-a-tile', text: 'Ñ' }],
  [board, { code: 'no-racks' }],
  [`${board} A1/`, { code: 'not-a-tile', text: '1' }],
  [`${board} ABCDEFGH/`, { code: 'rack-too-long' }],
  [`${board} ////`, { code: 'too-many-racks', racks: 5 }],
  [`${board} A/ 1/2/3`, { code: 'bad-scores' }],
  [`${board} A/ 1/x`, { code: 'bad-scores' }],
  [`${board} A/ 1/2 -1`, { code: 'bad-scoreless-turns' }],
])('refusal %#', (text, problem) => {
  expect(parseCgp(en, text)).toMatchObject({ problem });
});

test.each(Object.values(TILE_SETS))('$name positions survive a round trip', (set) => {
  const laid = fc
    .tuple(fc.constantFrom(...set.alphabet), fc.boolean())
    .map(([tile, blank]) => ({ tile, blank: blank || !set.tiles.has(tile) }));
  const rack = fc.array(fc.constantFrom('?', ...set.tiles.keys()), { maxLength: 7 });
  const grids = fc.array(fc.option(laid, { freq: 3 }), { minLength: 225, maxLength: 225 });
  const seats = fc.array(fc.tuple(rack, fc.integer({ min: -99, max: 999 })), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(grids, seats, fc.nat(11), (grid, players, scorelessTurns) => {
      const position = { grid, racks: players.map(([r]) => r), scores: players.map(([, s]) => s), scorelessTurns };
      expect(must(parseCgp(set, printCgp(set, position)))).toEqual(position);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('a damaged position is refused, or read as one that can be written', () => {
  const random = seeded(1);
  const { es } = TILE_SETS;
  const results = Array.from({ length: 800 }, () =>
    parseCgp(es, damaged(`${rows('7[CH]OrrO4')} AELL?/B 10/-20 0 lex X;`, random)),
  );
  const read = results.filter(({ ok }) => ok).map(must);
  for (const position of read) expect(must(parseCgp(es, printCgp(es, position)))).toEqual(position);
  expect(read.length).toBeGreaterThan(50);
  expect(new Set(results.map(({ problem }) => problem?.code)).size).toBeGreaterThan(5);
});
