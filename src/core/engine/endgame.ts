// With the bag empty, each of two players knows the other's rack, so the rest of the game can be searched.
import { SCORELESS_ROUNDS } from '../board/game-end.ts';
import { type Position, withPlay } from '../board/position.ts';
import { rackValue, unseenTiles } from '../board/racks.ts';
import { RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';
import { type Candidate, rackOf } from './candidate.ts';
import { cellsOf } from './cells.ts';
import { EndgameSearch, type IsSpent, type Outlook, PASSES_TO_END, type State } from './endgame-search.ts';
import type { PlayFinder } from './play-finder.ts';

/** About a second's worth. Analysis counts nodes and not time, so that it gives the same answer every time. */
export const POSITION_NODES = 18_000;
/** Of those, what finding the best move may use. The rest ranks the runners-up. */
const SHARE_FOR_BEST = 0.8;

/** With `best-only`, the first move is sure and the others' spreads are estimates. */
export type Certainty = 'complete' | 'best-only' | 'incomplete';

export function isEndgame(set: TileSet, position: Position): boolean {
  const rack = rackOf(position);
  const unseen = unseenTiles(set, position.grid, rack).length;
  return position.racks.length === 2 && rack.length > 0 && unseen > 0 && unseen <= RACK_SIZE;
}

function stateOf(set: TileSet, position: Position): State {
  const rack = rackOf(position);
  return {
    cells: cellsOf(set, position.grid),
    rack,
    otherRack: unseenTiles(set, position.grid, rack),
    passesToEnd: Math.min(PASSES_TO_END, 2 * SCORELESS_ROUNDS - position.scorelessTurns),
  };
}

export function searchEndgame(finder: PlayFinder, position: Position, isSpent: IsSpent): Outlook {
  return new EndgameSearch(finder, stateOf(finder.set, position)).best(isSpent);
}

/** The best move is the same whatever `top` is. */
export function rankEndgame(
  finder: PlayFinder,
  position: Position,
  top: number,
): { moves: Candidate[]; search: Certainty } {
  const search = new EndgameSearch(finder, stateOf(finder.set, position));
  const best = search.best((nodes) => nodes >= POSITION_NODES * SHARE_FOR_BEST);
  const others = top > 1 ? search.runnersUp(top - 1, (nodes) => nodes >= POSITION_NODES) : { moves: [], exact: true };
  // The runners-up may have had a shallower search, which must not put them above the best.
  const capped = others.moves.map((move) => ({ ...move, equity: Math.min(move.equity, best.spread) }));
  return {
    moves: [best.move, ...capped],
    search: !best.exact ? 'incomplete' : others.exact ? 'complete' : 'best-only',
  };
}

/** What a given move gains to the end, whether or not its words are in the list. */
export function spreadAfter(
  finder: PlayFinder,
  position: Position,
  move: Candidate,
  nodes: number,
): Omit<Outlook, 'move'> {
  const { set } = finder;
  const { cells, rack, otherRack, passesToEnd } = stateOf(set, position);
  if ('play' in move && move.leave.length === 0)
    return { spread: move.score + 2 * rackValue(set, otherRack), exact: true };
  if (!('play' in move) && passesToEnd <= 1)
    return { spread: rackValue(set, otherRack) - rackValue(set, rack), exact: true };
  const next: State =
    'play' in move
      ? {
          cells: cellsOf(set, withPlay(position.grid, move.play)),
          rack: otherRack,
          otherRack: move.leave,
          passesToEnd: PASSES_TO_END,
        }
      : { cells, rack: otherRack, otherRack: rack, passesToEnd: passesToEnd - 1 };
  const reply = new EndgameSearch(finder, next).best((used) => used >= nodes);
  return { spread: move.score - reply.spread, exact: reply.exact };
}
