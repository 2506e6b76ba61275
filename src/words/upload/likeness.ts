import { ENDS_WORD, hasWord, LAST_ARC, LETTER_MASK, NEXT_SHIFT, type WordGraph } from '../../core/graph/word-graph.ts';
import { parseWord } from '../../core/tiles/spelling.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';

const SAMPLE_SIZE = 400;

/** Words at even steps through the list. Counting the words below each node spares a visit to every one. */
function sampleOf(set: TileSet, graph: WordGraph): string[] {
  const counts = new Uint32Array(graph.length);
  const wordsVia = (arc: number): number => (arc & ENDS_WORD ? 1 : 0) + wordsBelow(arc >>> NEXT_SHIFT);

  function wordsBelow(node: number): number {
    if (node === 0 || counts[node]) return counts[node] as number;
    let count = 0;
    for (let at = node, arc = 0; (arc & LAST_ARC) === 0; at++) {
      arc = graph[at] as number;
      count += wordsVia(arc);
    }
    counts[node] = count;
    return count;
  }

  function wordAt(at: number, rank: number): string {
    const arc = graph[at] as number;
    if (rank >= wordsVia(arc)) return wordAt(at + 1, rank - wordsVia(arc));
    const rest = arc & ENDS_WORD ? rank - 1 : rank;
    return set.alphabet[arc & LETTER_MASK] + (rest < 0 ? '' : wordAt(arc >>> NEXT_SHIFT, rest));
  }

  const root = graph[0] as number;
  const total = wordsBelow(root);
  const length = Math.min(total, SAMPLE_SIZE);
  return Array.from({ length }, (_, index) => wordAt(root, Math.floor(((index + 0.5) * total) / length)));
}

/** The share of a list's words, from 0 to 1, that another list holds, as estimated from a sample. */
export function shareKnown(set: TileSet, graph: WordGraph, other: { set: TileSet; graph: WordGraph }): number {
  const sample = sampleOf(set, graph);
  const known = sample.filter((word) => {
    const tiles = parseWord(other.set, word);
    return tiles.ok && hasWord(other.graph, other.set, tiles.value);
  });
  return known.length / Math.max(1, sample.length);
}
