// Time that passes while the bot is dead. The members never dawdle, so a clock that ran out was run out by an outage.
import assert from 'node:assert/strict';
import { MINUTE_MS } from '../../src/core/calendar.ts';
import type { Db } from '../../src/platform/db/schema.ts';
import { storedDuels, storedGames } from './contests.ts';

/** After each kill in turn. Both lengths outlast a rack and a turn, and they lie either side of ten minutes. */
const MINUTES_DOWN = [0, 6, 0, 25];

export class Outages {
  count = 0;
  #aheadMs = 0;

  readonly now = (): number => Date.now() + this.#aheadMs;

  /** Node's options for a bot whose clock is as far ahead. */
  get nodeOptions(): string[] {
    return ['--import', `data:text/javascript,const now = Date.now; Date.now = () => now() + ${this.#aheadMs};`];
  }

  follow(kill: number): void {
    const minutes = MINUTES_DOWN[kill % MINUTES_DOWN.length] ?? 0;
    this.#aheadMs += minutes * MINUTE_MS;
    this.count += Math.sign(minutes);
  }
}

export async function assertNoneDecided(db: Db): Promise<void> {
  for (const [id, { duel }] of await storedDuels(db)) {
    const isPlayedOut =
      duel.racks.length === duel.rackCount &&
      duel.racks.every(({ attempts }) => attempts.every(({ sealed }) => sealed));
    // Only leaving forfeits a duel.
    assert.ok(duel.phase !== 'finished' || duel.forfeit !== null || isPlayedOut, `time ran out in duel ${id}`);
  }
  for (const [id, { game }] of await storedGames(db))
    assert.ok(!game?.events.some((event) => 'timedOut' in event), `time ran out in game ${id}`);
}
