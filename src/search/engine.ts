import type { Position } from '../core/board/position.ts';
import type { Candidate } from '../core/engine/candidate.ts';
import { ENDGAME_MS, type Level } from '../core/engine/levels.ts';
import type { RecordedTurn } from '../core/engine/recorded-turns.ts';
import { nodesPerTurn, type ReviewedTurn } from '../core/engine/review.ts';
import type { Solution, SolveOptions } from '../core/engine/solve.ts';
import type { Finds } from '../core/graph/find-words.ts';
import type { Query } from '../core/graph/graph-search.ts';
import type { Lexicon } from '../core/graph/lexicon.ts';
import type { WordGraph } from '../core/graph/word-graph.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import type { Caller } from '../platform/discord/actor.ts';
import type { SearchTasks } from './search-tasks.ts';
import { type RunTask, Worker } from './worker.ts';

declare module '../platform/feature.ts' {
  interface Services {
    readonly engine: Engine;
  }
}

/** What a player at the board has to go on. */
interface Seat {
  readonly set: TileSet;
  /** The words that may be played. */
  readonly graph: WordGraph;
  readonly everyday: WordGraph | undefined;
  /** Only the first rack is read. */
  readonly position: Position;
}

const SEARCHES = { program: 'search-tasks', idleMs: 60_000 };
/** Moves go in the order asked, whatever their server, since they share their time. */
const EVERY_SERVER = '';
/** Endgames stop so long after a move was asked for, which leaves half of three seconds to store and post it. */
const MOVE_WITHIN_MS = 1500;

/** What is left of a move's time is shared with the moves that wait behind it. */
export function endgameBudget(waitedMs: number, waiting: number): number {
  return Math.min(ENDGAME_MS, Math.max(0, MOVE_WITHIN_MS - waitedMs) / (waiting + 1));
}

/** Runs the searches off the event loop. Games have a worker to themselves, so that no review holds up a move. */
export class Engine {
  readonly #games = new Worker<SearchTasks>(SEARCHES);
  readonly #analysis = new Worker<SearchTasks>(SEARCHES);

  find(caller: Caller, { set, offered }: Lexicon, query: Query, most: number): Promise<Finds> {
    return this.#analyse(caller, (run) => run('find', { tiles: set.key, graph: offered, query, most }));
  }

  solve(caller: Caller, { set, offered }: Lexicon, position: Position, options: SolveOptions): Promise<Solution> {
    return this.#analyse(caller, (run) => run('solve', { tiles: set.key, graph: offered, position, options }));
  }

  /** Each turn joins the queue afresh, so that a long game holds nobody up. */
  async review(caller: Caller, { set, offered }: Lexicon, turns: readonly RecordedTurn[]): Promise<ReviewedTurn[]> {
    const request = { tiles: set.key, graph: offered, nodes: nodesPerTurn(set, turns) };
    const reviewed: ReviewedTurn[] = [];
    for (const turn of turns)
      reviewed.push({ ...turn, ...(await this.#analyse(caller, (run) => run('judge', { ...request, turn }))) });
    return reviewed;
  }

  /** `seed` is a 32-bit number. */
  chooseMove(level: Level, { set, ...seat }: Seat & { readonly seed: number }): Promise<Candidate> {
    const askedAt = performance.now();
    return this.#games.inTurn(EVERY_SERVER, (run) => {
      const endgameMs = endgameBudget(performance.now() - askedAt, this.#games.waiting);
      return run('move', { ...seat, tiles: set.key, level, endgameMs });
    });
  }

  /** A good play of everyday words, for a member who is stuck. With no play at all, it is an exchange or a pass. */
  hint({ set, ...seat }: Seat): Promise<Candidate> {
    return this.#games.inTurn(EVERY_SERVER, (run) => run('hint', { ...seat, tiles: set.key }));
  }

  /** Whatever is running or waiting is rejected. */
  close(): void {
    this.#games.close();
    this.#analysis.close();
  }

  /** Someone in a DM takes turns as a server does. */
  #analyse<Value>({ guildId, userId }: Caller, job: (run: RunTask<SearchTasks>) => Promise<Value>): Promise<Value> {
    return this.#analysis.inTurn(guildId ?? userId, job);
  }
}
