import { allForms, hunspellStems } from '../hunspell.ts';
import { commonWords, jsonIn } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

/** The flag of words that may never take capitals, such as kg. */
const SYMBOL = /\|\|/;

export const french: Recipe = {
  licences: ['an-array-of-french-words/license', 'dictionary-fr/license'],
  entries: () => [
    ...jsonIn<string[]>('an-array-of-french-words/index.json'),
    ...allForms(hunspellStems('dictionary-fr', SYMBOL)),
  ],
  everyday: () => commonWords('french'),
};
