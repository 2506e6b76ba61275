/** Counts the bot's requests in windows of a second. It keeps real time, since that is what a client waits in. */
export class GlobalLimit {
  #endsAt = 0;
  #count = 0;

  /** The seconds that a request must wait, or 0 if it may pass. */
  take(perSecond: number): number {
    const now = performance.now();
    if (now >= this.#endsAt) {
      this.#endsAt = now + 1000;
      this.#count = 0;
    }
    return ++this.#count > perSecond ? (this.#endsAt - now) / 1000 : 0;
  }
}
