import { deriveLeaves, type Leaves } from '../../core/engine/leaves.ts';
import { TILE_SET_KEYS, TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { ca } from './ca.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { it } from './it.ts';
import { nl } from './nl.ts';
import { pl } from './pl.ts';
import { pt } from './pt.ts';
import { sv } from './sv.ts';
import { tr } from './tr.ts';
import { wwf } from './wwf.ts';

const LEARNED: Partial<Record<TileSetKey, Leaves>> = { ca, de, en, es, fr, it, nl, pl, pt, sv, tr, wwf };

const LEAVES = Object.fromEntries(
  TILE_SET_KEYS.map((key) => [key, LEARNED[key] ?? deriveLeaves(TILE_SETS[key])]),
) as Record<TileSetKey, Leaves>;

export function leavesOf(set: TileSet): Leaves {
  return LEAVES[set.key];
}
