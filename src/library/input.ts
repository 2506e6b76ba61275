// Checks what a caller passed, since plain JavaScript has no compiler to do it.
import type { TileChoice } from '../core/board/file-tiles.ts';
import type { Result } from '../core/result.ts';
import { isTileSetKey, TILE_SET_KEYS, TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { TripleWordError } from './error.ts';

export function tileSetOf(tiles: unknown = 'en'): TileSet {
  if (isTileSetKey(tiles)) return TILE_SETS[tiles];
  throw new TripleWordError('unknown-tiles', `There is no tile set ${String(tiles)}. Use ${TILE_SET_KEYS.join(', ')}.`);
}

export function tileChoiceOf(tiles: unknown): TileChoice {
  const usual = tileSetOf(tiles);
  return { chosen: tiles === undefined ? undefined : usual, usual };
}

export function textOf(value: unknown, name: string): string {
  if (typeof value === 'string') return value;
  throw new TripleWordError('bad-argument', `The ${name} must be a string.`);
}

export function countOf(top: number): number {
  if (top === Number.POSITIVE_INFINITY || (Number.isInteger(top) && top >= 1)) return top;
  throw new TripleWordError('bad-argument', '`top` must be a whole number, from 1.');
}

export function orThrow<Value, Problem extends { readonly code: string }>(
  result: Result<Value, Problem>,
  explain: (problem: Problem) => string,
): Value {
  if (result.ok) return result.value;
  throw new TripleWordError(result.problem.code, explain(result.problem));
}
