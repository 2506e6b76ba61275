import type { Exchange } from '../../src/simulator/exchange.ts';
import { Members } from '../members.ts';

export class CutOff extends Error {}

/** They wait for an answer as long as a slow machine needs, and no longer than the bot lives. */
export class WaitingMembers extends Members {
  answers = 0;
  #death = Promise.resolve<unknown>(undefined);

  waitUntil(death: Promise<unknown>): void {
    this.#death = death;
  }

  override async answered(responding: Promise<Exchange>): Promise<Exchange> {
    const exchange = await Promise.race([super.answered(responding), this.#death.then(() => undefined)]);
    if (!exchange) throw new CutOff();
    this.answers++;
    return exchange;
  }
}
