import { sql } from 'kysely';
import { OperatorError } from '../ops/operator-error.ts';
import { connectToExistingSqlite } from './backup.ts';
import type { Migrations } from './migrate.ts';
import { describeDatabase, isPostgresUrl, openDatabase } from './open.ts';
import type { Db, Schema } from './schema.ts';

export interface TableCount {
  readonly table: string;
  readonly from: number;
  readonly to: number;
}

const BATCH_ROWS = 500;

async function countRows(db: Db, table: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(db);
  return rows[0]?.count ?? 0;
}

/** Parents first: a migration creates a table after those that it refers to. */
async function tablesOf(sqlite: Db): Promise<{ name: string; bulky: number }[]> {
  const { rows } = await sql<{ name: string; bulky: number }>`
    select name, sql like '% bytea%' as bulky from sqlite_master
    where type = 'table' and name not like 'kysely%' and name not like 'sqlite%' order by rowid`.execute(sqlite);
  return rows;
}

async function copyTable(from: Db, to: Db, table: string, batch: number): Promise<TableCount> {
  for (let last: number | undefined = 0; last !== undefined; ) {
    const { rows }: { rows: { copiedRow: number }[] } = await sql<never>`
      select rowid as copied_row, * from ${sql.table(table)} where rowid > ${last} order by rowid limit ${batch}
    `.execute(from);
    const values = rows.map(({ copiedRow: _, ...row }) => row as never);
    if (rows.length > 0)
      await to
        .insertInto(table as keyof Schema)
        .values(values)
        .execute();
    last = rows.at(-1)?.copiedRow;
  }
  return { table, from: await countRows(from, table), to: await countRows(to, table) };
}

async function copyTables(from: Db, to: Db, targetName: string): Promise<TableCount[]> {
  const tables = await tablesOf(from);
  for (const { name } of tables)
    if ((await countRows(to, name)) > 0) throw new OperatorError(`${targetName} is not empty. Nothing was copied.`);
  const counts: TableCount[] = [];
  // One row with bytes in it may hold megabytes.
  for (const { name, bulky } of tables) counts.push(await copyTable(from, to, name, bulky ? 1 : BATCH_ROWS));
  const wrong = counts.find((count) => count.from !== count.to);
  if (wrong)
    throw new OperatorError(`${wrong.table} has ${wrong.from} rows, but its copy had ${wrong.to}. Nothing was copied.`);
  return counts;
}

/** Copies one moment of a SQLite database into an empty PostgreSQL one: all of it, or nothing. */
export async function copyDatabase(source: string, target: string, migrations: Migrations): Promise<TableCount[]> {
  if (isPostgresUrl(source) || !isPostgresUrl(target))
    throw new OperatorError('FROM must be a SQLite file, and TO a postgres:// URL.');
  await connectToExistingSqlite(source).destroy();
  // Opened as the bot would, so that both sides have the same schema.
  const from = await openDatabase(source, migrations);
  try {
    const to = await openDatabase(target, migrations);
    return await from.reader
      .transaction()
      .execute((reading) => to.write('', (writing) => copyTables(reading, writing, describeDatabase(target))))
      .finally(to.close);
  } finally {
    await from.close();
  }
}
