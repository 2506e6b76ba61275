import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import { messageOf, OperatorError } from '../ops/operator-error.ts';
import { isPostgresUrl } from './open.ts';
import type { Db } from './schema.ts';
import { connectSqlite } from './sqlite.ts';

export function connectToExistingSqlite(path: string): Db {
  if (!existsSync(path)) throw new OperatorError(`There is no SQLite database at ${path}.`);
  return connectSqlite(path, { readonly: true });
}

/** Copies one moment of a database that may be in use. */
export async function backUp(source: string, target: string): Promise<void> {
  if (isPostgresUrl(source))
    throw new OperatorError('backup is for SQLite. DATABASE_URL names PostgreSQL: use pg_dump.');
  if (existsSync(target))
    throw new OperatorError(`${target} exists already, and is left as it is. Choose another name.`);
  const db = connectToExistingSqlite(source);
  // A copy that was cut short must never have the backup's name.
  const partial = `${target}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    await sql`vacuum into ${partial}`.execute(db);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new OperatorError(`${source} could not be copied to ${target}: ${messageOf(error)}`);
  } finally {
    await db.destroy();
  }
}
