// What runs in the engine's threads. A request is plain data, so a tile set travels as its key.
import type { Position } from '../../core/board/position.ts';
import type { GameRecord, RecordProblem } from '../../core/board/record.ts';
import type { Candidate } from '../../core/engine/candidate.ts';
import { chooseMove } from '../../core/engine/choose-move.ts';
import type { Level } from '../../core/engine/levels.ts';
import { type Review, reviewGame } from '../../core/engine/review.ts';
import { seededRandom } from '../../core/engine/seeded.ts';
import { type Solution, type SolveOptions, solve } from '../../core/engine/solve.ts';
import { type Finds, findWordsInSteps } from '../../core/graph/find-words.ts';
import type { Query } from '../../core/graph/graph-search.ts';
import { judge, type Lexicon } from '../../core/graph/lexicon.ts';
import type { WordGraph } from '../../core/graph/word-graph.ts';
import type { Result } from '../../core/result.ts';
import { TILE_SETS, type Tile, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { leavesOf } from '../../words/leaves/index.ts';

export interface MoveRequest {
  readonly set: TileSet;
  /** The words that may be played. */
  readonly graph: WordGraph;
  readonly everyday: WordGraph | undefined;
  /** Only the first rack is read. */
  readonly position: Position;
  /** A 32-bit number. */
  readonly seed: number;
}

interface Requests {
  find: { graph: WordGraph; query: Query; most: number };
  solve: { graph: WordGraph; position: Position; options: SolveOptions };
  review: Omit<Lexicon, 'set'> & { record: GameRecord };
  move: Omit<MoveRequest, 'set'> & { level: Level; endgameMs: number };
}

export interface Answers {
  find: Finds;
  solve: Solution;
  review: Result<Review, RecordProblem>;
  move: Candidate;
}

export interface Task<Kind extends keyof Answers> {
  readonly kind: Kind;
  readonly tiles: TileSetKey;
  readonly request: Requests[Kind];
}

const WORK: { [Kind in keyof Answers]: (set: TileSet, request: Requests[Kind]) => Answers[Kind] } = {
  find: (set, { graph, query, most }) => {
    const steps = findWordsInSteps({ set, offered: graph }, query, most);
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  },
  solve: (set, { graph, position, options }) => solve(set, graph, leavesOf(set), position, options),
  review: (set, { list, rulings, offered, record }) => {
    // Without a list nothing is known against a word.
    const isValid = (word: readonly Tile[]): boolean => judge({ set, list, rulings }, word).valid !== false;
    return reviewGame(set, offered, isValid, leavesOf(set), record);
  },
  move: (set, { level, seed, endgameMs, ...seat }) =>
    chooseMove(
      level,
      { ...seat, set, leaves: leavesOf(set), random: seededRandom(seed) },
      { now: () => performance.now(), endgameMs },
    ),
};

export default function work<Kind extends keyof Answers>({ kind, tiles, request }: Task<Kind>): Answers[Kind] {
  return WORK[kind](TILE_SETS[tiles], request);
}
