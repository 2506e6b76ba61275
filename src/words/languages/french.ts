import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords, jsonIn } from '../packing/package-files.ts';
import type { Language } from './language.ts';

/** The flag of words that may never take capitals, such as kg. */
const SYMBOL = /\|\|/;

export const french: Language = {
  name: 'French',
  code: 'fr',
  sets: ['fr'],
  origin: 'spelling-dictionary',
  packed: 'at-build',
  licences: ['an-array-of-french-words/license', 'dictionary-fr/license'],
  entries: () => [
    ...jsonIn<string[]>('an-array-of-french-words/index.json'),
    ...hunspellWords('dictionary-fr', SYMBOL),
  ],
  everyday: () => commonWords('french'),
};
