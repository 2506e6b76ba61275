import { expect, test } from 'vitest';
import { EMPTY_GRID } from '../../src/core/board/position.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { drawBoard } from '../../src/pictures/draw-board.ts';
import { drawLeadChart } from '../../src/pictures/draw-chart.ts';
import { en, gridOf } from '../board/tables.ts';

const labels = { doubleLetter: 'DL', tripleLetter: 'TL', doubleWord: 'DW', tripleWord: 'TW' };
const plain = { set: en, grid: gridOf(['8H AT']), marked: new Set(), masked: new Set(), labels };
const draw = (changes) => drawBoard({ ...plain, ...changes });
const kinds = async (pictures) => new Set((await Promise.all(pictures)).map((png) => png.toString('base64'))).size;

test('a board is a PNG with the tile on its square, and the rack below', async () => {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const [bare, withRack] = await Promise.all([draw({}).then(loadImage), draw({ rack: [...'AB?'] }).then(loadImage)]);
  expect(withRack.height).toBeGreaterThan(bare.height);
  const pen = createCanvas(bare.width, bare.height).getContext('2d');
  pen.drawImage(bare, 0, 0);
  const colourAt = (row, column) => [...pen.getImageData(31 + 31 * column, 27 + 31 * row, 1, 1).data];
  expect(colourAt(7, 8)).toEqual([0xf6, 0xdf, 0xae, 255]);
  expect(colourAt(8, 7)).toEqual([0x24, 0x55, 0x43, 255]);
});

test('all that it is given shows, and nothing is left for the next picture', async () => {
  const first = await draw({});
  const changes = [
    { grid: EMPTY_GRID },
    { grid: gridOf(['8H A[T]']) },
    { marked: new Set([113]) },
    { rack: ['A'] },
    { rack: ['?'] },
    { set: TILE_SETS.wwf },
    { labels: { ...labels, tripleWord: '3W' } },
  ];
  expect(await kinds([first, ...changes.map(draw)])).toBe(changes.length + 1);
  expect((await draw({})).equals(first)).toBe(true);
});

test('a masked tile gives away neither its letter nor its value', async () => {
  const grids = ['8H AT', '8H AX', '8H A[T]'].map((text) => gridOf([text]));
  expect(await kinds(grids.map((grid) => draw({ grid, masked: new Set([113]) })))).toBe(1);
});

test.each(['pl', 'ca', 'ru', 'tr'])('each letter of %s looks like no other', async (key) => {
  const set = TILE_SETS[key];
  const grids = set.alphabet.map((tile) => EMPTY_GRID.with(0, { tile, blank: true }));
  expect(await kinds(grids.map((grid) => draw({ set, grid })))).toBe(set.alphabet.length);
});

test('a chart shows its leads and its mark, for any number of players and turns', async () => {
  const charts = [
    { series: [[]] },
    { series: [[30, -900]] },
    { series: [[30, -10]] },
    { series: [[30, -10]], marked: 0 },
    { series: [[30], [-30], [-30]] },
  ];
  expect(await kinds(charts.map(drawLeadChart))).toBe(charts.length);
});
