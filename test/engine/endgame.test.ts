import { expect, test } from 'vitest';
import { withPlay } from '../../src/core/board/position.ts';
import { rackValue, unseenTiles } from '../../src/core/board/racks.ts';
import { bagSize, rackOf } from '../../src/core/engine/candidate.ts';
import { isEndgame, searchEndgame } from '../../src/core/engine/endgame.ts';
import { PlayFinder } from '../../src/core/engine/play-finder.ts';
import { judgeTurn } from '../../src/core/engine/review.ts';
import { solve } from '../../src/core/engine/solve.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';
import { en, english, positionOf } from './fixtures.ts';
import { selfPlayed } from './oracle.ts';

const [finder, leaves] = [new PlayFinder(en, english), leavesOf(en)];
const solved = (position, top, by = 'equity') => solve(en, english, leaves, position, { top, by });
const otherRack = (position) => unseenTiles(en, position.grid, rackOf(position));
// Few enough tiles and plays that every line can be searched to its end in a moment.
const short = selfPlayed(en, english, 12).filter((position) => {
  const tiles = [...rackOf(position), ...otherRack(position)];
  return (
    isEndgame(en, position) && tiles.length <= 7 && !tiles.includes('?') && solved(position, 1, 'score').count <= 60
  );
});
const judged = (before, move, more) =>
  judgeTurn(finder, leaves, { before, choice: { play: move.play }, score: move.score, tileCount: 1, ...more }, 50_000);

/** By a search of its own, from the other player's side. */
function spreadOf(position, { play, score, leave }) {
  if (leave.length === 0) return score + 2 * rackValue(en, otherRack(position));
  const after = {
    ...position,
    grid: withPlay(position.grid, play),
    racks: [otherRack(position), []],
    scorelessTurns: 0,
  };
  return score - searchEndgame(finder, after, () => false).spread;
}

test('a complete search ranks moves by their spread to the end, which is not always by score', () => {
  const complete = short
    .map((position) => ({ position, ...solved(position, 3) }))
    .filter(({ search }) => search === 'complete');
  expect(complete.length).toBeGreaterThan(2);
  let surprises = 0;
  for (const { position, moves } of complete) {
    const plays = solved(position, 1e6, 'score').moves;
    const spreads = plays.map((play) => spreadOf(position, play)).sort((a, b) => b - a);
    const ranked = moves.filter((move) => 'play' in move).map(({ equity }) => equity);
    expect(ranked).toEqual(spreads.slice(0, ranked.length));
    if (plays[0] && spreadOf(position, plays[0]) < spreads[0]) surprises++;
  }
  expect(surprises).toBeGreaterThan(0);
});

test('a review searches the move that was played, and blames only what it gave away', () => {
  const position = short.find((each) => solved(each, 1).search === 'complete' && solved(each, 1).count > 5);
  const [best] = solved(position, 1).moves;
  const worst = solved(position, 1e6, 'score').moves.at(-1);
  expect(judged(position, best)).toMatchObject({ loss: 0, search: 'complete', played: { equity: best.equity } });
  expect(judged(position, worst).loss).toBe(best.equity - spreadOf(position, worst));
  expect(judged(position, worst, { partialRack: true }).search).toBeUndefined();
});

test('a search that runs out of nodes says so, and repeats its answer whatever is asked for', () => {
  const long = selfPlayed(en, english, 4).find(
    (position) => isEndgame(en, position) && rackOf(position).length === 7 && otherRack(position).length > 5,
  );
  const { search, moves } = solved(long, 5);
  expect([search, moves.length, moves[0]]).toEqual(['incomplete', 5, solved(long, 1).moves[0]]);
  expect(solved(long, 5, 'score').search).toBeUndefined();
});

test('a partial rack does not fill the bag', () => {
  const rows = [
    'ABCDEFGHIJKLMNO',
    'ABCDEFGHIPRLMNO',
    'AEIOUAEIOUAEIOU',
    'EEEERRRRTTTTSSS',
    'AAAIIINNNLLDDGO',
    'WXYZO10',
  ];
  const position = positionOf(`${[...rows, ...Array(9).fill(15)].join('/')} QVV/`);
  expect(bagSize(en, position)).toBe(6);
  expect(solved(position, 1e6).moves.filter((move) => 'exchange' in move)).toEqual([]);
});
