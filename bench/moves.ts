// Every play of a position, beside the time that @kamilmielnik/trie takes to list only its rack's words.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Node, Trie } from '@kamilmielnik/trie';
import { parseCgp } from '../src/core/board/cgp.ts';
import type { Position } from '../src/core/board/position.ts';
import { bagSize, rackOf } from '../src/core/engine/candidate.ts';
import { cellsOf } from '../src/core/engine/cells.ts';
import { Hand } from '../src/core/engine/hand.ts';
import { worthOf } from '../src/core/engine/leaves.ts';
import { PlayFinder } from '../src/core/engine/play-finder.ts';
import { bestMove, solve } from '../src/core/engine/solve.ts';
import { wordsStartingWith } from '../src/core/graph/graph-search.ts';
import type { WordList } from '../src/core/graph/lexicon.ts';
import type { WordGraph } from '../src/core/graph/word-graph.ts';
import { graphOf } from '../src/core/graph/word-graph-builder.ts';
import { BLANK, TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { builtInList } from '../src/words/built-in.ts';
import { leavesOf } from '../src/words/leaves/index.ts';
import { listed, oraclePlays, selfPlayed } from '../test/engine/oracle.ts';
import { type Figure, median } from './figures.ts';
import { searchTrie } from './search.ts';

const set = TILE_SETS.en;
const leaves = leavesOf(set);
const POSITIONS = 60;
const TURNS = 7;
const TURN_MS = 100;
const EVERY_PLAY = { top: Number.POSITIVE_INFINITY, by: 'score' } as const;

/** Rows of a CGP position, its number of plays, its best score and its sum of scores, on the unpatched English list. */
function differingRows(file: string): number {
  const words: string[] = createRequire(import.meta.url)('an-array-of-english-words');
  const listable = words.filter(({ length }) => length >= 2 && length <= 15);
  const { graph } = graphOf(
    set,
    listable.map((word) => [...word.toUpperCase()]),
  );
  const rows = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));
  assert.ok(rows.length > 0, `${file} has no positions`);
  return rows.filter((row) => {
    const [cgp = '', ...figures] = row.split('\t');
    const position = parseCgp(set, cgp);
    assert.ok(position.ok, cgp);
    const { count, moves } = solve(set, graph, leaves, position.value, EVERY_PLAY);
    return `${[count, moves[0]?.score ?? 0, moves.reduce((sum, { score }) => sum + score, 0)]}` !== `${figures}`;
  }).length;
}

/** Processor time, which other programs on the machine do not stretch as they do the clock's. */
function microsecondsEach(positions: readonly Position[], work: (position: Position) => unknown): number {
  const started = process.cpuUsage();
  for (let done = positions.length; ; done += positions.length) {
    for (const position of positions) work(position);
    const { user, system } = process.cpuUsage(started);
    if (user + system >= TURN_MS * 1000) return (user + system) / done;
  }
}

function* speeds(graph: WordGraph, root: Node, positions: readonly Position[], blanks: number): Generator<Figure> {
  const finder = new PlayFinder(set, graph);
  const packed = (position: Position) => finder.all(cellsOf(set, position.grid), new Hand(set, rackOf(position)));
  const best = (position: Position) => {
    const hand = new Hand(set, rackOf(position));
    return bestMove(finder, position, hand, worthOf(set, leaves, hand), true);
  };
  const ranked = (position: Position) => solve(set, graph, leaves, position, { ...EVERY_PLAY, by: 'equity' });
  for (const position of positions) assert.equal(best(position).equity, ranked(position).moves[0]?.equity);

  const turns = Array.from({ length: TURNS }, () => ({
    trie: microsecondsEach(positions, (position) => searchTrie(root, rackOf(position))),
    ranked: microsecondsEach(positions, ranked),
    packed: microsecondsEach(positions, packed),
    best: microsecondsEach(positions, best),
  }));
  type Way = keyof (typeof turns)[number];
  const ratio = (one: Way, other: Way): number => median(turns.map((turn) => turn[one] / turn[other]));
  const plays = Math.round(positions.reduce((sum, position) => sum + packed(position).length, 0) / positions.length);
  yield {
    what: `all ${plays} plays with ${blanks} blanks, as ranked objects`,
    value: median(turns.map((turn) => turn.ranked)),
    unit: 'µs',
  };
  yield { what: 'beside the trie', value: ratio('ranked', 'trie'), unit: 'times as long', atMost: 7 };
  yield { what: 'scored but left packed, beside the trie', value: ratio('packed', 'trie'), unit: 'times as long' };
  yield {
    what: 'the best move alone, beside the ranked list',
    value: ratio('ranked', 'best'),
    unit: 'times as fast',
    atLeast: 2,
  };
  yield { what: 'beside the packed list', value: ratio('packed', 'best'), unit: 'times as fast' };
}

export async function* moves(): AsyncGenerator<Figure> {
  const { graph } = builtInList(set) as WordList;
  const words = [...wordsStartingWith(graph, set, '')];
  const played = selfPlayed(set, graph, 30);

  const checked = played.filter((_, index) => index % 19 === 0);
  const spelled = words.map((word) => [...word]);
  const differs = (position: Position): boolean =>
    `${listed(solve(set, graph, leaves, position, EVERY_PLAY).moves)}` !== `${oraclePlays(set, spelled, position)}`;

  yield {
    what: `of ${checked.length} positions, brute force differs on`,
    value: checked.filter(differs).length,
    unit: 'positions',
    atMost: 0,
  };
  const file = process.env.BENCH_POSITIONS;
  if (file) yield { what: `${file} differs on`, value: differingRows(file), unit: 'positions', atMost: 0 };

  const { root } = Trie.fromArray(words);
  const midGame = played
    .filter(
      (position) => bagSize(set, position) >= 25 && bagSize(set, position) <= 60 && !rackOf(position).includes(BLANK),
    )
    .slice(0, POSITIONS);
  for (const blanks of [0, 1, 2]) {
    const withBlanks = midGame.map((position) => ({
      ...position,
      racks: [rackOf(position).map((tile, slot, { length }) => (slot >= length - blanks ? BLANK : tile)), []],
    }));
    yield* speeds(graph, root, withBlanks, blanks);
  }
}
