import { earnsBonus, findBestWords } from '../core/graph/find-words.ts';
import { MAX_FIND_BLANKS, parseQuery, type QueryProblem } from '../core/graph/query.ts';
import { hasWord, MAX_LISTED_TILES, type WordGraph } from '../core/graph/word-graph.ts';
import { parseWord } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { builtInList } from '../words/built-in.ts';
import { TripleWordError } from './error.ts';
import { FILE_PROBLEMS } from './explain-list.ts';
import { explainWord } from './explain-word.ts';
import { countOf, orThrow, textOf, tileSetOf } from './input.ts';
import type { Tiles, WordListOptions, Words } from './types.ts';

/** Packing a list takes seconds, and a caller is likely to pass the same one again. */
let lastPacked: { set: TileSet; wordlist: unknown; graph: WordGraph } | undefined;

export async function graphFor(set: TileSet, { wordlist }: WordListOptions): Promise<WordGraph> {
  if (wordlist === undefined) {
    const list = builtInList(set);
    if (!list) throw new TripleWordError('no-word-list', `${set.name} has no built-in word list.`);
    return list.graph;
  }
  if (lastPacked?.set === set && lastPacked.wordlist === wordlist) return lastPacked.graph;
  const bytes = wordlist instanceof Uint8Array ? Buffer.from(wordlist) : Buffer.from(textOf(wordlist, 'word list'));
  const packed = (await import('../words/upload/pack-list.ts')).packList(set, bytes);
  if (!packed.ok) throw new TripleWordError('bad-word-list', FILE_PROBLEMS[packed.problem]);
  lastPacked = { set, wordlist, graph: packed.value.graph };
  return lastPacked.graph;
}

function explainQuery(problem: QueryProblem): string {
  switch (problem.code) {
    case 'too-many-tiles':
    case 'pattern-too-long':
      return `A word has at most ${MAX_LISTED_TILES} tiles.`;
    case 'too-many-blanks':
      return `Give at most ${MAX_FIND_BLANKS} blanks.`;
    case 'nothing-to-find':
      return 'Give letters, a pattern or both.';
    default:
      return explainWord(problem);
  }
}

export async function loadWords(tiles?: Tiles, options: WordListOptions = {}): Promise<Words> {
  const set = tileSetOf(tiles);
  const graph = await graphFor(set, options);
  return {
    has(word) {
      const read = parseWord(set, textOf(word, 'word'));
      return read.ok && hasWord(graph, set, read.value);
    },
    find(letters, { pattern = '*', top = Number.POSITIVE_INFINITY } = {}) {
      const typed = parseQuery(set, textOf(letters, 'letters') || undefined, textOf(pattern, 'pattern'));
      const query = orThrow(typed, explainQuery);
      return findBestWords(set, graph, query, countOf(top)).best.map((found) => ({
        word: found.word,
        points: found.points + (earnsBonus(set, query, found) ? set.bonus : 0),
      }));
    },
  };
}
