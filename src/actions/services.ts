import type { Random } from '../core/random.ts';
import { changeGuild } from '../storage/guilds.ts';
import type { Db } from '../storage/schema.ts';
import type { GraphCache } from '../storage/word-lists.ts';

/** What a use case needs from outside. Inside a transaction, `db` is that transaction. */
export interface Services {
  readonly db: Db;
  readonly graphs: GraphCache;
  readonly now: () => number;
  readonly random: Random;
}

/** Runs a change to one server as one transaction, under that server's lock. */
export function inGuild<T>(
  services: Services,
  guildId: string,
  change: (services: Services) => Promise<T>,
): Promise<T> {
  return changeGuild(services.db, guildId, (db) => change({ ...services, db }));
}
