import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { ENDS_WORD, LAST_ARC, LETTER_MASK, MAX_ARCS, NEXT_SHIFT, type WordGraph } from './word-graph.ts';
import { type GraphKey, graphKey } from './word-graph-builder.ts';

export const EMPTY_GRAPH: WordGraph = new Uint32Array(1);

type Change = readonly [key: GraphKey, isWord: boolean];

function arcsOf(graph: WordGraph, node: number): Map<number, number> {
  const arcs = new Map<number, number>();
  for (let at = node, arc = node ? 0 : LAST_ARC; (arc & LAST_ARC) === 0; at++) {
    arc = graph[at] as number;
    arcs.set(arc & LETTER_MASK, (arc & ~LAST_ARC) >>> 0);
  }
  return arcs;
}

/**
 * A copy of a graph with some words put in or taken out; of two changes to one word, the later holds.
 * Only the nodes on those words' paths are written anew, so the cost does not grow with the list.
 */
export function patchGraph(
  graph: WordGraph,
  set: TileSet,
  words: Iterable<readonly [tiles: readonly Tile[], isWord: boolean]>,
): WordGraph {
  const added: number[] = [];

  function rewrite(node: number, changes: readonly Change[], depth: number): number {
    const arcs = arcsOf(graph, node);
    const byLetter = new Map<number, Change[]>();
    for (const change of changes) {
      const letter = change[0].charCodeAt(depth);
      if (!byLetter.get(letter)?.push(change)) byLetter.set(letter, [change]);
    }
    for (const [letter, group] of byLetter) {
      const old = arcs.get(letter) ?? 0;
      const longer = group.filter(([key]) => key.length > depth + 1);
      const endsWord = group.findLast(([key]) => key.length === depth + 1)?.[1] ?? (old & ENDS_WORD) !== 0;
      const next = longer.length > 0 ? rewrite(old >>> NEXT_SHIFT, longer, depth + 1) : old >>> NEXT_SHIFT;
      if (endsWord || next) arcs.set(letter, letter + (endsWord ? ENDS_WORD : 0) + next * 2 ** NEXT_SHIFT);
      else arcs.delete(letter);
    }
    const position = arcs.size > 0 ? graph.length + added.length : 0;
    const sorted = [...arcs.values()].sort((a, b) => (a & LETTER_MASK) - (b & LETTER_MASK));
    added.push(...sorted.map((arc, index) => arc + (index === sorted.length - 1 ? LAST_ARC : 0)));
    return position;
  }

  const changes = Array.from(words, ([tiles, isWord]): Change => [graphKey(set, tiles), isWord]);
  if (changes.length === 0) return graph;
  const root = rewrite(graph[0] as number, changes, 0);
  if (graph.length + added.length > MAX_ARCS) throw new RangeError('The patched list does not fit in a word graph');
  const patched = new Uint32Array(graph.length + added.length);
  patched.set(graph);
  patched.set(added, graph.length);
  patched[0] = root;
  return patched;
}
