// Draws a board late in a game, with a rack, beside the picture of a word of seven tiles.
import { Bench } from 'tinybench';
import type { Grid } from '../src/core/board/position.ts';
import { fullBag } from '../src/core/board/racks.ts';
import { SQUARES } from '../src/core/board/words.ts';
import { BLANK, pointsOf, TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { drawBoard } from '../src/pictures/draw-board.ts';
import { drawRows } from '../src/pictures/draw-rows.ts';
import { seeded } from '../test/support/random.ts';
import { type Figure, median } from './figures.ts';

const set = TILE_SETS.en;
const TURNS = 11;
const labels = { doubleLetter: 'DL', tripleLetter: 'TL', doubleWord: 'DW', tripleWord: 'TW' };

/** The cost depends on how many tiles there are, not on what they spell. */
function scattered(tiles: number): Grid {
  const random = seeded(tiles);
  const [bag, free] = [fullBag(set), [...SQUARES.keys()]];
  const grid: Grid[number][] = SQUARES.map(() => null);
  for (let laid = 0; laid < tiles; laid++) {
    const [tile = BLANK] = bag.splice(random(bag.length), 1);
    const [index = 0] = free.splice(random(free.length), 1);
    grid[index] = tile === BLANK ? { tile: 'S', blank: true } : { tile, blank: false };
  }
  return grid;
}

export async function* boardPicture(): AsyncGenerator<Figure> {
  const rack = [...'QUARTZY'];
  const word = [{ faces: rack.map((letter) => ({ letter, points: pointsOf(set, letter) })) }];

  for (const tiles of [45, 90]) {
    const grid = scattered(tiles);
    const marked = new Set([...grid.keys()].filter((index) => grid[index]).slice(0, 5));
    const board = { set, grid, marked, masked: new Set<number>(), rack, labels };
    await Promise.all([drawBoard(board), drawRows(word)]);

    // Short turns in alternation, so that a slow spell of the machine weighs on both.
    const turns: [board: number, word: number][] = [];
    while (turns.length < TURNS) {
      const bench = new Bench({ time: 100, iterations: 1, warmup: false })
        .add('board', () => drawBoard(board), { async: true })
        .add('word', () => drawRows(word), { async: true });
      const [boardMs = 0, wordMs = 0] = (await bench.run()).map(({ result }) =>
        result.state === 'completed' ? result.latency.p50 : Number.NaN,
      );
      turns.push([boardMs, wordMs]);
    }
    yield { what: `a board of ${tiles} tiles, with a rack`, value: median(turns.map(([ms]) => ms)), unit: 'ms' };
    yield {
      what: 'beside a word of seven tiles',
      value: median(turns.map(([boardMs, wordMs]) => boardMs / wordMs)),
      unit: 'times as long',
      atMost: 4,
    };
  }
}
