import type { Lexicon } from '../../core/graph/lexicon.ts';
import { hasWord, MAX_LISTED_TILES } from '../../core/graph/word-graph.ts';
import type { Tile } from '../../core/tiles/tile-sets.ts';

/** The offered words that one slip of the finger would have made into this one, the commonest slips first. */
export function nearWords({ set, offered }: Lexicon, word: readonly Tile[]): string[] {
  if (word.length > MAX_LISTED_TILES + 1) return [];
  const places = [...word.keys()];
  const variants = [
    ...places.slice(1).map((at) => word.toSpliced(at - 1, 2, word[at] as Tile, word[at - 1] as Tile)),
    ...places.map((at) => word.toSpliced(at, 1)),
    ...[...places, word.length].flatMap((at) => set.alphabet.map((tile) => word.toSpliced(at, 0, tile))),
    ...places.flatMap((at) => set.alphabet.map((tile) => word.with(at, tile))),
  ];
  return [...new Set(variants.filter((tiles) => hasWord(offered, set, tiles)).map((tiles) => tiles.join('')))];
}
