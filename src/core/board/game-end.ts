// When a game ends, and what the racks then cost.
import { TILE_SETS } from '../tiles/tile-sets.ts';
import { type EventOf, type GameEvent, type GameState, MAX_EVENTS, MAX_PLAYERS, stateOf } from './events.ts';
import { type Game, rackOf, withEvent } from './game.ts';
import { rackValue, sortTiles } from './racks.ts';

export const SCORELESS_ROUNDS = 3;

export interface Ending {
  readonly how: 'went-out' | 'scoreless' | 'resigned' | 'too-long';
  readonly adjustments: readonly EventOf<'rack-adjustment'>[];
  /** More than one in a tie. */
  readonly winners: readonly number[];
}

function remaining({ scores, resigned }: GameState): number[] {
  return [...scores.keys()].filter((player) => !resigned.includes(player));
}

export function whoWentOut(game: Game, state: GameState): number | undefined {
  return remaining(state).find((player) => rackOf(game, player).length === 0);
}

export function isOpenToChallenge(game: Game, { resigned }: GameState): boolean {
  const last = game.events.findLast(({ kind }) => kind !== 'resignation');
  return game.challenge !== 'void' && last?.kind === 'play' && !resigned.includes(last.player);
}

function isScoreless(state: GameState): boolean {
  return state.scorelessTurns >= SCORELESS_ROUNDS * remaining(state).length;
}

/**
 * Players who pass between tiny plays could make a record too long to read. So a scoreless turn ends the game when
 * the rest might not fit: a play and a challenge for each tile, one more turn, the resignations and the adjustments.
 */
function isTooLong(game: Game, state: GameState): boolean {
  const tilesLeft = game.bag.length + game.racks.flat().length;
  return state.scorelessTurns > 0 && game.events.length + 2 * tilesLeft + 2 + 2 * MAX_PLAYERS > MAX_EVENTS;
}

function loseRacks(game: Game, players: readonly number[]): Game {
  return players.reduce((settled, player) => {
    const tiles = rackOf(game, player);
    // Not -value, which is -0 for a blank.
    const points = 0 - rackValue(TILE_SETS[game.tiles], tiles);
    return withEvent(settled, player, { kind: 'rack-adjustment', tiles, points });
  }, game);
}

/** The racks are settled in favour of the player who went out. */
export function settleGoingOut(game: Game, state: GameState, player: number): Game {
  const others = remaining(state).filter((other) => other !== player);
  const tiles = sortTiles(others.flatMap((other) => rackOf(game, other)));
  const value = rackValue(TILE_SETS[game.tiles], tiles);
  if (game.players === 2) return withEvent(game, player, { kind: 'rack-adjustment', tiles, points: 2 * value });
  return withEvent(loseRacks(game, others), player, { kind: 'rack-adjustment', tiles, points: value });
}

/** Adds the rack adjustments, if the latest move has ended the game. */
export function settleIfOver(game: Game): Game {
  const state = stateOf(game.players, game.events);
  if (remaining(state).length === 1 || isOpenToChallenge(game, state)) return game;
  const out = whoWentOut(game, state);
  if (out !== undefined) return settleGoingOut(game, state, out);
  return isScoreless(state) || isTooLong(game, state) ? loseRacks(game, remaining(state)) : game;
}

const isAdjustment = (event: GameEvent): event is EventOf<'rack-adjustment'> => event.kind === 'rack-adjustment';

export function endingOf(game: Game, state: GameState): Ending | null {
  const players = remaining(state);
  if (players.length === 1) return { how: 'resigned', adjustments: [], winners: players };
  const adjustments = game.events.filter(isAdjustment);
  if (adjustments.length === 0) return null;
  const best = Math.max(...players.map((player) => state.scores[player] ?? 0));
  const winners = players.filter((player) => state.scores[player] === best);
  if (whoWentOut(game, state) !== undefined) return { how: 'went-out', adjustments, winners };
  return { how: isTooLong(game, state) && !isScoreless(state) ? 'too-long' : 'scoreless', adjustments, winners };
}
