// Heaps of tiles: a rack, a bag, and what a player cannot see.
import type { PlayedTile } from '../tiles/notation.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import type { Grid, Laid } from './position.ts';

export interface MissingTiles {
  readonly code: 'not-on-rack';
  readonly missing: readonly Tile[];
}

/** In alphabetical order, with blanks last. */
export function sortTiles(tiles: readonly Tile[]): Tile[] {
  return [...tiles.filter((tile) => tile !== BLANK).sort(), ...tiles.filter((tile) => tile === BLANK)];
}

export function fullBag(set: TileSet): Tile[] {
  const printed = [...set.tiles].flatMap(([tile, { count }]) => Array<Tile>(count).fill(tile));
  return sortTiles([...printed, ...Array<Tile>(set.blanks).fill(BLANK)]);
}

/** What is left of a heap, and the wanted tiles that it did not have. */
export function takeTiles(heap: readonly Tile[], wanted: readonly Tile[]): { left: Tile[]; missing: Tile[] } {
  const left = [...heap];
  const missing: Tile[] = [];
  for (const tile of wanted) {
    const index = left.indexOf(tile);
    if (index < 0) missing.push(tile);
    else left.splice(index, 1);
  }
  return { left, missing };
}

const asOnRack = ({ tile, blank }: Laid): Tile => (blank ? BLANK : tile);

/** What a play takes from the rack. */
export function tilesPlaced(tiles: readonly PlayedTile[]): Tile[] {
  return tiles.filter(({ onBoard }) => !onBoard).map(asOnRack);
}

export function rackValue(set: TileSet, rack: readonly Tile[]): number {
  return rack.reduce((sum, tile) => sum + pointsOf(set, tile), 0);
}

/** The bag and the other racks together, sorted. */
export function unseenTiles(set: TileSet, grid: Grid, rack: readonly Tile[]): Tile[] {
  return takeTiles(fullBag(set), [...grid.flatMap((laid) => (laid ? asOnRack(laid) : [])), ...rack]).left;
}

/** A tile of which a rack has more than the whole bag does. */
export function beyondTheBag(set: TileSet, rack: readonly Tile[]): Tile | undefined {
  return takeTiles(fullBag(set), rack).missing[0];
}
