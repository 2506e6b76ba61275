import { messageOf, OperatorError } from '../ops/operator-error.ts';
import type { Migrations } from './migrate.ts';
import type { Database } from './transaction.ts';

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//i.test(url);
}

/** Without the password. */
export function describeDatabase(url: string): string {
  if (!isPostgresUrl(url)) return url;
  return URL.canParse(url) ? `postgres://${new URL(url).host}${new URL(url).pathname}` : 'on PostgreSQL';
}

/** Connects, creates or upgrades the schema, and proves that it can write. Only the driver in use is loaded. */
export async function openDatabase(url: string, migrations: Migrations): Promise<Database> {
  try {
    const open = isPostgresUrl(url)
      ? (await import('./postgres.ts')).openPostgres
      : (await import('./sqlite.ts')).openSqlite;
    return await open(url, migrations);
  } catch (error) {
    throw new OperatorError(
      `The database ${describeDatabase(url)} cannot be opened and written: ${messageOf(error)}.\nIts data is untouched. DATABASE_URL sets where the database is.`,
    );
  }
}
