// Games between the computer players, in English. Each deal is played twice, with the seats swapped.
import assert from 'node:assert/strict';
import type { Position } from '../src/core/board/position.ts';
import { unseenTiles } from '../src/core/board/racks.ts';
import { bagSize, rackOf } from '../src/core/engine/candidate.ts';
import { chooseMove, staticMove } from '../src/core/engine/choose-move.ts';
import { Hand } from '../src/core/engine/hand.ts';
import type { Level } from '../src/core/engine/levels.ts';
import { PlayFinder } from '../src/core/engine/play-finder.ts';
import { WORTHLESS } from '../src/core/engine/scorer.ts';
import { seededRandom } from '../src/core/engine/seeded.ts';
import { type Player, playGame, playOut } from '../src/core/engine/self-play.ts';
import { bestMove, canExchange } from '../src/core/engine/solve.ts';
import { wordsStartingWith } from '../src/core/graph/graph-search.ts';
import type { WordList } from '../src/core/graph/lexicon.ts';
import { graphOf } from '../src/core/graph/word-graph-builder.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { builtInList, isEverydayWord } from '../src/words/built-in.ts';
import { leavesOf } from '../src/words/leaves/index.ts';
import { selfPlayed } from '../test/engine/oracle.ts';
import type { Figure } from './figures.ts';

const set = TILE_SETS.en;
const leaves = leavesOf(set);
const PAIRS = 2000;
const LEVEL_PAIRS = 150;
const ENDGAMES = 200;

/** A tie counts as half a win. */
function match(one: Player, other: Player, pairs: number): { wins: number; points: number; otherPoints: number } {
  const games = Array.from({ length: pairs }, (_, pair) => [
    playGame(set, [one, other], seededRandom(pair)),
    playGame(set, [other, one], seededRandom(pair)).reverse(),
  ]).flat();
  const mean = (measure: (own: number, theirs: number) => number): number =>
    games.reduce((sum, [own = 0, theirs = 0]) => sum + measure(own, theirs), 0) / games.length;
  return {
    wins: mean((own, theirs) => 50 + 50 * Math.sign(own - theirs)),
    points: mean((own) => own),
    otherPoints: mean((_, theirs) => theirs),
  };
}

function spreadFrom(position: Position, players: readonly [Player, Player]): number {
  const rack = rackOf(position);
  const racks = [rack, unseenTiles(set, position.grid, rack)];
  const [own, theirs] = playOut(set, players, { ...position, racks }, [], seededRandom(0));
  return own - theirs;
}

export async function* strength(): AsyncGenerator<Figure> {
  const { graph } = builtInList(set) as WordList;
  const everyday = graphOf(
    set,
    [...wordsStartingWith(graph, set, '')].filter((word) => isEverydayWord(set, word)).map((word) => [...word]),
  ).graph;
  const finder = new PlayFinder(set, graph);
  const random = seededRandom(1);
  // Processor time, so that a busy machine does not weaken the search.
  const now = (): number => process.cpuUsage().user / 1000;
  const at =
    (level: Level): Player =>
    (position) =>
      chooseMove(level, { set, graph, everyday, leaves, position, random }, { now });
  const unsearching: Player = (position) => staticMove(finder, leaves, position);
  const greedy: Player = (position) =>
    bestMove(finder, position, new Hand(set, rackOf(position)), WORTHLESS, canExchange(set, position));

  const { wins, points, otherPoints } = match(unsearching, greedy, PAIRS);
  yield {
    what: 'expert, with no endgame search, beats the top score in',
    value: wins,
    unit: '% of games',
    atLeast: 64,
  };
  yield { what: 'by', value: points - otherPoints, unit: 'points a game' };

  const upper = match(unsearching, at('medium'), LEVEL_PAIRS);
  yield { what: 'expert, with no endgame search, beats medium in', value: upper.wins, unit: '% of games', atLeast: 80 };
  const lower = match(at('medium'), at('easy'), LEVEL_PAIRS);
  yield { what: 'medium beats easy in', value: lower.wins, unit: '% of games', atLeast: 80 };
  for (const level of ['easy', 'medium'] as const) {
    const even = match(at(level), at(level), LEVEL_PAIRS / 2);
    yield { what: `${level}, against itself, scores`, value: even.points, unit: 'points a game' };
  }

  const endgames = selfPlayed(set, graph, ENDGAMES + 10)
    .filter((position, index, all) => bagSize(set, position) === 0 && bagSize(set, all[index - 1] as Position) > 0)
    .slice(0, ENDGAMES);
  assert.equal(endgames.length, ENDGAMES);
  const gains = endgames.map(
    (position) => spreadFrom(position, [at('expert'), unsearching]) - spreadFrom(position, [unsearching, unsearching]),
  );
  yield {
    what: `over ${ENDGAMES} endgames, the search gains`,
    value: gains.reduce((sum, gain) => sum + gain) / ENDGAMES,
    unit: 'points of spread each',
  };
}
