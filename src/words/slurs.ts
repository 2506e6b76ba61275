// Whole words, as a set spells them. Never match parts of words: SPICE and RACCOON are fine.
import { readTiles } from '../core/tiles/spelling.ts';
import type { TileSet, TileSetKey } from '../core/tiles/tile-sets.ts';
import { catalan } from './slurs/catalan.ts';
import { dutch } from './slurs/dutch.ts';
import { english } from './slurs/english.ts';
import { french } from './slurs/french.ts';
import { german } from './slurs/german.ts';
import { italian } from './slurs/italian.ts';
import { norwegian } from './slurs/norwegian.ts';
import { polish } from './slurs/polish.ts';
import { portuguese } from './slurs/portuguese.ts';
import { russian } from './slurs/russian.ts';
import type { SlurList } from './slurs/slur-list.ts';
import { spanish } from './slurs/spanish.ts';
import { swedish } from './slurs/swedish.ts';
import { turkish } from './slurs/turkish.ts';

const LISTS: Record<TileSetKey, SlurList> = {
  ca: catalan,
  de: german,
  en: english,
  es: spanish,
  fr: french,
  it: italian,
  nl: dutch,
  no: norwegian,
  pl: polish,
  pt: portuguese,
  ru: russian,
  sv: swedish,
  tr: turkish,
  wwf: english,
};

interface Spelled {
  readonly masked: ReadonlySet<string>;
  readonly neverOffered: ReadonlySet<string>;
}

const bySet = new Map<TileSet, Spelled>();

function spellings(set: TileSet, words: readonly string[]): string[] {
  return words
    .map((word) => readTiles(set, word))
    .filter(({ ignored }) => ignored.length === 0)
    .map(({ tiles }) => tiles.join(''));
}

function spell(set: TileSet): Spelled {
  const own = LISTS[set.key];
  const harmless = new Set(spellings(set, [...(own.harmless ?? []), ...own.withheld]));
  // Members can type English slurs with any set. Turkish reads i and I as different tiles.
  const borrowed = spellings(set, [...english.masked, ...english.masked.map((word) => word.toUpperCase())]);
  const masked = new Set([...borrowed.filter((word) => !harmless.has(word)), ...spellings(set, own.masked)]);
  return { masked, neverOffered: new Set([...masked, ...spellings(set, own.withheld)]) };
}

function spelled(set: TileSet): Spelled {
  const words = bySet.get(set) ?? spell(set);
  bySet.set(set, words);
  return words;
}

/** Masked when a member types them, never offered and never defined. */
export function slursOf(set: TileSet): ReadonlySet<string> {
  return spelled(set).masked;
}

/** A word built on a slur that `neverOffered` does not hold, and so that no built-in list may. */
export function isUnlistedSlur(set: TileSet, word: string): boolean {
  return (LISTS[set.key].derived?.test(word) ?? false) && !neverOffered(set).has(word);
}

/** The slurs, with those that are not masked since they have a common harmless sense. */
export function neverOffered(set: TileSet): ReadonlySet<string> {
  return spelled(set).neverOffered;
}
