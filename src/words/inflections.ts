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
