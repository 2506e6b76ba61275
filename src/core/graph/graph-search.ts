import { BLANK, pointsOf, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { ANY_RUN, compilePattern, type Pattern, START_STATE } from './pattern.ts';
import { ENDS_WORD, LAST_ARC, LETTER_MASK, NEXT_SHIFT, type WordGraph } from './word-graph.ts';

export interface Query {
  /** Tiles and blanks. */
  readonly rack: readonly Tile[];
  /** The tiles that it names come free, as if they lay on the board. */
  readonly pattern?: Pattern;
}

export interface Found {
  readonly word: string;
  /** Letter values, with a blank only where the rack runs out of a letter. */
  readonly points: number;
  readonly length: number;
}

/**
 * The words that a rack makes, in alphabet order. Given `firstTile`, only those that begin with it,
 * which lets a caller cut a long search into short ones.
 */
export function searchGraph(
  graph: WordGraph,
  set: TileSet,
  { rack, pattern = [ANY_RUN] }: Query,
  firstTile?: Tile,
): Found[] {
  const { alphabet } = set;
  const values = alphabet.map((tile) => pointsOf(set, tile));
  const held = alphabet.map(() => 0);
  for (const tile of [...rack, ...pattern]) {
    const letter = alphabet.indexOf(tile);
    if (letter >= 0) (held[letter] as number)++;
  }
  const { advances, loops, accepts } = compilePattern(set, pattern);
  const firstLetter = firstTile === undefined ? -1 : alphabet.indexOf(firstTile);
  const found: Found[] = [];

  function walk(node: number, prefix: string, length: number, points: number, blanks: number, states: number): void {
    let arc: number;
    do {
      arc = graph[node++] as number;
      const letter = arc & LETTER_MASK;
      const copies = held[letter] as number;
      if (copies === 0 && blanks === 0) continue;
      if (length === 0 && firstLetter >= 0 && letter !== firstLetter) continue;
      const nextStates = ((states & (advances[letter] as number)) << 1) | (states & loops);
      if (nextStates === 0) continue;

      const word = prefix + alphabet[letter];
      const total = copies > 0 ? points + (values[letter] as number) : points;
      if (arc & ENDS_WORD && nextStates & accepts) found.push({ word, points: total, length: length + 1 });
      const next = arc >>> NEXT_SHIFT;
      if (next === 0) continue;
      if (copies > 0) held[letter] = copies - 1;
      walk(next, word, length + 1, total, copies > 0 ? blanks : blanks - 1, nextStates);
      held[letter] = copies;
    } while ((arc & LAST_ARC) === 0);
  }

  if (graph[0]) walk(graph[0], '', 0, 0, rack.filter((tile) => tile === BLANK).length, START_STATE);
  return found;
}

/** The graph's words that begin with a prefix, in alphabet order, found only as far as they are asked for. */
export function* wordsStartingWith(
  graph: WordGraph,
  set: TileSet,
  prefix: string,
  node = graph[0] as number,
  soFar = '',
): Generator<string> {
  for (let at = node, arc = node ? 0 : LAST_ARC; (arc & LAST_ARC) === 0; at++) {
    arc = graph[at] as number;
    const word = soFar + set.alphabet[arc & LETTER_MASK];
    // Compared as text, since a typed C may be the first half of the tile CH.
    if (!word.startsWith(prefix) && !prefix.startsWith(word)) continue;
    if (arc & ENDS_WORD && word.length >= prefix.length) yield word;
    yield* wordsStartingWith(graph, set, prefix, arc >>> NEXT_SHIFT, word);
  }
}
