import { SqliteAdapter, sql } from 'kysely';
import { messageOf, OperatorError } from '../platform/ops/operator-error.ts';
import type { Db } from './schema.ts';

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Without the password. */
export function describeDatabase(url: string): string {
  if (!isPostgresUrl(url)) return url;
  return URL.canParse(url) ? `postgres://${new URL(url).host}${new URL(url).pathname}` : 'on PostgreSQL';
}

/** Connects, creates or upgrades the schema, and proves that it can write. Only the driver in use is loaded. */
export async function openDatabase(url: string): Promise<Db> {
  let db: Db | undefined;
  try {
    if (isPostgresUrl(url)) {
      const { connectPostgres, preparePostgres } = await import('./postgres.ts');
      db = connectPostgres(url);
      await preparePostgres(db);
    } else {
      const { connectSqliteToWrite, prepareSqlite } = await import('./sqlite.ts');
      db = connectSqliteToWrite(url);
      await prepareSqlite(db);
    }
    await db.deleteFrom('guilds').where('id', '=', '').execute();
    return db;
  } catch (error) {
    await db?.destroy();
    throw new OperatorError(
      `The database ${describeDatabase(url)} cannot be opened and written: ${messageOf(error)}.\nIts data is untouched. DATABASE_URL sets where the database is.`,
    );
  }
}

export async function pingDatabase(db: Db): Promise<void> {
  await db.selectFrom('guilds').select('id').limit(1).execute();
}

/** SQLite's write-ahead log keeps old copies of rows until it is emptied. */
export async function dropOldCopies(db: Db): Promise<void> {
  if (db.getExecutor().adapter instanceof SqliteAdapter) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
