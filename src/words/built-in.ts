import { readFileSync } from 'node:fs';
import type { WordList } from '../core/graph/lexicon.ts';
import { graphFromBytes, hasWord, type WordGraph } from '../core/graph/word-graph.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { packedFile } from './packed-files.ts';

// Words With Friends has the English alphabet, so one graph serves both.
const LANGUAGES: Partial<Record<TileSetKey, string>> = { en: 'English', wwf: 'English', fr: 'French', es: 'Spanish' };

const graphs = new Map<string, WordGraph>();

function graphNamed(name: string): WordGraph {
  const graph = graphs.get(name) ?? graphFromBytes(readFileSync(packedFile(`${name}.graph`)));
  graphs.set(name, graph);
  return graph;
}

export function isEnglish(set: TileSet): boolean {
  return LANGUAGES[set.key] === 'English';
}

export function builtInList(set: TileSet): WordList | undefined {
  const language = LANGUAGES[set.key];
  return language ? { name: language, graph: graphNamed(language.toLowerCase()) } : undefined;
}

export function isEnglishWord(word: string): boolean {
  return hasWord(graphNamed('english'), TILE_SETS.en, [...word]);
}

export function isEverydayWord(set: TileSet, word: string): boolean {
  return isEnglish(set) && hasWord(graphNamed('everyday'), set, [...word]);
}
