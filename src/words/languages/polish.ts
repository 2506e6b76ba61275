import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

export const polish: Language = {
  name: 'Polish',
  code: 'pl',
  sets: ['pl'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-pl/license'],
  entries: () => hunspellWords('dictionary-pl'),
  everyday: () => commonWords('polish'),
};
