import { LAST_ARC, LETTER_MASK, NEXT_SHIFT, type WordGraph } from '../graph/word-graph.ts';

/** A word graph read as signed numbers, which the compiler keeps as integers. */
export type Arcs = Int32Array;

export function arcsOf(graph: WordGraph): Arcs {
  return new Int32Array(graph.buffer, graph.byteOffset, graph.length);
}

/** An arc that leads to the first letter of every word. */
export function rootArc(arcs: Arcs): number {
  return (arcs[0] as number) << NEXT_SHIFT;
}

/** The arc that continues `arc` with a letter, or with the tile in a cell; 0 if no word goes on that way. */
export function follow(arcs: Arcs, arc: number, tile: number): number {
  const letter = tile & LETTER_MASK;
  for (let at = arc >>> NEXT_SHIFT; at !== 0; at++) {
    const next = arcs[at] as number;
    if ((next & LETTER_MASK) === letter) return next;
    if (next & LAST_ARC || (next & LETTER_MASK) > letter) break;
  }
  return 0;
}
