import { allForms, hunspellStems } from '../hunspell.ts';
import { commonWords } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

const ABBREVIATION = /ABR=1/;

export const portuguese: Recipe = {
  licences: ['dictionary-pt-pt/license'],
  entries: () => allForms(hunspellStems('dictionary-pt-pt', ABBREVIATION)),
  everyday: () => commonWords('portuguese'),
};
