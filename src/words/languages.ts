import type { ListOrigin } from '../core/graph/lexicon.ts';
import type { TileSet, TileSetKey } from '../core/tiles/tile-sets.ts';

/** The languages with a built-in list. Each one's BCP 47 code is also the key of its tile set. */
export const LIST_ORIGINS = {
  ca: 'spelling-dictionary',
  de: 'spelling-dictionary',
  en: 'word-game',
  es: 'word-game',
  fr: 'spelling-dictionary',
  it: 'spelling-dictionary',
  nl: 'spelling-dictionary',
  pl: 'spelling-dictionary',
  pt: 'spelling-dictionary',
  ru: 'spelling-dictionary',
  sv: 'spelling-dictionary',
  tr: 'spelling-dictionary',
} as const satisfies Partial<Record<TileSetKey, ListOrigin>>;

export type BuiltInLanguage = keyof typeof LIST_ORIGINS;

/** The language of a set's words, which names its data files. */
export function languageCode(set: TileSet): TileSetKey {
  return set.key === 'wwf' ? 'en' : set.key;
}

export function builtInLanguage(set: TileSet): BuiltInLanguage | undefined {
  const code = languageCode(set);
  return code in LIST_ORIGINS ? (code as BuiltInLanguage) : undefined;
}
