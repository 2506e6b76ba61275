import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { graphToBytes, hasWord, type WordGraph } from '../../core/graph/word-graph.ts';
import { buildGraph, graphKey, graphOf } from '../../core/graph/word-graph-builder.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Language } from '../languages/language.ts';
import type { GraphFiles } from '../paths.ts';
import { neverOffered } from '../slurs.ts';
import { playable, selectWords } from './select-words.ts';

/** Readers see a whole file or none. Processes that race write the same bytes, so the last may win. */
function writeAtomically(path: string, graph: WordGraph): void {
  const draft = `${path}.${crypto.randomUUID()}`;
  writeFileSync(draft, graphToBytes(graph), { flush: true });
  renameSync(draft, path);
}

export function packLanguage(language: Language, files: GraphFiles): void {
  mkdirSync(dirname(files.list), { recursive: true });
  const set = TILE_SETS[language.sets[0]];
  const built = buildGraph(Array.from(selectWords(set, language), (tiles) => graphKey(set, tiles)));
  if (!built.ok) throw new RangeError(`The ${language.name} list does not fit in a word graph`);
  const { graph } = built.value;
  const everyday = [...playable(set, language.everyday())].filter(
    (tiles) => hasWord(graph, set, tiles) && !neverOffered(set).has(tiles.join('')),
  );
  writeAtomically(files.everyday, graphOf(set, everyday).graph);
  // Last, since its presence says that the language is packed.
  writeAtomically(files.list, graph);
}
