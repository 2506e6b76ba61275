// Model-written senses for words that the dictionaries lack, or know only as a symbol, a name or a rarity.
import { LONGER_WORDS } from './longer-words.ts';
import { THREE_LETTERS } from './three-letters.ts';
import { TWO_LETTERS } from './two-letters.ts';
import { VERBS } from './verbs.ts';

const WORDS = new Map([TWO_LETTERS, THREE_LETTERS, LONGER_WORDS].flatMap((senses) => Object.entries(senses)));
const ONLY_AS_VERBS = new Map(Object.entries(VERBS));

export function glossaryEntry(word: string): string | undefined {
  return WORDS.get(word);
}

/** Each sense on its own, so that an inflection can take those that fit it. */
export function glossarySenses(word: string): string[] {
  return (WORDS.get(word) ?? ONLY_AS_VERBS.get(word))?.split('; ') ?? [];
}
