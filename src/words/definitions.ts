import type { TileSet } from '../core/tiles/tile-sets.ts';
import { isEnglish, isEnglishWord } from './built-in.ts';
import { GLOSSARY } from './glossary.ts';
import { regularRoots } from './inflections.ts';
import { slursOf } from './slurs.ts';
import { type Entry, irregularRoots, lookUp, PARTS_OF_SPEECH, type PartOfSpeech } from './wordnet.ts';

export interface Definition {
  readonly text: string;
  readonly source: 'upload' | 'glossary' | 'wordnet';
  readonly part?: PartOfSpeech;
  /** The word that is defined, where the one asked for is an inflection of it. */
  readonly root?: string;
}

const MOST_DEFINITIONS = 4;
/** WordNet's entries of one or two letters are mostly symbols, so the glossary covers those. */
const SHORTEST_ENTRY = 3;

function fromGlossary(word: string): string | undefined {
  return Object.hasOwn(GLOSSARY, word) ? GLOSSARY[word] : undefined;
}

function entriesFor(word: string): Entry[] {
  const own = PARTS_OF_SPEECH.flatMap((part) => lookUp(word, part) ?? []);
  // An ending proves little: RUNNED is no word, and SEED, which has an entry of its own, is not from SEE.
  const isParticiple = /...ing$/.test(word) || (word.endsWith('ed') && own.every(({ part }) => part === 'adj'));
  const mayBeRegular =
    isEnglishWord(word.toUpperCase()) && (own.length === 0 || isParticiple || /[^s]s$|sses$/.test(word));
  const roots = PARTS_OF_SPEECH.flatMap((part) => {
    const entryOf = (root: string): Entry | [] => (root !== word && lookUp(root, part)) || [];
    const irregular = irregularRoots(word, part);
    if (irregular.length > 0 || !mayBeRegular) return irregular.flatMap(entryOf);
    const isSafe = (root: string): boolean => root.length >= SHORTEST_ENTRY || (part === 'verb' && word !== `${root}s`);
    return regularRoots(word, part).filter(isSafe).flatMap(entryOf).slice(0, 1);
  });
  const commonFirst = (a: Entry, b: Entry): number => b.attested - a.attested;
  return [...own.sort(commonFirst), ...roots.sort(commonFirst)];
}

function glossaryRoot(word: string): Definition[] {
  if (!isEnglishWord(word.toUpperCase())) return [];
  const roots = PARTS_OF_SPEECH.flatMap((part) => regularRoots(word, part));
  // Of the two-letter words, only a plain plural is safe to assume.
  const root = roots.find((root) => fromGlossary(root) && (root.length >= SHORTEST_ENTRY || word === `${root}s`));
  return root ? [{ text: fromGlossary(root) as string, source: 'glossary', root: root.toUpperCase() }] : [];
}

function defineEnglish(word: string): Definition[] {
  const text = fromGlossary(word);
  if (text) return [{ text, source: 'glossary' }];
  if (word.length < SHORTEST_ENTRY) return [];
  const entries = entriesFor(word);
  if (entries.length === 0) return glossaryRoot(word);
  // The first sense of each entry comes before the second of any.
  return entries
    .flatMap(({ lemma, part, glosses }) => glosses.map((gloss, rank) => ({ lemma, part, gloss, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ lemma, part, gloss }) => ({
      text: gloss,
      source: 'wordnet',
      part,
      root: lemma === word ? undefined : lemma.toUpperCase(),
    }));
}

/** The definition from a server's own list comes first. A slur gets none. */
export function define(set: TileSet, word: string, uploaded?: string): Definition[] {
  const slurs = slursOf(set);
  if (slurs.has(word)) return [];
  const own: Definition[] = uploaded ? [{ text: uploaded, source: 'upload' }] : [];
  const builtIn = isEnglish(set) ? defineEnglish(word.toLowerCase()) : [];
  return [...own, ...builtIn.filter(({ root }) => !slurs.has(root ?? word))].slice(0, MOST_DEFINITIONS);
}
