import type { TileSet } from '../core/tiles/tile-sets.ts';

/** The language of a set's words, in BCP 47. It names the set's data files. */
export function languageCode(set: TileSet): string {
  return set.key === 'wwf' ? 'en' : set.key;
}
