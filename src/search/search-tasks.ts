// What the workers of engine.ts run.
import type { Position } from '../core/board/position.ts';
import type { GameRecord } from '../core/board/record.ts';
import { hintMove } from '../core/engine/casual.ts';
import { chooseMove } from '../core/engine/choose-move.ts';
import type { Level } from '../core/engine/levels.ts';
import { reviewGame } from '../core/engine/review.ts';
import { seededRandom } from '../core/engine/seeded.ts';
import { type SolveOptions, solve } from '../core/engine/solve.ts';
import { findBestWords } from '../core/graph/find-words.ts';
import type { Query } from '../core/graph/graph-search.ts';
import { judge, type Rulebook } from '../core/graph/lexicon.ts';
import type { WordGraph } from '../core/graph/word-graph.ts';
import { TILE_SETS, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { leavesOf } from '../words/leaves/index.ts';
import { serve } from './serve.ts';

interface Words {
  readonly tiles: TileSetKey;
  readonly graph: WordGraph;
}

interface Seat extends Words {
  readonly everyday: WordGraph | undefined;
  readonly position: Position;
}

function withSet<Request extends Words>(request: Request) {
  const set = TILE_SETS[request.tiles];
  return { ...request, set, leaves: leavesOf(set) };
}

const tasks = {
  find: ({ tiles, graph, query, most }: Words & { query: Query; most: number }) =>
    findBestWords(TILE_SETS[tiles], graph, query, most),
  solve(request: Words & { position: Position; options: SolveOptions }) {
    const { set, graph, leaves, position, options } = withSet(request);
    return solve(set, graph, leaves, position, options);
  },
  review(request: Words & Omit<Rulebook, 'set'> & { record: GameRecord }) {
    const { set, graph, leaves, list, rulings, record } = withSet(request);
    return reviewGame(set, graph, (word) => judge({ set, list, rulings }, word).valid !== false, leaves, record);
  },
  move: ({ level, seed, endgameMs, ...seat }: Seat & { level: Level; seed: number; endgameMs: number }) =>
    chooseMove(level, { ...withSet(seat), random: seededRandom(seed) }, { now: () => performance.now(), endgameMs }),
  hint: (seat: Seat) => hintMove(withSet(seat)),
};

export type SearchTasks = typeof tasks;

serve(tasks);
