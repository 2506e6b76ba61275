/** Runs work in turn for each key, and side by side for different keys. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const forget = (): void => void (this.#last.get(key) === ended && this.#last.delete(key));
    const ended = result.then(forget, forget);
    this.#last.set(key, ended);
    return result;
  }

  has(key: string): boolean {
    return this.#last.has(key);
  }
}
