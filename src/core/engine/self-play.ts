// Games between two computer players, for learning and measuring. Every move is trusted, so nothing is checked.

import { SCORELESS_ROUNDS } from '../board/game-end.ts';
import { EMPTY_GRID, type Position, withPlay } from '../board/position.ts';
import { fullBag, rackValue } from '../board/racks.ts';
import { type Random, takeAtRandom } from '../random.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import type { Candidate } from './candidate.ts';

export type Player = (position: Position) => Candidate;

/** Plays on from a position whose racks are both known, and returns the final scores in the same order. */
export function playOut(
  set: TileSet,
  players: readonly [Player, Player],
  from: Position,
  bag: Tile[],
  random: Random,
): [number, number] {
  let { grid, scorelessTurns } = from;
  const racks = [...from.racks] as [readonly Tile[], readonly Tile[]];
  const scores = [...from.scores] as [number, number];
  for (
    let [mover, other]: [0 | 1, 0 | 1] = [0, 1];
    scorelessTurns < 2 * SCORELESS_ROUNDS;
    [mover, other] = [other, mover]
  ) {
    const move = players[mover]({
      grid,
      racks: [racks[mover], []],
      scores: [scores[mover], scores[other]],
      scorelessTurns,
    });
    racks[mover] = [...move.leave, ...takeAtRandom(bag, RACK_SIZE - move.leave.length, random)];
    scores[mover] += move.score;
    scorelessTurns = 'play' in move ? 0 : scorelessTurns + 1;
    if ('play' in move) grid = withPlay(grid, move.play);
    if ('exchange' in move) bag.push(...move.exchange);
    if (racks[mover].length > 0) continue;
    scores[mover] += 2 * rackValue(set, racks[other]);
    return scores;
  }
  return [scores[0] - rackValue(set, racks[0]), scores[1] - rackValue(set, racks[1])];
}

export function playGame(set: TileSet, players: readonly [Player, Player], random: Random): [number, number] {
  const bag = fullBag(set);
  const racks = players.map(() => takeAtRandom(bag, RACK_SIZE, random));
  return playOut(set, players, { grid: EMPTY_GRID, racks, scores: [0, 0], scorelessTurns: 0 }, bag, random);
}
