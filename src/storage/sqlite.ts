import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { CamelCasePlugin, Kysely, SqliteDialect, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { assertNotNewer, migrate } from './migrate.ts';
import type { Db } from './schema.ts';

/** Waiting for a lock holds the event loop, and Discord wants an answer in three seconds. */
const BUSY_MS = 1000;
const START_BUSY_MS = 10_000;

export function connectSqlite(path: string, options: Sqlite.Options = {}): Db {
  const database = new Sqlite(path, { timeout: START_BUSY_MS, ...options });
  // Kysely would prepare a statement anew for each query, which takes longer than running it.
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 200, memoMethod: (text) => database.prepare(text) });
  const cached = { prepare: (text: string) => statements.memo(text), close: () => database.close() };
  return new Kysely({ dialect: new SqliteDialect({ database: cached }), plugins: [new CamelCasePlugin()] });
}

export function connectSqliteToWrite(path: string): Db {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.W_OK);
  return connectSqlite(path);
}

/** When two processes switch a new file at the same moment, SQLite refuses one at once instead of making it wait. */
async function switchToWal(db: Db, triesLeft = 20): Promise<void> {
  await sql`pragma journal_mode = WAL`.execute(db).catch(async (error: { code?: string }) => {
    if (error.code !== 'SQLITE_BUSY' || triesLeft === 0) throw error;
    await sleep(50);
    await switchToWal(db, triesLeft - 1);
  });
}

export async function prepareSqlite(db: Db): Promise<void> {
  await assertNotNewer(db);
  await switchToWal(db);
  // secure_delete overwrites what is deleted, which /privacy delete relies on.
  for (const pragma of ['synchronous = FULL', 'foreign_keys = ON', 'secure_delete = ON']) {
    await sql.raw(`pragma ${pragma}`).execute(db);
  }
  // Kysely migrates SQLite outside a transaction, where a crash would leave half a schema.
  await sql`begin immediate`.execute(db);
  await migrate(db);
  await sql`commit`.execute(db);
  await sql.raw(`pragma busy_timeout = ${BUSY_MS}`).execute(db);
}
