// How far each of this process's shards can vouch that its members could play. No clock runs out beyond that.
import type { Services } from '../feature.ts';
import { isOnShard, SHORTEST_OUTAGE_MS, type Shard } from './outage-rules.ts';
import { endOutage } from './outages.ts';
import { lastSignOfLife, saveSignOfLife } from './store.ts';

/** A sign of life is stored this often, so that the next process knows when this one died. */
const SAVE_EVERY_MS = 5000;
/** By the monotonic clock. A write that takes longer has not shown that the database was in order. */
const SLOW_WRITE_MS = 1500;

/** Discord asks for a heartbeat every 41 seconds. A connection that has been silent for longer may have died unnoticed. */
const LONGEST_SILENCE_MS = 50_000;

interface Watched extends Shard {
  state: 'up' | 'down' | 'resuming';
  countedUntil: number;
  savedUntil: number;
  /** When the connection last showed that it was alive. */
  heardAt: number;
  /** When the write that is under way began, by the monotonic clock. */
  writingSince?: number;
}

export class Uptime {
  readonly #services: Services;
  readonly #shards: Watched[] = [];

  constructor(services: Services) {
    this.#services = services;
  }

  /** Every shard starts in the outage that began with its last sign of life. */
  async load(shardCount: number, shardIds: readonly number[]): Promise<void> {
    const { db, now } = this.#services;
    for (const shardId of shardIds) {
      const last = Math.min(now(), (await lastSignOfLife(db, { shardCount, shardId })) ?? now());
      this.#shards.push({ shardCount, shardId, state: 'down', countedUntil: last, savedUntil: last, heardAt: last });
    }
  }

  get shards(): (Shard & { countedUntil: number })[] {
    return this.#shards.map((shard) => ({
      ...shard,
      countedUntil: isWriteSlow(shard) ? shard.savedUntil : shard.countedUntil,
    }));
  }

  /** 0 for another process's server. */
  countedUntil(guildId: string): number {
    return this.shards.find((shard) => isOnShard(guildId, shard))?.countedUntil ?? 0;
  }

  /** The connection is known to have been alive at that time, so the time before it counts even if the clock jumped. */
  confirm(shardId: number, at: number): void {
    const shard = this.#find(shardId);
    if (shard?.state !== 'up') return;
    shard.heardAt = Math.max(shard.heardAt, at);
    shard.countedUntil = Math.max(shard.countedUntil, at);
  }

  disconnected(shardId: number): void {
    const shard = this.#find(shardId);
    if (!shard) return;
    if (shard.state === 'up' && isSilent(shard, this.#services.now())) shard.countedUntil = shard.heardAt;
    shard.state = 'down';
  }

  /** To be called often, for a shard that seems connected. After a jump of the clock it may only seem so: the host slept. */
  async connected(shardId: number): Promise<void> {
    const [shard, now] = [this.#find(shardId), this.#services.now()];
    if (!shard) return;
    const hasJumped = now - shard.countedUntil >= SHORTEST_OUTAGE_MS;
    if (shard.state === 'up' && !hasJumped && !isSilent(shard, now)) shard.countedUntil = now;
    if (shard.writingSince !== undefined) return;
    if (shard.state === 'down') await this.#whileWriting(shard, () => this.#resume(shard, now));
    else if (Math.abs(shard.countedUntil - shard.savedUntil) >= SAVE_EVERY_MS) await this.#save(shard);
  }

  /** Before a shutdown. */
  async saveAll(): Promise<void> {
    for (const shard of this.#shards) if (shard.state === 'up') await this.#save(shard);
  }

  #find(shardId: number): Watched | undefined {
    return this.#shards.find((shard) => shard.shardId === shardId);
  }

  async #resume(shard: Watched, to: number): Promise<void> {
    const { shardCount, shardId, countedUntil: from } = shard;
    shard.state = 'resuming';
    await endOutage(this.#services, { shardCount, shardId }, { from, to }, (db) => saveSignOfLife(db, shard, to));
    // A database that was slow to come back has made the outage longer, and the next turn makes up for that.
    const isOver = shard.state === 'resuming' && this.#services.now() - to < SHORTEST_OUTAGE_MS;
    Object.assign(shard, { state: isOver ? 'up' : 'down', countedUntil: to, savedUntil: to, heardAt: to });
  }

  #save(shard: Watched): Promise<void> {
    const { database, now } = this.#services;
    const until = shard.countedUntil;
    return this.#whileWriting(shard, async () => {
      await database.write('outages', (db) => saveSignOfLife(db, shard, until));
      if (isWriteSlow(shard) && now() - shard.savedUntil >= SHORTEST_OUTAGE_MS) beginDatabaseOutage(shard);
      else shard.savedUntil = until;
    });
  }

  async #whileWriting(shard: Watched, write: () => Promise<void>): Promise<void> {
    const wasUp = shard.state === 'up';
    shard.writingSince = performance.now();
    await write().catch((err) => {
      // Tried again twice a second, which must not flood the log.
      this.#services.log[wasUp ? 'warn' : 'debug']({ err }, 'The database takes no writes, so clocks stand still');
      beginDatabaseOutage(shard);
    });
    shard.writingSince = undefined;
  }
}

function isSilent({ heardAt }: Watched, now: number): boolean {
  return now - heardAt > LONGEST_SILENCE_MS;
}

function isWriteSlow({ writingSince }: Watched): boolean {
  return writingSince !== undefined && performance.now() - writingSince > SLOW_WRITE_MS;
}

function beginDatabaseOutage(shard: Watched): void {
  Object.assign(shard, { state: 'down', countedUntil: shard.savedUntil });
}
