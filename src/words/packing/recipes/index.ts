import type { BuiltInLanguage } from '../../languages.ts';
import { catalan } from './catalan.ts';
import { dutch } from './dutch.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { italian } from './italian.ts';
import { polish } from './polish.ts';
import { portuguese } from './portuguese.ts';
import type { Recipe } from './recipe.ts';
import { russian } from './russian.ts';
import { spanish } from './spanish.ts';
import { swedish } from './swedish.ts';
import { turkish } from './turkish.ts';

/** The slowest come first, so that packing side by side ends soonest. */
export const RECIPES: Record<BuiltInLanguage, Recipe> = {
  pl: polish,
  de: german,
  ca: catalan,
  es: spanish,
  fr: french,
  sv: swedish,
  nl: dutch,
  pt: portuguese,
  it: italian,
  en: english,
  ru: russian,
  tr: turkish,
};
