import { sql } from 'kysely';
import type { Db } from './schema.ts';

/** What the two kinds of database have in common. */
export interface Database {
  /** Never waits for a writer. */
  readonly reader: Db;
  /** One transaction, after the earlier ones of the same queue. A refusal, like an exception, leaves nothing written. */
  write<T>(queue: string, work: (trx: Db) => Promise<T>): Promise<T>;
  /** Removes the old copies of rows that a deletion leaves in the database's log, where it can. */
  dropOldCopies(): Promise<void>;
  close(): Promise<void>;
}

/** A change that has waited this long is given up: whoever asked for it has stopped waiting. */
export const LONGEST_WAIT_MS = 30_000;

function isRefusal(result: unknown): boolean {
  return typeof result === 'object' && result !== null && 'ok' in result && result.ok === false;
}

export function transact<T>(db: Db, begin: (trx: Db) => Promise<unknown>, work: (trx: Db) => Promise<T>): Promise<T> {
  return db.connection().execute(async (trx) => {
    try {
      await begin(trx);
      const result = await work(trx);
      await (isRefusal(result) ? sql`rollback` : sql`commit`).execute(trx);
      return result;
    } catch (error) {
      // After a full disk or a lost connection there is nothing to roll back, and that error would hide the cause.
      await sql`rollback`.execute(trx).catch(() => {});
      throw error;
    }
  });
}
