import { commonWords, textIn } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

const ABBREVIATION = 'IS_KIS';
const VERB = 'CL_FIIL';
const OTHER_PART_OF_SPEECH = /^(CL_(ISIM|NONE)|IS_(ADJ|PUREADJ|ADVERB|CONJ|DET|INTERJ|POSTP|SAYI|ZM))$/;

/** Reads lines of a root and its tags. Turkish play takes headwords, so a verb counts as its infinitive and its noun. */
export function turkishHeadwords(dictionary: string): string[] {
  return dictionary.split('\n').flatMap((line) => {
    const [root = '', ...tags] = line.trim().split(' ');
    if (tags.includes(ABBREVIATION)) return [];
    const endings = /[aâıou][^eiîöü]*$/.test(root) ? ['mak', 'ma'] : ['mek', 'me'];
    const verbForms = tags.includes(VERB) ? endings.map((ending) => root + ending) : [];
    return tags.some((tag) => OTHER_PART_OF_SPEECH.test(tag)) ? [root, ...verbForms] : verbForms;
  });
}

export const turkish: Recipe = {
  // The package has no licence file; this one names its author and its licence.
  licences: ['nlptoolkit-dictionary/package.json'],
  entries: () => turkishHeadwords(textIn('nlptoolkit-dictionary/turkish_dictionary.txt')),
  everyday: () => commonWords('turkish'),
};
