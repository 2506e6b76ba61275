// A game in progress: its events, and the tiles that they do not show.
import { type Random, takeAtRandom } from '../random.ts';
import { RACK_SIZE, type Tile, type TileSet, type TileSetKey } from '../tiles/tile-sets.ts';
import { type GameEvent, type Happening, MAX_PLAYERS, MIN_PLAYERS, positionOf, stateOf } from './events.ts';
import type { Position } from './position.ts';
import { fullBag, sortTiles } from './racks.ts';

export const CHALLENGE_RULES = ['void', 'single', 'five', 'double'] as const;
export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

/** Plain data, which survives JSON. Players count from 0, and player 0 begins. */
export interface Game {
  readonly tiles: TileSetKey;
  readonly players: number;
  readonly challenge: ChallengeRule;
  readonly events: readonly GameEvent[];
  readonly racks: readonly (readonly Tile[])[];
  /** Sorted. Each tile is picked as it is drawn, so there is no order to give away. */
  readonly bag: readonly Tile[];
}

export function rackOf(game: Game, player: number): readonly Tile[] {
  return game.racks[player] ?? [];
}

export function withEvent(game: Game, player: number, happening: Happening): Game {
  return { ...game, events: [...game.events, { ...happening, player, rack: rackOf(game, player) }] };
}

/** Leaves a player with the tiles that they keep, and draws more. */
export function withDraw(game: Game, player: number, kept: readonly Tile[], count: number, random: Random): Game {
  const bag = [...game.bag];
  const drawn = takeAtRandom(bag, count, random);
  return { ...game, bag, racks: game.racks.with(player, sortTiles([...kept, ...drawn])) };
}

export function withReturned(game: Game, tiles: readonly Tile[]): Game {
  return { ...game, bag: sortTiles([...game.bag, ...tiles]) };
}

export function newGame(set: TileSet, players: number, challenge: ChallengeRule, random: Random): Game {
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) throw new RangeError(`A game cannot have ${players} players`);
  const racks = Array<readonly Tile[]>(players).fill([]);
  let game: Game = { tiles: set.key, players, challenge, events: [], racks, bag: fullBag(set) };
  for (let player = 0; player < players; player++) game = withDraw(game, player, [], RACK_SIZE, random);
  return game;
}

/** As if it were this player's turn, with no rack but theirs. */
export function positionFor(game: Game, player: number): Position {
  return positionOf(stateOf(game.players, game.events), player, rackOf(game, player));
}
