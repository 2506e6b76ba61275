// A player's go at one rack: the second chance, and the word that is sealed in the end.
import { z } from 'zod';
import { wordOf } from '../../../core/tiles/notation.ts';
import { RACK_WORD, type RackWord } from './rack.ts';

/** The word that uses the last of these is sealed as it is. */
export const CHANCES = 3;

export const ATTEMPT = z.object({
  /** The words that were not valid, the last one tried at the end. They are forgotten once a word is sealed. */
  tried: z.array(RACK_WORD).readonly(),
  sealed: RACK_WORD.nullable(),
});

export type Attempt = Readonly<z.infer<typeof ATTEMPT>>;

export const NO_ATTEMPT: Attempt = { tried: [], sealed: null };

export type AttemptEvent =
  | { readonly type: 'try'; readonly word: RackWord; readonly isValid: boolean }
  | { readonly type: 'play-anyway'; readonly word: RackWord }
  | { readonly type: 'time-up' };

/** A sealed word is final. If time runs out with none tried, none is sealed. */
export function attemptAfter(attempt: Attempt, event: AttemptEvent): Attempt {
  if (attempt.sealed) return attempt;
  if (event.type === 'time-up') return { tried: [], sealed: attempt.tried.at(-1) ?? null };
  const { word } = event;
  const tried = [...attempt.tried.filter(({ tiles }) => wordOf(tiles) !== wordOf(word.tiles)), word];
  const isFinal = event.type === 'play-anyway' || event.isValid || tried.length >= CHANCES;
  return isFinal ? { tried: [], sealed: word } : { tried, sealed: null };
}

/** As text, for a member's export. */
export function wordsIn({ sealed, tried }: Attempt): { word: string | null; tried: string[] } {
  return { word: sealed && wordOf(sealed.tiles), tried: tried.map(({ tiles }) => wordOf(tiles)) };
}
