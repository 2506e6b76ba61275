import type { PartOfSpeech } from './wordnet.ts';

export interface Derivation {
  readonly root: string;
  /** What the root must be. Left out for another spelling or the singular, which may be anything. */
  readonly part?: PartOfSpeech;
}

/** Each asks for a stem of three letters or more, since a shorter one is mostly chance. */
const RULES: readonly (readonly [ending: RegExp, replacement: string, part?: PartOfSpeech])[] = [
  [/(?<=...[iy])s(e[ds]?|ers?|ing|ations?|able)$/, 'z$1'],
  [/(?<=...ing)s$/, ''],
  [/(?<=...)iness(es)?$/, 'y', 'adj'],
  [/(?<=...)ness(es)?$/, '', 'adj'],
  [/(?<=...)ily$/, 'y', 'adj'],
  [/(?<=....)ly$/, '', 'adj'],
  [/(?<=...[ai])bly$/, 'ble', 'adj'],
  [/(?<=...ic)ally$/, '', 'adj'],
  [/(?<=...[ai])bilit(y|ies)$/, 'ble', 'adj'],
  [/(?<=....)able$/, 'e', 'verb'],
  [/(?<=....)able$/, '', 'verb'],
  [/(?<=...)(like|less)$/, '', 'noun'],
];

/** The words that a lower-case English word would be derived from by a regular rule, likeliest first. */
export function derivationsOf(word: string): Derivation[] {
  return RULES.filter(([ending]) => ending.test(word)).map(([ending, replacement, part]) => ({
    root: word.replace(ending, replacement),
    part,
  }));
}
