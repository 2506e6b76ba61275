import type { TileSet } from '../core/tiles/tile-sets.ts';
import { isEnglish } from './built-in.ts';
import { defineEnglish } from './define-english.ts';
import type { Definition } from './definition.ts';
import { slursOf } from './slurs.ts';

export type { Definition };

const MOST_DEFINITIONS = 4;

/** The definition from a server's own list comes first. A slur gets none. */
export function define(set: TileSet, word: string, uploaded?: string): Definition[] {
  const slurs = slursOf(set);
  if (slurs.has(word)) return [];
  const own: Definition[] = uploaded ? [{ text: uploaded, source: 'upload' }] : [];
  const builtIn = isEnglish(set) ? defineEnglish(word.toLowerCase()) : [];
  return [...own, ...builtIn.filter(({ root }) => !slurs.has(root ?? word))].slice(0, MOST_DEFINITIONS);
}
