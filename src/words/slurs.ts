// Whole words, as a set spells them. Never match parts of words: SPICE and RACCOON are fine.
import { readTiles } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { readSections, wordsIn } from './data-files.ts';
import { languageCode } from './languages.ts';
import { perSet } from './per-set.ts';

function spellings(set: TileSet, words: readonly string[]): string[] {
  return words
    .map((word) => readTiles(set, word))
    .filter(({ ignored }) => ignored.length === 0)
    .map(({ tiles }) => tiles.join(''));
}

const slurs = perSet((set) => {
  const section = readSections(`slurs/${languageCode(set)}.txt`);
  const own = (heading: string): string[] => spellings(set, wordsIn(section(heading)));
  const harmless = new Set([...own('harmless'), ...own('withheld')]);
  // Members can type English slurs with any set. Turkish reads i and I as different tiles.
  const english = wordsIn(readSections('slurs/en.txt')('masked')).flatMap((word) => [word, word.toUpperCase()]);
  const masked = new Set([...spellings(set, english).filter((word) => !harmless.has(word)), ...own('masked')]);
  return {
    masked,
    neverOffered: new Set([...masked, ...own('withheld')]),
    derived: section('derived').map((pattern) => new RegExp(pattern)),
  };
});

/** Masked when a member types them, never offered and never defined. */
export function slursOf(set: TileSet): ReadonlySet<string> {
  return slurs(set).masked;
}

/** A word built on a slur that `neverOffered` does not hold, and so that no built-in list may. */
export function isUnlistedSlur(set: TileSet, word: string): boolean {
  return slurs(set).derived.some((pattern) => pattern.test(word)) && !neverOffered(set).has(word);
}

/** The slurs, with those that are not masked since they have a common harmless sense. */
export function neverOffered(set: TileSet): ReadonlySet<string> {
  return slurs(set).neverOffered;
}
