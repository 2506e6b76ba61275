import { SCORELESS_ROUNDS } from '../board/game-end.ts';
import type { Position } from '../board/position.ts';
import { rackValue, unseenTiles } from '../board/racks.ts';
import { RACK_SIZE } from '../tiles/tile-sets.ts';
import { bagSize, type Candidate, rackOf } from './candidate.ts';
import { casualMove, type TurnToPlay } from './casual.ts';
import { isEndgame, searchEndgame } from './endgame.ts';
import { endgameWorth } from './endgame-search.ts';
import { Hand } from './hand.ts';
import { type Leaves, worthOf } from './leaves.ts';
import { ENDGAME_MS, type Level } from './levels.ts';
import { PlayFinder } from './play-finder.ts';
import { bestMove } from './solve.ts';

export interface Clock {
  /** In milliseconds. */
  readonly now: () => number;
  readonly endgameMs?: number;
}

/** The expert's move, looking no further than the tiles that it keeps. */
export function staticMove(finder: PlayFinder, leaves: Leaves, position: Position): Candidate {
  const { set } = finder;
  const { grid, racks, scores, scorelessTurns } = position;
  const rack = rackOf(position);
  const hand = new Hand(set, rack);
  const inBag = bagSize(set, position);
  if (inBag === 0) {
    const move = bestMove(
      finder,
      position,
      hand,
      endgameWorth(set, hand, rackValue(set, unseenTiles(set, grid, rack))),
      false,
    );
    return { ...move, equity: move.score };
  }
  // The last scoreless turn ends the game, so it is no time to exchange unless ahead.
  const [own = 0, ...others] = scores;
  const wouldLose = scorelessTurns + 1 >= SCORELESS_ROUNDS * racks.length && own <= Math.max(...others);
  return bestMove(finder, position, hand, worthOf(set, leaves, hand), inBag >= RACK_SIZE && !wouldLose);
}

export function chooseMove(level: Level, turn: TurnToPlay, { now, endgameMs = ENDGAME_MS }: Clock): Candidate {
  if (level !== 'expert') return casualMove(level, turn);
  const { set, graph, leaves, position } = turn;
  const finder = new PlayFinder(set, graph);
  if (!isEndgame(set, position)) return staticMove(finder, leaves, position);
  const deadline = now() + endgameMs;
  return searchEndgame(finder, position, () => now() >= deadline).move;
}
