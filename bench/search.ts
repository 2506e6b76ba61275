// Lists a rack's words with the packed graph, and with the same search over @kamilmielnik/trie.
import assert from 'node:assert/strict';
import { type Node, Trie } from '@kamilmielnik/trie';
import { Bench } from 'tinybench';
import { type Found, searchGraph, wordsStartingWith } from '../src/core/graph/graph-search.ts';
import type { WordList } from '../src/core/graph/lexicon.ts';
import { drawRack } from '../src/core/tiles/bag.ts';
import { BLANK, pointsOf, TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { builtInList } from '../src/words/built-in.ts';
import { seeded } from '../test/support/random.ts';
import { type Figure, median } from './figures.ts';

const set = TILE_SETS.en;
const RACKS = 200;
const TURNS = 11;
const VALUES = Object.fromEntries(set.alphabet.map((tile) => [tile, pointsOf(set, tile)]));

export function searchTrie(root: Node, rack: readonly string[]): Found[] {
  const held: Record<string, number> = Object.fromEntries(set.alphabet.map((tile) => [tile, 0]));
  for (const tile of rack) if (tile !== BLANK) (held[tile] as number)++;
  const found: Found[] = [];
  function walk(node: Node, prefix: string, points: number, blanks: number): void {
    for (const letter in node) {
      const copies = held[letter];
      if (copies === undefined || (copies === 0 && blanks === 0)) continue;
      const next = node[letter] as Node;
      const word = prefix + letter;
      const total = copies > 0 ? points + (VALUES[letter] as number) : points;
      if (next.wordEnd) found.push({ word, points: total, length: word.length });
      if (copies > 0) held[letter] = copies - 1;
      walk(next, word, total, copies > 0 ? blanks : blanks - 1);
      held[letter] = copies;
    }
  }
  walk(root, '', 0, rack.filter((tile) => tile === BLANK).length);
  return found;
}

export async function* search(): AsyncGenerator<Figure> {
  const { graph } = builtInList(set) as WordList;
  const { root } = Trie.fromArray([...wordsStartingWith(graph, set, '')]);
  yield { what: 'the English graph', value: graph.byteLength / 1e6, unit: 'MB', atMost: 2 };

  for (const blanks of [0, 1, 2]) {
    const random = seeded(blanks);
    const racks = Array.from({ length: RACKS }, () => {
      const letters = drawRack({ ...set, blanks: 0 }, random);
      for (let swapped = 0; swapped < blanks; swapped++) letters.splice(random(letters.length), 1);
      return [...letters, ...Array<string>(blanks).fill(BLANK)];
    });
    for (const rack of racks) assert.deepEqual(searchGraph(graph, set, { rack }), searchTrie(root, rack));

    // Short turns in alternation, so that a slow spell of the machine weighs on both.
    const turns: [ours: number, theirs: number][] = [];
    while (turns.length < TURNS) {
      const bench = new Bench({ time: 100, iterations: 1, warmup: false })
        .add('graph', () => racks.reduce((words, rack) => words + searchGraph(graph, set, { rack }).length, 0))
        .add('trie', () => racks.reduce((words, rack) => words + searchTrie(root, rack).length, 0));
      const [ours = 0, theirs = 0] = (await bench.run()).map(({ result }) =>
        result.state === 'completed' ? result.latency.mean : Number.NaN,
      );
      turns.push([ours, theirs]);
    }
    yield { what: `a rack with ${blanks} blanks`, value: (median(turns.map(([ms]) => ms)) * 1000) / RACKS, unit: 'µs' };
    yield {
      what: 'beside the trie',
      value: median(turns.map(([ours, theirs]) => theirs / ours)),
      unit: 'times as fast',
      atLeast: 4,
    };
  }
}
