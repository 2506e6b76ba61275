import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { WordList } from '../core/graph/lexicon.ts';
import { graphFromBytes, hasWord, type WordGraph } from '../core/graph/word-graph.ts';
import { tilesIn } from '../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../core/tiles/tile-sets.ts';
import { languageOf } from './languages/index.ts';
import type { Language } from './languages/language.ts';
import { cacheFolder, type GraphFiles, graphFiles, packedFile } from './paths.ts';

const EXTENSION = extname(import.meta.url);
const PACKER = [
  ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : []),
  fileURLToPath(new URL(`./packing/pack-process${EXTENSION}`, import.meta.url)),
];

const graphs = { list: new Map<Language, WordGraph>(), everyday: new Map<Language, WordGraph>() };
const jobs = new Map<Language, Promise<void>>();
/** Packing takes hundreds of megabytes. */
const oneAtATime = pLimit(1);

function packedFiles(language: Language): GraphFiles | undefined {
  return [packedFile(), cacheFolder()]
    .map((folder) => graphFiles(language, folder))
    .find(({ list }) => existsSync(list));
}

function load(language: Language, kind: keyof GraphFiles): WordGraph | undefined {
  const files = graphs[kind].has(language) ? undefined : packedFiles(language);
  if (files) graphs[kind].set(language, graphFromBytes(readFileSync(files[kind])));
  return graphs[kind].get(language);
}

async function pack(language: Language): Promise<void> {
  // Another process may have packed it while this job waited its turn.
  if (!packedFiles(language)) await promisify(execFile)(process.execPath, [...PACKER, language.code]);
}

export function isEnglish(set: TileSet): boolean {
  return languageOf(set)?.code === 'en';
}

/** Whether or not it is packed yet. */
export function hasBuiltInList(set: TileSet): boolean {
  return languageOf(set) !== undefined;
}

/** Undefined if the set has none, or if it still needs `prepareBuiltInList`. */
export function builtInList(set: TileSet): WordList | undefined {
  const language = languageOf(set);
  const graph = language && load(language, 'list');
  return graph && { name: language.name, language: language.code, origin: language.origin, graph };
}

/** For one look at a packed list that may not be in use, and so must not stay in memory. */
export function borrowGraph(set: TileSet): WordGraph | undefined {
  const language = languageOf(set);
  const files = language && packedFiles(language);
  return language && (graphs.list.get(language) ?? (files && graphFromBytes(readFileSync(files.list))));
}

/** Packs the set's list in a child process, if it has one that is not packed. After a failure, a call tries again. */
export async function prepareBuiltInList(set: TileSet): Promise<void> {
  const language = languageOf(set);
  if (!language || graphs.list.has(language) || packedFiles(language)) return;
  const job = jobs.get(language) ?? oneAtATime(pack, language).finally(() => jobs.delete(language));
  jobs.set(language, job);
  return job;
}

/** The words of the built-in list that most speakers know, without any that is never offered. */
export function everydayGraph(set: TileSet): WordGraph | undefined {
  const language = languageOf(set);
  return language && load(language, 'everyday');
}

export function isEverydayWord(set: TileSet, word: string): boolean {
  const graph = everydayGraph(set);
  return graph !== undefined && hasWord(graph, set, tilesIn(set, word));
}

export function isEnglishWord(word: string): boolean {
  const list = builtInList(TILE_SETS.en);
  return list !== undefined && hasWord(list.graph, TILE_SETS.en, [...word]);
}
