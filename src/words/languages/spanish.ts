import { commonWords, jsonIn } from '../packing/package-files.ts';
import type { Language } from './language.ts';

export const spanish: Language = {
  name: 'Spanish',
  code: 'es',
  sets: ['es'],
  origin: 'word-game',
  packed: 'at-build',
  licences: ['an-array-of-spanish-words/license'],
  entries: () => jsonIn<string[]>('an-array-of-spanish-words/index.json'),
  everyday: () => commonWords('spanish'),
};
