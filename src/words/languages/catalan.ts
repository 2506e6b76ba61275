import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

const UNIT_SYMBOL = /\/U1/;

export const catalan: Language = {
  name: 'Catalan',
  code: 'ca',
  sets: ['ca'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-ca/license'],
  entries: () => hunspellWords('dictionary-ca', UNIT_SYMBOL),
  everyday: () => commonWords('catalan'),
};
