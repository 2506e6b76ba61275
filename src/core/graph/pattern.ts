// A pattern runs as a set of states, one bit each, so that no number of * can make it backtrack.
// Bit n is set when the tiles so far can match the pattern's first n single-tile places.
import type { Tile, TileSet } from '../tiles/tile-sets.ts';

export const ANY_TILE = '?';
export const ANY_RUN = '*';

/** Tiles, ANY_TILE and ANY_RUN. */
export type Pattern = readonly Tile[];

export interface Matcher {
  /** By letter: the states that the letter moves forward. */
  readonly advances: Int32Array;
  /** The states that a * keeps alive on any letter. */
  readonly loops: number;
  readonly accepts: number;
}

export const START_STATE = 1;

export function compilePattern(set: TileSet, pattern: Pattern): Matcher {
  const advances = new Int32Array(set.alphabet.length);
  let loops = 0;
  let state = START_STATE;
  for (const part of pattern) {
    if (part === ANY_RUN) {
      loops |= state;
      continue;
    }
    for (const [letter, tile] of set.alphabet.entries()) {
      if (part === ANY_TILE || part === tile) advances[letter] = (advances[letter] as number) | state;
    }
    state <<= 1;
  }
  return { advances, loops, accepts: state };
}
