import { fail, ok, type Result } from '../result.ts';
import { parseTiles, type SpellingProblem } from '../tiles/spelling.ts';
import { BLANK, type TileSet } from '../tiles/tile-sets.ts';
import type { Query } from './graph-search.ts';
import { ANY_RUN, ANY_TILE } from './pattern.ts';
import { MAX_LISTED_TILES } from './word-graph.ts';

export const MAX_FIND_BLANKS = 2;

export type QueryProblem =
  SpellingProblem | { readonly code: 'too-many-tiles' | 'too-many-blanks' | 'pattern-too-long' | 'nothing-to-find' };

/** Without letters the rack is empty, which stands for any tiles at all. */
export function parseQuery(
  set: TileSet,
  letters: string | undefined,
  patternText: string = ANY_RUN,
): Result<Required<Query>, QueryProblem> {
  const rack = letters === undefined ? ok([]) : parseTiles(set, letters, [BLANK]);
  if (!rack.ok) return rack;
  if (rack.value.length > MAX_LISTED_TILES) return fail({ code: 'too-many-tiles' });
  if (rack.value.filter((tile) => tile === BLANK).length > MAX_FIND_BLANKS) return fail({ code: 'too-many-blanks' });

  const parts = parseTiles(set, patternText, [ANY_TILE, ANY_RUN]);
  if (!parts.ok) return parts;
  if (parts.value.filter((part) => part !== ANY_RUN).length > MAX_LISTED_TILES)
    return fail({ code: 'pattern-too-long' });
  const pattern = parts.value.filter((part, index) => part !== ANY_RUN || parts.value[index - 1] !== ANY_RUN);
  return rack.value.length === 0 && pattern.join() === ANY_RUN
    ? fail({ code: 'nothing-to-find' })
    : ok({ rack: rack.value, pattern });
}
