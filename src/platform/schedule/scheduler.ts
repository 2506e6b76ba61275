// Fires every feature's deadlines. If several processes try one, the server's lock lets only the first do so.
import { inGuild } from '../db/guilds.ts';
import type { Deadline } from '../db/schema.ts';
import type { DeadlineHandler, Services } from '../feature.ts';
import { indexByKind } from '../ids.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { Metrics } from '../ops/metrics.ts';
import type { Posts } from '../posts/posts.ts';
import { hasRunOut } from './deadlines.ts';
import { deleteDeadline, dueIn, type Firing, moveDeadline, serversWithDue } from './store.ts';
import type { Uptime } from './uptime.ts';

const SERVERS_AT_ONCE = 8;
/** Then the server gives its place up, so that one with a backlog does not keep the others waiting. */
const DEADLINES_A_TURN = 20;
/** Past this many, slow work waits its turn like any other. */
const MOST_PREPARING = 100;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60 * 60_000;
const STALLED_MS = 30_000;

interface Parts {
  readonly jobs: Jobs;
  readonly posts: Posts;
  readonly metrics: Metrics | undefined;
  readonly uptime: Uptime;
}

export class Scheduler {
  readonly #services: Services;
  readonly #parts: Parts;
  readonly #handlerOf: (due: Deadline) => { handler: DeadlineHandler; args: unknown };
  /** The servers whose turn it is. */
  readonly #busy = new Set<string>();
  /** The ids of the deadlines whose slow work is under way. */
  readonly #preparing = new Set<string>();
  #lastProgress: number;
  #stopped = false;

  constructor(services: Services, parts: Parts) {
    this.#services = services;
    this.#parts = parts;
    this.#handlerOf = indexByKind(Object.values(services.features).flatMap(({ deadlines = [] }) => deadlines));
    this.#lastProgress = services.now();
  }

  /** False when it has lately neither dealt with a deadline nor seen that none is due, or a shard's clocks stand still. */
  get isMoving(): boolean {
    const times = [this.#lastProgress, ...this.#parts.uptime.shards.map(({ countedUntil }) => countedUntil)];
    return this.#services.now() - Math.min(...times) < STALLED_MS;
  }

  stop(): void {
    this.#stopped = true;
  }

  /** Gives the free places to the servers that have waited longest. Calls may overlap, so one that hangs stops no other. */
  async sweep(): Promise<void> {
    if (this.#stopped) return;
    const waiting = await serversWithDue(this.#services.db, this.#firing(), 2 * SERVERS_AT_ONCE);
    if (waiting.length === 0 && this.#preparing.size === 0) this.#lastProgress = this.#services.now();
    const free = waiting.filter((guildId) => !this.#busy.has(guildId)).slice(0, SERVERS_AT_ONCE - this.#busy.size);
    await Promise.all(free.map((guildId) => this.#takeTurn(guildId)));
  }

  #firing(): Firing {
    return { now: this.#services.now(), shards: this.#parts.uptime.shards, exceptIds: [...this.#preparing] };
  }

  async #takeTurn(guildId: string): Promise<void> {
    this.#busy.add(guildId);
    try {
      for (const deadline of await dueIn(this.#services.db, this.#firing(), guildId, DEADLINES_A_TURN))
        await this.#attempt(deadline, async () => {
          // Slow work goes on beside later turns, so that a long search holds up no other deadline.
          if (!this.#handlerOf(deadline).handler.prepare || this.#preparing.size >= MOST_PREPARING)
            return this.#fire(deadline);
          this.#parts.jobs.run(this.#fireAside(deadline));
        });
    } finally {
      this.#busy.delete(guildId);
    }
    await this.sweep();
  }

  async #fireAside(due: Deadline): Promise<void> {
    this.#preparing.add(due.id);
    await this.#attempt(due, () => this.#fire(due)).finally(() => this.#preparing.delete(due.id));
    await this.sweep();
  }

  async #attempt(due: Deadline, work: () => Promise<void>): Promise<void> {
    if (!this.#stopped) await work().catch((err) => this.#backOff(due, err));
  }

  async #fire(due: Deadline): Promise<void> {
    const { jobs, posts, metrics } = this.#parts;
    const services = { ...this.#services, owed: new Set<string>() };
    const { handler, args } = this.#handlerOf(due);
    const prepared = await handler.prepare?.(services, args, due.guildId);
    await inGuild(services, due.guildId, async (change) => {
      // The wait for this transaction may itself have been an outage.
      if (due.clock && !(await hasRunOut(change, { ...due, isClock: true }))) return;
      if (await deleteDeadline(change.db, due)) await handler.fire(change, args, { prepared, failures: due.failures });
    });
    metrics?.countDeadline(due.kind, 'fired');
    this.#lastProgress = services.now();
    // Not waited for, so that a slow edit holds up no deadline.
    jobs.run(posts.refresh(services.owed));
  }

  async #backOff(due: Deadline, err: unknown): Promise<void> {
    const { database, now, log } = this.#services;
    const failures = due.failures + 1;
    log.error({ err, kind: due.kind, id: due.id, failures }, 'A deadline failed');
    this.#parts.metrics?.countDeadline(due.kind, 'failed');
    const dueAt = now() + Math.min(FIRST_PAUSE_MS * 2 ** due.failures, LONGEST_PAUSE_MS);
    await database.write(due.guildId, (db) => moveDeadline(db, due, { failures, dueAt }));
    this.#lastProgress = now();
  }
}
