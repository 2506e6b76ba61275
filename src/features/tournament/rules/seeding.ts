import { type Random, shuffled } from '../../../core/random.ts';

/** Strongest first. Lots decide between equal ratings, since the sort is stable. */
export function inSeedOrder<Entrant extends { readonly rating: number }>(
  entrants: readonly Entrant[],
  random: Random,
): Entrant[] {
  return shuffled(entrants, random).sort((a, b) => b.rating - a.rating);
}
