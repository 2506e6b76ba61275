// Fires every feature's deadlines. Any process may fire any of them: the server's lock lets only the first one do so.
import { inGuild } from '../db/guilds.ts';
import type { Db, Deadline } from '../db/schema.ts';
import { type DeadlineHandler, handlersOf, type Services } from '../feature.ts';
import type { Jobs } from '../ops/jobs.ts';
import type { Metrics } from '../ops/metrics.ts';
import type { Posts } from '../posts/posts.ts';

const SERVERS_AT_ONCE = 8;
/** Then the server gives its place up, so that one with a backlog does not keep the others waiting. */
const DEADLINES_A_TURN = 20;
/** Past this many, slow work waits its turn like any other. */
const MOST_PREPARING = 100;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60 * 60_000;
const STALLED_MS = 30_000;

export async function countFailing(db: Db): Promise<number> {
  const { failing } = await db
    .selectFrom('deadlines')
    .select((rows) => rows.fn.countAll<number>().as('failing'))
    .where('failures', '>', 0)
    .executeTakeFirstOrThrow();
  return failing;
}

export class Scheduler {
  readonly #services: Services;
  readonly #jobs: Jobs;
  readonly #posts: Posts;
  readonly #metrics: Metrics;
  readonly #handlers: Record<Deadline['kind'], DeadlineHandler>;
  /** The servers whose turn it is. */
  readonly #busy = new Set<string>();
  /** The ids of the deadlines whose slow work is under way. */
  readonly #preparing = new Set<string>();
  #lastProgress: number;
  #stopped = false;

  constructor(services: Services, { jobs, posts, metrics }: { jobs: Jobs; posts: Posts; metrics: Metrics }) {
    this.#services = services;
    this.#jobs = jobs;
    this.#posts = posts;
    this.#metrics = metrics;
    this.#handlers = handlersOf(services.features, 'deadlines');
    this.#lastProgress = services.now();
  }

  /** False when it has lately neither dealt with a deadline nor seen that none is due. */
  get isMoving(): boolean {
    return this.#services.now() - this.#lastProgress < STALLED_MS;
  }

  stop(): void {
    this.#stopped = true;
  }

  /** Gives the free places to the servers that have waited longest. Calls may overlap, so one that hangs stops no other. */
  async sweep(): Promise<void> {
    if (this.#stopped) return;
    const waiting = await this.#selectDue()
      .select('guildId')
      .groupBy('guildId')
      .orderBy((rows) => rows.fn.min('failures'))
      .orderBy((rows) => rows.fn.min('dueAt'))
      .limit(2 * SERVERS_AT_ONCE)
      .execute();
    if (waiting.length === 0 && this.#preparing.size === 0) this.#lastProgress = this.#services.now();
    const free = waiting.filter(({ guildId }) => !this.#busy.has(guildId)).slice(0, SERVERS_AT_ONCE - this.#busy.size);
    await Promise.all(free.map(({ guildId }) => this.#takeTurn(guildId)));
  }

  #selectDue() {
    const { db, now } = this.#services;
    return db
      .selectFrom('deadlines')
      .where('dueAt', '<=', now())
      .where('id', 'not in', ['', ...this.#preparing]);
  }

  async #takeTurn(guildId: string): Promise<void> {
    this.#busy.add(guildId);
    try {
      const due = await this.#selectDue()
        .selectAll()
        .where('guildId', '=', guildId)
        .orderBy('failures')
        .orderBy('dueAt')
        .limit(DEADLINES_A_TURN)
        .execute();
      for (const deadline of due) {
        // Slow work goes on beside later turns, so that a long search holds up no other deadline.
        if (this.#handlers[deadline.kind].prepare && this.#preparing.size < MOST_PREPARING)
          this.#jobs.run(this.#attemptAside(deadline));
        else await this.#attempt(deadline);
      }
    } finally {
      this.#busy.delete(guildId);
    }
    await this.sweep();
  }

  async #attemptAside(due: Deadline): Promise<void> {
    this.#preparing.add(due.id);
    await this.#attempt(due).finally(() => this.#preparing.delete(due.id));
    await this.sweep();
  }

  async #attempt(due: Deadline): Promise<void> {
    if (this.#stopped) return;
    await this.#fire(due).then(
      () => this.#metrics.countDeadline(due.kind, 'fired'),
      (err) => this.#backOff(due, err),
    );
    this.#lastProgress = this.#services.now();
  }

  async #fire(due: Deadline): Promise<void> {
    const services = { ...this.#services, owed: new Set<string>() };
    const handler = this.#handlers[due.kind];
    const prepared = await handler.prepare?.(services, due);
    await inGuild(services, due.guildId, async (change) => {
      const { numDeletedRows } = await change.db
        .deleteFrom('deadlines')
        .where((row) => row.and({ kind: due.kind, id: due.id, dueAt: due.dueAt }))
        .executeTakeFirstOrThrow();
      if (numDeletedRows > 0) await handler.fire(change, due, prepared);
    });
    // Not waited for, so that a slow edit holds up no deadline.
    this.#jobs.run(this.#posts.refresh(services.owed));
  }

  async #backOff({ kind, id, guildId, dueAt, failures }: Deadline, err: unknown): Promise<void> {
    const { database, now, log } = this.#services;
    log.error({ err, kind, id, failures: failures + 1 }, 'A deadline failed');
    this.#metrics.countDeadline(kind, 'failed');
    await database.write(guildId, (db) =>
      db
        .updateTable('deadlines')
        .set({ failures: failures + 1, dueAt: now() + Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) })
        .where((row) => row.and({ kind, id, dueAt }))
        .execute(),
    );
  }
}
