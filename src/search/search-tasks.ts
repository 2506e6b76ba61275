// What the workers of engine.ts run.
import type { Position } from '../core/board/position.ts';
import { avoidingWords } from '../core/engine/avoid-words.ts';
import type { Candidate } from '../core/engine/candidate.ts';
import { hintMove, type TurnToPlay } from '../core/engine/casual.ts';
import { chooseMove } from '../core/engine/choose-move.ts';
import type { Level } from '../core/engine/levels.ts';
import { PlayFinder } from '../core/engine/play-finder.ts';
import type { RecordedTurn } from '../core/engine/recorded-turns.ts';
import { judgeTurn } from '../core/engine/review.ts';
import { seededRandom } from '../core/engine/seeded.ts';
import { type SolveOptions, solve } from '../core/engine/solve.ts';
import { findBestWords } from '../core/graph/find-words.ts';
import type { Query } from '../core/graph/graph-search.ts';
import type { WordGraph } from '../core/graph/word-graph.ts';
import { TILE_SETS, type TileSetKey } from '../core/tiles/tile-sets.ts';
import { isCoarse } from '../words/coarse.ts';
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

function withoutCoarseWords(seat: Seat, choose: (turn: Omit<TurnToPlay, 'random'>) => Candidate): Candidate {
  const turn = withSet(seat);
  return avoidingWords((word) => isCoarse(turn.set, word), turn, choose);
}

const tasks = {
  find: ({ tiles, graph, query, most }: Words & { query: Query; most: number }) =>
    findBestWords(TILE_SETS[tiles], graph, query, most),
  solve(request: Words & { position: Position; options: SolveOptions }) {
    const { set, graph, leaves, position, options } = withSet(request);
    return solve(set, graph, leaves, position, options);
  },
  judge(request: Words & { turn: RecordedTurn; nodes: number }) {
    const { set, graph, leaves, turn, nodes } = withSet(request);
    return judgeTurn(new PlayFinder(set, graph), leaves, turn, nodes);
  },
  move({ level, seed, endgameMs, ...seat }: Seat & { level: Level; seed: number; endgameMs: number }) {
    const deadline = performance.now() + endgameMs;
    const clock = () => ({ now: () => performance.now(), endgameMs: deadline - performance.now() });
    return withoutCoarseWords(seat, (turn) => chooseMove(level, { ...turn, random: seededRandom(seed) }, clock()));
  },
  hint: (seat: Seat) => withoutCoarseWords(seat, hintMove),
};

export type SearchTasks = typeof tasks;

serve(tasks);
