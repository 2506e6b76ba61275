// A word list as a minimal acyclic automaton (a DAWG), packed into one array of 32-bit arcs:
//
//   bits 0-5   the tile, as its position in the set's alphabet
//   bit  6     a word ends here
//   bit  7     the last arc of its node
//   bits 8-31  where the next node's arcs begin, or 0 if there is none
//
// A node is a run of arcs in alphabet order. Element 0 holds the root's position. Databases store this format.
import type { Tile, TileSet } from '../tiles/tile-sets.ts';

export type WordGraph = Uint32Array;

export const LETTER_MASK = 0b11_1111;
export const ENDS_WORD = 1 << 6;
export const LAST_ARC = 1 << 7;
export const NEXT_SHIFT = 8;
export const MAX_ARCS = 2 ** 24;

export const MIN_LISTED_TILES = 2;
export const MAX_LISTED_TILES = 15;

function arcFor(graph: WordGraph, node: number, letter: number): number {
  if (node === 0) return 0;
  for (let at = node; ; at++) {
    const arc = graph[at] as number;
    if ((arc & LETTER_MASK) === letter) return arc;
    if (arc & LAST_ARC) return 0;
  }
}

export function hasWord(graph: WordGraph, set: TileSet, tiles: readonly Tile[]): boolean {
  let node = graph[0] as number;
  let arc = 0;
  for (const tile of tiles) {
    arc = arcFor(graph, node, set.positions.get(tile) ?? -1);
    node = arc >>> NEXT_SHIFT;
  }
  return (arc & ENDS_WORD) !== 0;
}

export function graphToBytes(graph: WordGraph): Uint8Array {
  return new Uint8Array(graph.buffer, graph.byteOffset, graph.byteLength);
}

export function graphFromBytes(bytes: Uint8Array): WordGraph {
  // A view of 32-bit numbers must start on a multiple of four; a copy always does.
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.byteLength / 4);
}
