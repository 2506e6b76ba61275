// Looks at a database without changing it.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sql } from 'kysely';
import { type Migrations, unappliedIn } from './migrate.ts';
import { isPostgresUrl } from './open.ts';
import type { Db } from './schema.ts';

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

async function connectToFile(path: string): Promise<Db> {
  const { connectSqlite } = await import('./sqlite.ts');
  const folder = nearestExisting(dirname(resolve(path)));
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  accessSync(folder, constants.W_OK);
  // An empty database stands in for a file that the bot would make, and shows that the driver loads.
  if (!existsSync(path)) return connectSqlite(':memory:');
  accessSync(path, constants.W_OK);
  // A reader would leave a new log behind, and a writer would fold an old one into the file.
  return connectSqlite(path, { readonly: existsSync(`${path}-wal`) });
}

async function assertPostgresWritable(db: Db): Promise<void> {
  const { rows } = await sql<{ writable: boolean | null }>`
    select current_setting('transaction_read_only') = 'off' and has_schema_privilege(current_schema(), 'create')
      as writable`.execute(db);
  if (!rows[0]?.writable) throw new Error('it is read-only, or this user may not create tables');
}

/** The migrations that a start would run. Throws if the bot could not use the database. */
export async function pendingMigrations(url: string, migrations: Migrations): Promise<string[]> {
  const db = isPostgresUrl(url) ? (await import('./postgres.ts')).connectPostgres(url, 1) : await connectToFile(url);
  try {
    if (isPostgresUrl(url)) await assertPostgresWritable(db);
    return await unappliedIn(db, migrations);
  } finally {
    await db.destroy();
  }
}
