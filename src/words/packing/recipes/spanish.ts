import { allForms, hunspellStems, type Stem } from '../hunspell.ts';
import { commonWords, jsonIn } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

/** Plural, gender and conjugation. The other flags make derivatives and attach pronouns, which play does not allow. */
const INFLECTIONS = /^[SGREDIX]+$/;

/** The forms of the stems that `listed` lacks. A stem without a flag is mostly an abbreviation. */
export function newerSpanishWords(listed: readonly string[], stems: readonly Stem[]): string[] {
  const known = new Set(listed);
  const withoutAccents = (word: string): string =>
    word
      .normalize('NFD')
      .replace(/[\u0301\u0308]/g, '')
      .normalize();
  const isNewer = ({ stem, flags }: Stem): boolean =>
    INFLECTIONS.test(flags.join('')) && !known.has(withoutAccents(stem));
  return [...allForms(stems.filter(isNewer))].filter((form) => !/[aei]rse$/.test(form));
}

function entries(): string[] {
  const listed = jsonIn<string[]>('an-array-of-spanish-words/index.json');
  return listed.concat(newerSpanishWords(listed, hunspellStems('dictionary-es')));
}

export const spanish: Recipe = {
  licences: ['an-array-of-spanish-words/license', 'dictionary-es/license'],
  entries,
  everyday: () => commonWords('spanish'),
};
