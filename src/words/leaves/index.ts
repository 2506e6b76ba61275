import { deriveLeaves, type Leaves } from '../../core/engine/leaves.ts';
import { TILE_SET_KEYS, TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { wwf } from './wwf.ts';

const LEARNED: Partial<Record<TileSetKey, Leaves>> = { en, es, wwf };

const LEAVES = Object.fromEntries(
  TILE_SET_KEYS.map((key) => [key, LEARNED[key] ?? deriveLeaves(TILE_SETS[key])]),
) as Record<TileSetKey, Leaves>;

export function leavesOf(set: TileSet): Leaves {
  return LEAVES[set.key];
}
