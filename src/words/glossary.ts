import { readSections } from './data-files.ts';

const section = readSections('glossary.txt');
const entriesIn = (heading: string): Map<string, string> =>
  new Map(section(heading).map((line) => line.split(/: (.*)/, 2) as [word: string, senses: string]));

const WORDS = entriesIn('words');
const ONLY_AS_VERBS = entriesIn('verbs');

export function glossaryEntry(word: string): string | undefined {
  return WORDS.get(word);
}

/** Each sense on its own, so that an inflection can take those that fit it. */
export function glossarySenses(word: string): string[] {
  return (WORDS.get(word) ?? ONLY_AS_VERBS.get(word))?.split('; ') ?? [];
}
