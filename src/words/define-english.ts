import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { isEnglishWord } from './built-in.ts';
import type { Definition } from './definition.ts';
import { type Derivation, derivationsOf } from './derivations.ts';
import { glossaryEntry, glossarySenses } from './glossary.ts';
import { regularRoots } from './inflections.ts';
import { neverOffered } from './slurs.ts';
import { websterSensesOf } from './webster.ts';
import { mayBe } from './wording.ts';
import { type Entry, irregularRoots, lookUp, PARTS_OF_SPEECH, type PartOfSpeech } from './wordnet.ts';

/** WordNet's entries of one or two letters are mostly symbols, so the glossary covers those. */
const SHORTEST_ENTRY = 3;
/** WordNet counts all the forms of a root together. Roughly this share of them is any one inflection. */
const SHARE_OF_ONE_FORM = 0.15;

const isListed = (word: string): boolean => isEnglishWord(word.toUpperCase());

function firstFound<T>(candidates: readonly T[], find: (candidate: T) => Definition[]): Definition[] {
  for (const candidate of candidates) {
    const found = find(candidate);
    if (found.length > 0) return found;
  }
  return [];
}

function viaRoot(root: string, definitions: Definition[]): Definition[] {
  return definitions.map((definition) => ({ ...definition, root: definition.root ?? root.toUpperCase() }));
}

function entriesFor(word: string): Entry[] {
  const own = PARTS_OF_SPEECH.flatMap((part) => lookUp(word, part) ?? []);
  // An ending proves little: RUNNED is no word, and SEED, which has an entry of its own, is not from SEE.
  const isParticiple = /...ing$/.test(word) || (word.endsWith('ed') && own.every(({ part }) => part === 'adj'));
  const isComparative = word.endsWith('er') && isListed(`${word.slice(0, -1)}st`);
  const isPlural = /[^s]s$|sses$/.test(word);
  const mayBeRegular = isListed(word) && (own.length === 0 || isParticiple || isComparative || isPlural);
  const roots = PARTS_OF_SPEECH.flatMap((part) => {
    const entryOf = (root: string): Entry | [] => (root !== word && lookUp(root, part)) || [];
    const irregular = irregularRoots(word, part);
    if (irregular.length > 0 || !mayBeRegular) return irregular.flatMap(entryOf);
    const isSafe = (root: string): boolean => root.length >= SHORTEST_ENTRY || (part === 'verb' && word !== `${root}s`);
    return regularRoots(word, part).filter(isSafe).flatMap(entryOf).slice(0, 1);
  });
  const usesOfWord = ({ lemma, uses }: Entry): number => (lemma === word ? uses : uses * SHARE_OF_ONE_FORM);
  return [...own, ...roots].sort((a, b) => usesOfWord(b) - usesOfWord(a));
}

function fromWordNet(word: string): Definition[] {
  // The first sense of each entry comes before the second of any.
  return entriesFor(word)
    .flatMap(({ lemma, part, glosses }) => glosses.map((gloss, rank) => ({ lemma, part, gloss, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ lemma, part, gloss }) => ({
      text: gloss,
      source: 'wordnet',
      part,
      root: lemma === word ? undefined : lemma.toUpperCase(),
    }));
}

function fromGlossary(word: string): Definition[] {
  const text = glossaryEntry(word);
  return text ? [{ text, source: 'glossary' }] : [];
}

function fromWebster(word: string): Definition[] {
  // Even the senses that pass for harmless are worded as 1913 saw these people.
  if (neverOffered(TILE_SETS.en).has(word.toUpperCase())) return [];
  return websterSensesOf(word).map((sense) => ({ ...sense, source: 'webster', root: sense.root?.toUpperCase() }));
}

function fits(definition: Definition, part: PartOfSpeech): boolean {
  return definition.part ? definition.part === part : mayBe(part, definition.text);
}

/** Through a root that only the glossary or Webster's has. */
function fromInflection(word: string): Definition[] {
  const isSafe = (root: string, part: PartOfSpeech): boolean => {
    // Of the two-letter words, only a plain plural is safe to assume.
    if (root.length < SHORTEST_ENTRY) return word === `${root}s`;
    // Wording cannot tell an adjective for sure, and most words in -ER are no comparative.
    return part !== 'adj' || root.endsWith('y');
  };
  const roots = PARTS_OF_SPEECH.flatMap((part) => regularRoots(word, part).map((root) => ({ root, part })));
  return firstFound(
    roots.filter(({ root, part }) => isListed(root) && isSafe(root, part)),
    ({ root, part }) => {
      const glossary = glossarySenses(root).map((text): Definition => ({ text, source: 'glossary' }));
      const senses = firstFound([glossary, fromWebster(root)], (all) => all.filter((sense) => fits(sense, part)));
      return viaRoot(root, senses);
    },
  );
}

function fromDerivation(word: string): Definition[] {
  const sensesOf = ({ root, part }: Derivation): Definition[] =>
    viaRoot(
      root,
      withoutDerivation(root).filter((sense) => !part || fits(sense, part)),
    );
  return firstFound(
    derivationsOf(word).filter(({ root }) => isListed(root)),
    sensesOf,
  );
}

function withoutDerivation(word: string): Definition[] {
  if (word.length < SHORTEST_ENTRY) return fromGlossary(word);
  // An ending says nothing about a word that is not in the list.
  const sources = [fromGlossary, fromWordNet, fromWebster, ...(isListed(word) ? [fromInflection] : [])];
  return firstFound(sources, (source) => source(word));
}

/** For a word in lower case. The first source that knows it answers. */
export function defineEnglish(word: string): Definition[] {
  const found = withoutDerivation(word);
  return found.length === 0 && isListed(word) ? fromDerivation(word) : found;
}
