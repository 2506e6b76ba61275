// Prints how many English words have a definition. Run after a build: npx tsx scripts/definition-coverage.ts
import { wordsStartingWith } from '../src/core/graph/graph-search.ts';
import type { WordGraph } from '../src/core/graph/word-graph.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { builtInList, everydayGraph } from '../src/words/built-in.ts';
import { define } from '../src/words/definitions.ts';

const { en } = TILE_SETS;
const wordsIn = (graph?: WordGraph): string[] => [...wordsStartingWith(graph as WordGraph, en, '')];

const all = wordsIn(builtInList(en)?.graph);
const before = process.cpuUsage();
const sourceOf = new Map(all.map((word) => [word, define(en, word)[0]?.source]));
const { user, system } = process.cpuUsage(before);

function coverage(words: readonly string[]): Record<string, string | number> {
  const sources = words.map((word) => sourceOf.get(word));
  const share = (count: number): string => `${((100 * count) / words.length).toFixed(1)}%`;
  const from = (name: string): string => share(sources.filter((source) => source === name).length);
  return {
    words: words.length,
    defined: share(sources.filter(Boolean).length),
    wordnet: from('wordnet'),
    webster: from('webster'),
    glossary: from('glossary'),
  };
}

console.table({
  'two letters': coverage(all.filter((word) => word.length === 2)),
  'three letters': coverage(all.filter((word) => word.length === 3)),
  everyday: coverage(wordsIn(everydayGraph(en))),
  all: coverage(all),
});
console.log(`${((user + system) / 1000 / all.length).toFixed(2)} ms of processor time a word`);
