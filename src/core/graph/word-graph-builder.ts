import { fail, ok, type Result } from '../result.ts';
import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { ENDS_WORD, LAST_ARC, MAX_ARCS, NEXT_SHIFT, type WordGraph } from './word-graph.ts';

/** A word with one character per tile, so that millions stay small and sort in the graph's order. */
export type GraphKey = string;

export function graphKey(set: TileSet, tiles: readonly Tile[]): GraphKey {
  return String.fromCharCode(...tiles.map((tile) => set.positions.get(tile) as number));
}

/** Holds finished nodes, and gives equal nodes one position. */
class NodeStore {
  readonly arcs: Uint32Array;
  length = 1;
  full = false;
  /** A hash table of node positions, in a typed array: a Map of millions would fill the heap. */
  readonly #slots: Uint32Array;

  constructor(mostArcs: number) {
    this.arcs = new Uint32Array(Math.min(mostArcs + 1, MAX_ARCS));
    this.#slots = new Uint32Array(2 * this.arcs.length);
  }

  add(node: number[]): number {
    if (node.length === 0) return 0;
    node.push((node.pop() as number) + LAST_ARC);
    const hash = node.reduce((sum, arc) => Math.imul(sum ^ (sum >>> 15) ^ arc, 0x9e3779b1), 0) >>> 0;
    let slot = hash % this.#slots.length;
    for (let known = this.#slots[slot]; known; known = this.#slots[slot]) {
      if (node.every((arc, offset) => this.arcs[known + offset] === arc)) return known;
      slot = (slot + 1) % this.#slots.length;
    }
    const position = this.length;
    this.full ||= position + node.length > this.arcs.length;
    if (this.full) return 0;
    this.arcs.set(node, position);
    this.length += node.length;
    this.#slots[slot] = position;
    return position;
  }
}

export interface BuiltGraph {
  readonly graph: WordGraph;
  readonly wordCount: number;
}

/** Sorts the keys in place. In sorted order a node is finished as soon as a word leaves its prefix. */
export function buildGraph(keys: GraphKey[]): Result<BuiltGraph, 'too-many-arcs'> {
  const store = new NodeStore(keys.reduce((letters, key) => letters + key.length, 0));
  /** The unfinished nodes along the previous word, from the root down. */
  const path: number[][] = [[]];
  const finishBelow = (depth: number): void => {
    while (path.length > depth + 1) {
      const position = store.add(path.pop() as number[]);
      const parent = path.at(-1) as number[];
      parent.push((parent.pop() as number) + position * 2 ** NEXT_SHIFT);
    }
  };

  let previous = '';
  let wordCount = 0;
  for (const key of keys.sort()) {
    if (key === previous) continue;
    let shared = 0;
    while (key[shared] === previous[shared]) shared++;
    finishBelow(shared);
    for (let depth = shared; depth < key.length; depth++) {
      path[depth]?.push(key.charCodeAt(depth) + (depth === key.length - 1 ? ENDS_WORD : 0));
      path.push([]);
    }
    previous = key;
    wordCount++;
  }
  finishBelow(0);
  store.arcs[0] = store.add(path[0] as number[]);
  return store.full ? fail('too-many-arcs') : ok({ graph: store.arcs.slice(0, store.length), wordCount });
}

/** For lists that are known to be far below the graph's limit. */
export function graphOf(set: TileSet, words: readonly (readonly Tile[])[]): BuiltGraph {
  const built = buildGraph(words.map((tiles) => graphKey(set, tiles)));
  if (!built.ok) throw new RangeError(`${words.length} words do not fit in a word graph`);
  return built.value;
}
