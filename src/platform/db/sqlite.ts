import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CamelCasePlugin, Kysely, SqliteDialect, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { assertNotNewer, type Migrations, migrate } from './migrate.ts';
import type { Db } from './schema.ts';
import { type Database, LONGEST_WAIT_MS, transact } from './transaction.ts';

const RETRY_MS = 20;

export function connectSqlite(path: string, options: Sqlite.Options = {}): Db {
  const database = new Sqlite(path, options);
  // Kysely would prepare a statement anew for each query, which takes longer than running it.
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 300, memoMethod: (text) => database.prepare(text) });
  const cached = { prepare: (text: string) => statements.memo(text), close: () => database.close() };
  return new Kysely({ dialect: new SqliteDialect({ database: cached }), plugins: [new CamelCasePlugin()] });
}

/** SQLite's own waiting would hold the event loop. */
async function whenUnlocked<T>(attempt: () => Promise<T>, since = performance.now()): Promise<T> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!Object(error).code?.startsWith('SQLITE_BUSY') || performance.now() - since > LONGEST_WAIT_MS) throw error;
    }
  }
}

export async function openSqlite(path: string, migrations: Migrations): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.W_OK);
  const writer = connectSqlite(path, { timeout: 0 });
  const pragma = (text: string): Promise<unknown> => whenUnlocked(() => sql.raw(`pragma ${text}`).execute(writer));
  // SQLite has one writer at a time, so all queues are one.
  const inTurn = pLimit(1);

  function write<T>(_queue: string, work: (trx: Db) => Promise<T>): Promise<T> {
    const since = performance.now();
    return inTurn(async () => {
      // Queries here never wait for anything, so without this no reply would leave until the queue was empty.
      await letOthersRun();
      return transact(writer, (trx) => whenUnlocked(() => sql`begin immediate`.execute(trx), since), work);
    });
  }

  try {
    await whenUnlocked(() => assertNotNewer(writer, migrations));
    // secure_delete overwrites what is deleted, which a member's deletion relies on.
    for (const text of ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', 'secure_delete = ON'])
      await pragma(text);
    await write('', (trx) => migrate(trx, migrations));
  } catch (error) {
    await writer.destroy();
    throw error;
  }
  // In WAL mode a reader meets a lock only for a moment, while another process recovers or closes the log.
  const reader = connectSqlite(path, { readonly: true, timeout: 50 });
  return {
    reader,
    write,
    dropOldCopies: () => inTurn(async () => void (await pragma('wal_checkpoint(truncate)'))),
    async close() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
