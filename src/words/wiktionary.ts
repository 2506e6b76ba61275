import type { Tile, TileSet, TileSetKey } from '../core/tiles/tile-sets.ts';
import { languageCode } from './languages.ts';

/** Discord's limit for a link button. */
const LONGEST_URL = 511;

/**
 * The letters behind which a dictionary may have an accent or an ß that tiles do not show.
 * In German any word may be a noun, and so have a capital. In the sets left out, tiles show the spelling.
 */
const HIDES_SPELLING: Partial<Record<TileSetKey, RegExp>> = {
  ca: /[aeiou]/,
  de: /./,
  es: /[aeiou]/,
  fr: /[aceiouy]/,
  it: /[aeiou]$/,
  nl: /[aeiou][eiu]|e$/,
  pt: /[aeiou]/,
};

/** The word's page where its spelling is known, else a search, which overlooks accents and capitals. */
export function wiktionaryUrl(set: TileSet, tiles: readonly Tile[]): string {
  const code = languageCode(set);
  const word = tiles.join('').toLocaleLowerCase(code);
  const path = HIDES_SPELLING[set.key]?.test(word) ? 'w/index.php?fulltext=1&search=' : 'wiki/';
  const url = `https://${code}.wiktionary.org/${path}${encodeURIComponent(word)}`;
  return url.length > LONGEST_URL ? wiktionaryUrl(set, tiles.slice(0, -1)) : url;
}
