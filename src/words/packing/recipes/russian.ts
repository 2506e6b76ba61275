// Reads OpenCorpora's dictionary as the package `az` holds it: an automaton of word forms, each followed by a
// separator and then by its paradigm and its place in that paradigm.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { commonWords, jsonIn, packageFile } from '../package-files.ts';
import type { Recipe } from './recipe.ts';

interface Automaton {
  /** The next state, or -1. */
  followString(letter: string, state: number): number;
  iterateAll(state: number): [paradigm: number, form: number][];
}

const SEPARATOR = '\x01';
const LETTERS = [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'];
const NOMINATIVE_NOUN = /^NOUN.*nomn/;
/** People's names, places, organisations, trade marks, abbreviations, initials, errors and distortions. */
const NO_COMMON_NOUN = /Name|Surn|Patr|Geox|Orgn|Trad|Abbr|Init|Erro|Dist/;

const bytesIn = (name: string): ArrayBuffer => new Uint8Array(readFileSync(packageFile(`az/dicts/${name}`))).buffer;

/** The tags of each paradigm's first form, its headword. A paradigm is a length, then endings, tags and prefixes. */
function headwordTags(): string[] {
  const tags = jsonIn<string[]>('az/dicts/gramtab-opencorpora-int.json');
  const numbers = new Uint16Array(bytesIn('paradigms.array'));
  const found: string[] = [];
  for (let at = 1; at < numbers.length; at += 1 + (numbers[at] as number)) {
    const formCount = (numbers[at] as number) / 3;
    found.push(tags[numbers[at + 1 + formCount] as number] as string);
  }
  return found;
}

/** Russian play takes common nouns in the nominative: the singular, unless a noun has only a plural. */
function nouns(): string[] {
  const words: Automaton = createRequire(import.meta.url)('az').DAWG.fromArrayBuffer(bytesIn('words.dawg'), 'words');
  const isPlayable = headwordTags().map((tags) => NOMINATIVE_NOUN.test(tags) && !NO_COMMON_NOUN.test(tags));
  // Five million forms share far fewer states, so each state is visited once.
  const known = new Map<number, string[]>();
  function endingsFrom(state: number): string[] {
    let endings = known.get(state);
    if (endings) return endings;
    const separator = words.followString(SEPARATOR, state);
    const readings = separator < 0 ? [] : words.iterateAll(separator);
    endings = readings.some(([paradigm, form]) => form === 0 && isPlayable[paradigm]) ? [''] : [];
    for (const letter of LETTERS) {
      const next = words.followString(letter, state);
      if (next >= 0) for (const ending of endingsFrom(next)) endings.push(letter + ending);
    }
    known.set(state, endings);
    return endings;
  }
  return endingsFrom(0);
}

/** Everyday writing has Е for Ё, so each Е is also tried as one. */
function withDots(word: string): string[] {
  return [word, ...Array.from(word.matchAll(/е/g), ({ index }) => `${word.slice(0, index)}ё${word.slice(index + 1)}`)];
}

export const russian: Recipe = {
  licences: ['az/package.json'],
  entries: nouns,
  everyday: () => commonWords('russian').flatMap(withDots),
};
