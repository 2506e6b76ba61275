import { expect, test } from 'vitest';
import { checkPlay } from '../../src/core/board/play.ts';
import { withPlay } from '../../src/core/board/position.ts';
import { rackValue, takeTiles, unseenTiles } from '../../src/core/board/racks.ts';
import { bagSize, rackOf } from '../../src/core/engine/candidate.ts';
import { hintMove } from '../../src/core/engine/casual.ts';
import { chooseMove } from '../../src/core/engine/choose-move.ts';
import { searchEndgame } from '../../src/core/engine/endgame.ts';
import { LEVELS } from '../../src/core/engine/levels.ts';
import { PlayFinder } from '../../src/core/engine/play-finder.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { playGame } from '../../src/core/engine/self-play.ts';
import { solve } from '../../src/core/engine/solve.ts';
import { EMPTY_GRAPH } from '../../src/core/graph/patch-graph.ts';
import { hasWord } from '../../src/core/graph/word-graph.ts';
import { tilesOf } from '../../src/core/tiles/notation.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { EMPTY, en, english, listOf, named, positionOf, valueIn, ZEBRA } from './fixtures.ts';
import { selfPlayed } from './oracle.ts';

const leaves = leavesOf(en);
const STOPPED = { now: () => 0, endgameMs: 0 };
const choose = (level, position, seat = {}, clock = STOPPED) =>
  chooseMove(
    level,
    { set: en, graph: english, everyday: undefined, leaves, position, random: seededRandom(1), ...seat },
    clock,
  );
const emptyBag = selfPlayed(en, english, 4).filter((position) => bagSize(en, position) === 0);

test.each([
  ['easy', 5],
  ['medium', 7],
  ['expert', 15],
])('%s plays a legal game, in words of up to %i tiles', (level, longest) => {
  let plays = 0;
  const player = (position) => {
    const move = choose(level, position);
    if (!('play' in move)) return move;
    const { total, words } = valueIn(checkPlay(en, position.grid, move.play));
    expect(total).toBe(move.score);
    expect(words.every(({ score }) => hasWord(english, en, tilesOf(score.tiles)))).toBe(true);
    expect(move.play.tiles.length).toBeLessThanOrEqual(longest);
    plays++;
    return move;
  };
  playGame(en, [player, player], seededRandom(3));
  expect(plays).toBeGreaterThan(15);
});

test.each(['easy', 'medium'])('%s plays only everyday words that the list has, cross-words included', (level) => {
  const position = positionOf(`${ZEBRA} ACTSOIQ/`);
  const seat = { graph: listOf('ZEBRA QAT QATS COATS CATS IT'), everyday: listOf('ZEBRA ZEBRAS CATS ITS') };
  const moves = Array.from({ length: 20 }, (_, seed) =>
    named(choose(level, position, { ...seat, random: seededRandom(seed) })),
  );
  expect(new Set(moves)).toEqual(new Set(['J7 C(A)TS']));
});

test.each(LEVELS)('%s, with no play, exchanges if it can and passes if not', (level) => {
  expect(choose(level, positionOf(`${EMPTY} IIIUUVV/`), { graph: EMPTY_GRAPH })).toHaveProperty('exchange');
  expect(choose(level, emptyBag[0], { graph: EMPTY_GRAPH })).toMatchObject({ pass: true, score: 0 });
});

test('expert does not exchange its way into a lost game', () => {
  expect(choose('expert', positionOf(`${ZEBRA} IIIUUVV/ 0/32 4`))).toHaveProperty('exchange');
  expect(choose('expert', positionOf(`${ZEBRA} IIIUUVV/ 0/32 5`))).toHaveProperty('play');
});

/** Every line to the end, with all six passes. */
function minimax(grid, rack, other, scoreless) {
  const { moves } = solve(
    en,
    english,
    leaves,
    { grid, racks: [rack, []] },
    { top: Number.POSITIVE_INFINITY, by: 'score' },
  );
  const values = new Map(
    moves.map((move) => [
      named(move),
      move.score +
        (move.leave.length
          ? -bestOf(minimax(withPlay(grid, move.play), other, move.leave, 0))
          : 2 * rackValue(en, other)),
    ]),
  );
  values.set(
    'pass',
    scoreless === 5 ? rackValue(en, other) - rackValue(en, rack) : -bestOf(minimax(grid, other, rack, scoreless + 1)),
  );
  return values;
}
const bestOf = (values) => Math.max(...values.values());

test.each([
  [0, 'CV', 'Q', 0],
  [1, 'JV', 'CV', 0],
  [2, 'UV', 'C', 0],
  [3, 'V', 'QV', 5],
  [4, 'QV', 'Z', 5],
  [5, 'VVC', 'Q', 4],
])('the endgame search agrees with minimax: board %i, %s against %s', (board, own, others, scorelessTurns) => {
  const { grid } = emptyBag[board];
  const [rack, other] = [[...own], [...others]];
  // A set with just these tiles left off the board.
  const onBoard = grid.flatMap((laid) => (laid && !laid.blank ? laid.tile : []));
  const tiles = new Map(
    [...en.tiles].map(([tile, { points }]) => [
      tile,
      { points, count: [...onBoard, ...rack, ...other].filter((each) => each === tile).length },
    ]),
  );
  const set = { ...en, tiles, blanks: grid.filter((laid) => laid?.blank).length };
  expect(takeTiles(unseenTiles(set, grid, rack), other)).toEqual({ left: [], missing: [] });

  const values = minimax(grid, rack, other, scorelessTurns);
  const { move, spread, exact } = searchEndgame(
    new PlayFinder(set, english),
    { grid, racks: [rack, []], scorelessTurns },
    () => false,
  );
  expect({ spread, exact }).toEqual({ spread: bestOf(values), exact: true });
  expect(values.get(named(move))).toBe(spread);
});

test('the endgame search stops when its second is up, and is only for two players', () => {
  const position = emptyBag.find(
    (each) => rackOf(each).length === 7 && unseenTiles(en, each.grid, rackOf(each)).length > 3,
  );
  let ms = 0;
  const clock = { now: () => (ms += 10) };
  expect(choose('expert', position, {}, clock)).toHaveProperty('play');
  expect(ms).toBe(1010);
  choose('expert', { ...position, racks: [...position.racks, []] }, {}, clock);
  expect(ms).toBe(1010);
});

test('a hint is the best everyday play, or else the best of any words', () => {
  const hint = (everyday) =>
    hintMove({ set: en, graph: listOf('JUKEBOX BOX OX'), everyday, leaves, position: positionOf(`${EMPTY} BEJKOUX/`) });
  expect(named(hint(listOf('BOX OX JUKE')))).toMatch(/ BOX$/);
  expect(named(hint(listOf('CAT')))).toMatch(/ JUKEBOX$/);
});
