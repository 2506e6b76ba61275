import { packedFile } from './paths.ts';
import { findLine } from './sorted-file.ts';

export const PARTS_OF_SPEECH = ['noun', 'verb', 'adj', 'adv'] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export interface Entry {
  readonly lemma: string;
  readonly part: PartOfSpeech;
  /** How often WordNet's sample texts use it, in any form. */
  readonly uses: number;
  /** Commonest first. */
  readonly glosses: readonly string[];
}

export type PackedEntry = readonly [part: PartOfSpeech, uses: number, ...glosses: string[]];

export function lookUp(lemma: string, part: PartOfSpeech): Entry | undefined {
  const entries: PackedEntry[] = JSON.parse(findLine(packedFile('wordnet.txt'), lemma) ?? '[]');
  return entries
    .map(([part, uses, ...glosses]) => ({ lemma, part, uses, glosses }))
    .find((entry) => entry.part === part);
}

/** GOOSE for GEESE. */
export function irregularRoots(word: string, part: PartOfSpeech): string[] {
  return findLine(packedFile(`${part}.exc`), word)?.split(' ') ?? [];
}
