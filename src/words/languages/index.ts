import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { catalan } from './catalan.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { italian } from './italian.ts';
import type { Language } from './language.ts';
import { polish } from './polish.ts';
import { portuguese } from './portuguese.ts';
import { spanish } from './spanish.ts';
import { swedish } from './swedish.ts';
import { turkish } from './turkish.ts';

export const LANGUAGES: readonly Language[] = [
  catalan,
  dutch,
  english,
  french,
  german,
  italian,
  polish,
  portuguese,
  spanish,
  swedish,
  turkish,
];

export function languageOf(set: TileSet): Language | undefined {
  return LANGUAGES.find(({ sets }) => sets.includes(set.key));
}
