import { hunspellWords } from '../packing/hunspell.ts';
import { commonWords } from '../packing/package-files.ts';
import type { Language } from './language.ts';

const ABBREVIATION = /ABR=1/;

export const portuguese: Language = {
  name: 'Portuguese',
  code: 'pt',
  sets: ['pt'],
  origin: 'spelling-dictionary',
  packed: 'on-first-use',
  licences: ['dictionary-pt-pt/license'],
  entries: () => hunspellWords('dictionary-pt-pt', ABBREVIATION),
  everyday: () => commonWords('portuguese'),
};
