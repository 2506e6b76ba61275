import { allForms, hunspellStems } from '../hunspell.ts';
import { commonWords } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

export const polish: Recipe = {
  licences: ['dictionary-pl/license'],
  entries: () => allForms(hunspellStems('dictionary-pl')),
  everyday: () => commonWords('polish'),
};
