import type { Position } from '../../core/board/position.ts';
import type { GameRecord } from '../../core/board/record.ts';
import type { Candidate } from '../../core/engine/candidate.ts';
import { ENDGAME_MS, type Level } from '../../core/engine/levels.ts';
import type { Solution, SolveOptions } from '../../core/engine/solve.ts';
import type { Query } from '../../core/graph/graph-search.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import type { WordGraph } from '../../core/graph/word-graph.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { Thread } from './thread.ts';
import type { Answers, MoveRequest } from './worker.ts';

/** Endgames stop so long after a move was asked for, which leaves half of three seconds to store and post it. */
const MOVE_WITHIN_MS = 1500;

/** What is left of a move's time is shared with the moves that wait behind it. */
export function endgameBudget(waitedMs: number, waiting: number): number {
  return Math.min(ENDGAME_MS, Math.max(0, MOVE_WITHIN_MS - waitedMs) / (waiting + 1));
}

/** Runs the searches off the event loop. Games have a thread to themselves, so that no review holds up a move. */
export class Engine {
  readonly #games = new Thread();
  readonly #analysis = new Thread();

  find(set: TileSet, graph: WordGraph, query: Query, most: number): Promise<Answers['find']> {
    return this.#analysis.run(() => ({ kind: 'find', tiles: set.key, request: { graph, query, most } }));
  }

  solve(set: TileSet, graph: WordGraph, position: Position, options: SolveOptions): Promise<Solution> {
    return this.#analysis.run(() => ({ kind: 'solve', tiles: set.key, request: { graph, position, options } }));
  }

  /** Suggests only the lexicon's `offered` words, and judges those that were played by its rulings and list. */
  review({ set, list, rulings, offered }: Lexicon, record: GameRecord): Promise<Answers['review']> {
    return this.#analysis.run(() => ({ kind: 'review', tiles: set.key, request: { list, rulings, offered, record } }));
  }

  chooseMove(level: Level, { set, graph, everyday, position, seed }: MoveRequest): Promise<Candidate> {
    const askedAt = performance.now();
    return this.#games.run((waiting) => {
      const endgameMs = endgameBudget(performance.now() - askedAt, waiting);
      return { kind: 'move', tiles: set.key, request: { level, graph, everyday, position, seed, endgameMs } };
    });
  }

  /** Whatever is running or waiting is rejected. */
  async close(): Promise<void> {
    await Promise.all([this.#games.close(), this.#analysis.close()]);
  }
}
