import type { Log } from './log.ts';

/** Work that nobody awaits: its failures are logged, and a shutdown can wait for it. */
export class Jobs {
  readonly #log: Log;
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(log: Log) {
    this.#log = log;
  }

  run(work: Promise<unknown>): void {
    const job = work
      .catch((err) => this.#log.error({ err }, 'Background work failed'))
      .finally(() => this.#running.delete(job));
    this.#running.add(job);
  }

  /** Now and then at each interval, skipping a turn while the last is still at work. */
  repeat(everyMs: number, work: () => Promise<void>): void {
    let busy = false;
    const turn = (): void => {
      if (busy) return;
      busy = true;
      this.run(
        work().finally(() => {
          busy = false;
        }),
      );
    };
    this.#timers.push(setInterval(turn, everyMs));
    turn();
  }

  stopRepeating(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** Waits for what is running now. */
  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }
}
