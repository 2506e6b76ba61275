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
  shortWords: `aa ah ai an as au ay ba bê bi bu ça ce ci da de do du eh en es et eu ex fa fi go ha hé hi ho id if il in
    je ka la le li lu ma me mi mu na ne ni no nu oc oh ok om on or os ou pi pu qi ra ré ri ru sa se si su ta te to tu ud
    un us ut va vé vs vu wu xi brr brrr crwth crwths grrr hmm kss pff pfft pst tss`,
  removed: 'abc avr déc dpi env etc févr ibn janv juil nov oct',
};
