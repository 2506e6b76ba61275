import { hasWord, type WordGraph } from '../../core/graph/word-graph.ts';
import { buildGraph, type GraphKey } from '../../core/graph/word-graph-builder.ts';
import { tilesIn } from '../../core/tiles/spelling.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { isCoarse } from '../coarse.ts';
import { neverOffered } from '../slurs.ts';
import type { Recipe } from './recipes/recipe.ts';
import { patched, playable, selectWords } from './select-words.ts';

function graphOfKeys(set: TileSet, keys: GraphKey[]): WordGraph {
  const built = buildGraph(keys);
  if (!built.ok) throw new RangeError(`The ${set.name} list does not fit in a word graph`);
  return built.value.graph;
}

export function packLanguage(set: TileSet, recipe: Recipe): { list: WordGraph; everyday: WordGraph } {
  const list = graphOfKeys(set, selectWords(set, recipe.entries()));
  const rare = new Set(patched(set, 'not everyday').map(({ word }) => word));
  const isEveryday = (word: string): boolean =>
    hasWord(list, set, tilesIn(set, word)) && !rare.has(word) && !neverOffered(set).has(word) && !isCoarse(set, word);
  const everyday = [...playable(set, recipe.everyday())].filter(({ word }) => isEveryday(word)).map(({ key }) => key);
  return { list, everyday: graphOfKeys(set, everyday) };
}
