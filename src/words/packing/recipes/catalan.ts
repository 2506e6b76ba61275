import { allForms, hunspellStems } from '../hunspell.ts';
import { commonWords } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

const UNIT_SYMBOL = /\/U1/;

export const catalan: Recipe = {
  licences: ['dictionary-ca/license'],
  entries: () => allForms(hunspellStems('dictionary-ca', UNIT_SYMBOL)),
  everyday: () => commonWords('catalan'),
};
