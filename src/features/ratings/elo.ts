import type { Pair, WinningSide } from '../../core/pairs.ts';

export const START_RATING = 1200;
const K_FACTOR = 32;

/** Elo. One side gains just what the other loses, so a server's ratings never drift. */
export function ratingChanges([first, second]: Pair<number>, outcome: WinningSide): Pair<number> {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const actual = outcome === 'tie' ? 0.5 : 1 - outcome;
  const gain = Math.round(K_FACTOR * (actual - expected)) || 0; // never -0
  return [gain, 0 - gain];
}
