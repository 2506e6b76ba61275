import type { PartOfSpeech } from './wordnet.ts';

type Rule = readonly [ending: RegExp, replacement: string];

const S_ENDINGS: Rule[] = [
  [/(?<=[^s])s$/, ''],
  [/(?<=[sxzo]|[cs]h)es$/, ''],
  [/(?<=[^aeiou])ies$/, 'y'],
];

/** Endings that begin with a vowel swallow a final E, and double the last consonant of a short word. */
function vowelEndings(ending: string): Rule[] {
  return [
    [new RegExp(`(?:${ending})$`), 'e'],
    // HOPED is not from HOP, which would give HOPPED.
    [new RegExp(`(?<!^[^aeiou]*[aeiou][^aeiouswxy])(?:${ending})$`), ''],
    [new RegExp(`([^aeiou])\\1(?:${ending})$`), '$1'],
    [new RegExp(`i(?!ing)(?:${ending})$`), 'y'],
  ];
}

const RULES: Record<PartOfSpeech, Rule[]> = {
  noun: [...S_ENDINGS, [/(?<=..)men$/, 'man']],
  verb: [...S_ENDINGS, ...vowelEndings('ed|ing')],
  adj: vowelEndings('er|est'),
  adv: [],
};

/** The roots that a lower-case English word would have if it were a regular inflection, likeliest first. */
export function regularRoots(word: string, part: PartOfSpeech): string[] {
  return RULES[part]
    .filter(([ending]) => ending.test(word))
    .map(([ending, replacement]) => word.replace(ending, replacement));
}

/** One syllable that ends in one vowel and one consonant: STAN, but not YEET. */
const DOUBLES_LAST_LETTER = /^(?:[^AEIOU]*|S?QU)[AEIOU][^AEIOUHWXY]$/;
const CONSONANT_AND_Y = /(?:[^AEIOU]|QU)Y$/;

function withS(word: string): string {
  if (CONSONANT_AND_Y.test(word)) return `${word.slice(0, -1)}IES`;
  if (word.endsWith('Z') && DOUBLES_LAST_LETTER.test(word)) return `${word}ZES`;
  return /(?:[SXZ]|[CS]H)$/.test(word) ? `${word}ES` : `${word}S`;
}

function beforeVowel(word: string): string {
  if (/[AEIOU].*IC$/.test(word)) return `${word}K`;
  return DOUBLES_LAST_LETTER.test(word) ? word + word.slice(-1) : word;
}

function withEd(word: string): string {
  if (CONSONANT_AND_Y.test(word)) return `${word.slice(0, -1)}IED`;
  return word.endsWith('E') ? `${word}D` : `${beforeVowel(word)}ED`;
}

function withIng(word: string): string {
  if (word.endsWith('IE')) return `${word.slice(0, -2)}YING`;
  return /[AEIOUY].*(?<![EOY])E$/.test(word) ? `${word.slice(0, -1)}ING` : `${beforeVowel(word)}ING`;
}

/** The -S, -ED and -ING forms of an English word in capitals. Spelling hides stress, so only one syllable doubles. */
export function inflectionsOf(word: string): string[] {
  return [withS(word), withEd(word), withIng(word)];
}
