import { expect, test } from 'vitest';
import { checkPlay } from '../../src/core/board/play.ts';
import { fullBag } from '../../src/core/board/racks.ts';
import { bagSize, rackOf } from '../../src/core/engine/candidate.ts';
import { Hand } from '../../src/core/engine/hand.ts';
import { PlayFinder } from '../../src/core/engine/play-finder.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { bestMove, canExchange, solve, worthAt } from '../../src/core/engine/solve.ts';
import { EMPTY_GRAPH, patchGraph } from '../../src/core/graph/patch-graph.ts';
import { graphOf } from '../../src/core/graph/word-graph-builder.ts';
import { BLANK, TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { pick } from '../support/random.ts';
import { EMPTY, en, english, listOf, named, positionOf, valueIn, ZEBRA } from './fixtures.ts';
import { listed, oraclePlays, selfPlayed } from './oracle.ts';

const leaves = leavesOf(en);
const EVERY = { top: Number.POSITIVE_INFINITY, by: 'score' } as const;
const solved = (cgp, options = EVERY, graph = english) => solve(en, graph, leaves, positionOf(cgp), options);

test.each(['en', 'wwf', 'es', 'ca', 'ru', 'no'])('finds what brute force finds, in %s, on a patched list', (key) => {
  const set = TILE_SETS[key];
  const random = seededRandom(7);
  // The alphabet's end and the long tiles are where a search would go wrong.
  const awkward = [...set.alphabet.slice(-2), ...set.alphabet.filter((tile) => tile.length > 1)];
  const letters = [...fullBag(set).filter((tile) => tile !== BLANK), ...awkward, ...awkward, ...awkward];
  const made = Array.from({ length: 330 }, (_, index) =>
    Array.from({ length: 2 + (index % 3) }, () => pick(random, letters)),
  );
  const [removed, kept, added] = [made.slice(0, 30), made.slice(30, 300), made.slice(300)];
  const graph = patchGraph(graphOf(set, [...removed, ...kept]).graph, set, [
    ...added.map((word) => [word, true]),
    ...removed.map((word) => [word, false]),
  ]);
  const gone = new Set(removed.map(String));
  const words = [...new Map([...kept, ...added].map((word) => [String(word), word])).values()].filter(
    (word) => !gone.has(String(word)),
  );

  const game = selfPlayed(set, graph, 1);
  const last = set.alphabet.findLast((tile) => set.tiles.has(tile));
  const extras = [[BLANK, BLANK], [BLANK, last], awkward.filter((tile) => set.tiles.has(tile)).slice(-4)];
  let plays = 0;
  for (const [index, turn] of [0, 6, 20].entries()) {
    const position = { ...game[turn], racks: [[...extras[index], ...rackOf(game[turn])].slice(0, 7), []] };
    const { count, moves } = solve(set, graph, leavesOf(set), position, EVERY);
    expect(listed(moves)).toEqual(oraclePlays(set, words, position));
    plays += count;
  }
  expect(plays).toBeGreaterThan(300);
});

test.each(['en', 'wwf'])('the best move alone is the top of the full list, through a game of %s', (key) => {
  const set = TILE_SETS[key];
  const finder = new PlayFinder(set, english);
  for (const position of selfPlayed(set, english, 2)) {
    const hand = new Hand(set, rackOf(position));
    const best = bestMove(finder, position, hand, worthAt(set, leaves, position, hand), canExchange(set, position));
    const by = bagSize(set, position) > 0 ? 'equity' : 'score';
    const [top] = solve(set, english, leaves, position, { top: 1, by }).moves;
    expect(best.equity).toBe(top?.equity ?? 0);
    if ('play' in best) expect(valueIn(checkPlay(set, position.grid, best.play)).total).toBe(best.score);
    if (bagSize(set, position) === 0) expect(best.equity).toBe(best.score);
  }
});

test('an opening play is listed across only, with each placing of a blank apart', () => {
  const { count, moves } = solved(`${EMPTY} AA?/`, EVERY, listOf('AA'));
  expect(count).toBe(6);
  expect(moves.map(named).sort()).toEqual(['8G AA', '8G A[A]', '8G [A]A', '8H AA', '8H A[A]', '8H [A]A']);
});

test('one tile that makes two words is one play, and a cross-word through a blank counts', () => {
  const { moves } = solved('15/15/15/15/15/15/15/7Aa6/7A7/15/15/15/15/15/15 A/', EVERY, listOf('AA'));
  expect(moves.filter((move) => move.play.start.row === 8).map((move) => [named(move), move.score])).toContainEqual([
    '9H (A)A',
    5,
  ]);
  expect(moves.map(named)).not.toContain('I8 ([A])A');
});

test('a rack of seven blanks, an empty rack and an empty list are no trouble', () => {
  expect(solved(`${EMPTY} ???????/`, EVERY, listOf('JUKEBOX')).moves.map(({ score }) => score)).toEqual(
    Array(7).fill(50),
  );
  expect(solved(`${ZEBRA} /`, { top: 10, by: 'equity' })).toEqual({ count: 0, moves: [] });
  expect(solved(`${ZEBRA} AEINRS?/`, EVERY, EMPTY_GRAPH)).toEqual({ count: 0, moves: [] });
});

test('by equity it keeps a blank, and exchanges a hopeless rack', () => {
  expect(solved(`${ZEBRA} FHOUWY?/`, { top: 1, by: 'equity' }).moves[0].leave).toContain(BLANK);
  expect(solved(`${ZEBRA} IIIUUVV/`, { top: 1, by: 'equity' }).moves[0]).toHaveProperty('exchange');
});

test('each exchange is listed once, in order with the plays', () => {
  const { count, moves } = solved(`${ZEBRA} IIIUUVV/`, { ...EVERY, by: 'equity' });
  expect(new Set(moves.map(named)).size).toBe(count + 4 * 3 * 3 - 1);
  expect(moves).toHaveLength(count + 35);
  const equities = moves.map(({ equity }) => equity);
  expect(equities).toEqual(equities.toSorted((a, b) => b - a));
});

test('an exchange needs seven tiles in the bag, after a rack for each opponent', () => {
  const exchanges = (onBoard, racks) => {
    const position = positionOf(`${EMPTY} ${racks}`);
    const grid = position.grid.map((_, index) => (index < onBoard ? { tile: 'E', blank: false } : null));
    return solve(en, EMPTY_GRAPH, leaves, { ...position, grid }, { top: 1, by: 'equity' }).moves.length > 0;
  };
  expect([exchanges(79, 'IIIUUVV/'), exchanges(80, 'IIIUUVV/')]).toEqual([true, false]);
  expect([exchanges(72, 'IIIUUVV//'), exchanges(73, 'IIIUUVV//')]).toEqual([true, false]);
});
