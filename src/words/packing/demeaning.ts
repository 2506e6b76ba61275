import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { readSections } from '../data-files.ts';
import { slursOf } from '../slurs.ts';

const section = readSections('dropped-senses.txt');
const patternUnder = (heading: string): RegExp => new RegExp(section(heading).join('|'), 'i');

const DEMEANING = patternUnder('any dictionary');
const DEMEANING_IN_1913 = patternUnder('webster');

/** Whether a definition's wording demeans people. */
export function demeans(text: string, dictionary: 'wordnet' | 'webster'): boolean {
  if (DEMEANING.test(text)) return true;
  if (dictionary === 'wordnet') return false;
  const words = text.toUpperCase().split(/\W+/);
  return DEMEANING_IN_1913.test(text) || words.some((word) => slursOf(TILE_SETS.en).has(word));
}
