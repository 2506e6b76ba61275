import { readFileSync } from 'node:fs';
import type { WordList } from '../core/graph/lexicon.ts';
import { graphFromBytes, hasWord, type WordGraph } from '../core/graph/word-graph.ts';
import { tilesIn } from '../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { builtInLanguage, LIST_ORIGINS, languageCode } from './languages.ts';
import { packedFile } from './paths.ts';

const graphsInUse = new Map<string, WordGraph>();

function readGraph(name: string): WordGraph {
  return graphsInUse.get(name) ?? graphFromBytes(readFileSync(packedFile(`${name}.graph`)));
}

function keepGraph(name: string): WordGraph {
  const graph = readGraph(name);
  graphsInUse.set(name, graph);
  return graph;
}

export function isEnglish(set: TileSet): boolean {
  return languageCode(set) === 'en';
}

export function hasBuiltInList(set: TileSet): boolean {
  return builtInLanguage(set) !== undefined;
}

export function builtInList(set: TileSet): WordList | undefined {
  const language = builtInLanguage(set);
  if (!language) return undefined;
  return { name: TILE_SETS[language].name, language, origin: LIST_ORIGINS[language], graph: keepGraph(language) };
}

/** For one look at a list that may not be in use, and so must not stay in memory. */
export function borrowGraph(set: TileSet): WordGraph | undefined {
  const language = builtInLanguage(set);
  return language && readGraph(language);
}

/** The words of the built-in list that most speakers know, without slurs and coarse words. */
export function everydayGraph(set: TileSet): WordGraph | undefined {
  const language = builtInLanguage(set);
  return language && keepGraph(`${language}-everyday`);
}

export function isEverydayWord(set: TileSet, word: string): boolean {
  const graph = everydayGraph(set);
  return graph !== undefined && hasWord(graph, set, tilesIn(set, word));
}

export function isEnglishWord(word: string): boolean {
  return hasWord(keepGraph('en'), TILE_SETS.en, [...word]);
}
