// The library. docs/library.md documents all of it. What needs a word list is loaded when it is first called.
import type { Review, ReviewOptions, Solution, SolveOptions, Tiles, WordListOptions, Words } from './library/types.ts';

export { TripleWordError } from './library/error.ts';
export { replay } from './library/replay.ts';
export { duel, score } from './library/score.ts';
export type * from './library/types.ts';

/** A tile set's built-in word list, or one of your own. */
export async function loadWords(tiles?: Tiles, options?: WordListOptions): Promise<Words> {
  return (await import('./library/words.ts')).loadWords(tiles, options);
}

/** The best moves of a position in CGP, or of a rack on an empty board. */
export async function solve(position: string, options?: SolveOptions): Promise<Solution> {
  return (await import('./library/analysis.ts')).solve(position, options);
}

/** Each turn of a game in GCG, beside the best move. */
export async function review(game: string, options?: ReviewOptions): Promise<Review> {
  return (await import('./library/analysis.ts')).review(game, options);
}
