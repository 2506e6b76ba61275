import { extname } from 'node:path';
import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import type { Answers, Task } from './worker.ts';

const IDLE_MS = 60_000;
const EXTENSION = extname(import.meta.url);
const NODE_OPTIONS = EXTENSION === '.ts' ? ['--import', new URL('./register-tsx.js', import.meta.url).href] : [];

/** One worker and its queue. It starts with the first task, and ends when it has been idle for a minute. */
export class Thread {
  readonly #queue = pLimit(1);
  #pool: Piscina | undefined;
  #rejectTask: ((error: Error) => void) | undefined;
  #closed = false;

  /** The task is made when its turn comes, and is told how many wait behind it. */
  run<Kind extends keyof Answers>(makeTask: (waiting: number) => Task<Kind>): Promise<Answers[Kind]> {
    return this.#queue(async () => {
      const library = await import('piscina');
      if (this.#closed) throw new Error('The engine is closed');
      this.#pool ??= this.#start(library.Piscina);
      const answer: Promise<Answers[Kind]> = this.#pool.run(makeTask(this.#queue.pendingCount));
      return new Promise((resolve, reject) => {
        this.#rejectTask = reject;
        answer.then(resolve, reject);
      });
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#pool?.destroy();
  }

  #start(Pool: typeof Piscina): Piscina {
    const pool = new Pool({
      filename: new URL(`./worker${EXTENSION}`, import.meta.url).href,
      execArgv: NODE_OPTIONS,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      recordTiming: false,
    });
    // When a worker cannot start, the pool says so here and leaves the task waiting for ever.
    pool.on('error', (error: Error) => {
      this.#rejectTask?.(error);
      this.#pool = undefined;
      void pool.destroy();
    });
    return pool;
  }
}
