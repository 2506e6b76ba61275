const WINDOW_MS = 10 * 60_000;
/** Discord bans an address for 10,000 invalid requests in ten minutes. This leaves room for several processes on one. */
const MOST_FORBIDDEN = 2000;

/** Counts the requests that Discord has lately forbidden. */
export class RequestBudget {
  #times: number[] = [];

  spend(now: number): void {
    this.#times = [...this.#times.slice(1 - MOST_FORBIDDEN), now];
  }

  isSpent(now: number): boolean {
    return this.#times.length === MOST_FORBIDDEN && now - (this.#times[0] as number) < WINDOW_MS;
  }
}
