import { tilesIn } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { readSections, wordsIn } from './data-files.ts';
import { languageCode } from './languages.ts';
import { perSet } from './per-set.ts';

/** Matches any of the entries, in which a star stands for any letters. */
function patternOf(set: TileSet, entries: readonly string[]): RegExp {
  const spell = (letters: string): string => tilesIn(set, letters).join('');
  return new RegExp(`^(?:${entries.map((entry) => entry.split('*').map(spell).join('.*')).join('|')})$`);
}

const patterns = perSet((set) => {
  const section = readSections(`coarse/${languageCode(set)}.txt`);
  return { coarse: patternOf(set, wordsIn(section('coarse'))), harmless: patternOf(set, wordsIn(section('harmless'))) };
});

/** An obscenity, a word of sexual violence, or NAZI, in any form: valid, but not for the bot to play or to praise. */
export function isCoarse(set: TileSet, word: string): boolean {
  const { coarse, harmless } = patterns(set);
  return coarse.test(word) && !harmless.test(word);
}
