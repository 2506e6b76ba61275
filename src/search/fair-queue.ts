/** Runs one job at a time. Servers take turns, so a server's first job never waits behind another's backlog. */
export class FairQueue {
  /** The map's order is the order of turns. A job stays here until it has ended. */
  readonly #jobsByServer = new Map<string, (() => Promise<void>)[]>();
  #size = 0;

  /** Not counting the job that is running. */
  get waiting(): number {
    return Math.max(0, this.#size - 1);
  }

  run<Value>(serverId: string, job: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const jobs = this.#jobsByServer.get(serverId) ?? [];
      jobs.push(() => Promise.resolve().then(job).then(resolve, reject));
      this.#jobsByServer.set(serverId, jobs);
      if (++this.#size === 1) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    for (const [serverId, jobs] of this.#jobsByServer) {
      await jobs.shift()?.();
      this.#size--;
      // A map's iterator comes back to a key that is deleted and set again, after all the others.
      this.#jobsByServer.delete(serverId);
      if (jobs.length > 0) this.#jobsByServer.set(serverId, jobs);
    }
  }
}
