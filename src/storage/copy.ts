import { sql } from 'kysely';
import { OperatorError } from '../platform/ops/operator-error.ts';
import { connectToExistingSqlite } from './backup.ts';
import { describeDatabase, isPostgresUrl, openDatabase } from './database.ts';
import { type Db, PRIMARY_KEYS, type Schema, TABLES } from './schema.ts';

export interface TableCount {
  readonly table: string;
  readonly from: number;
  readonly to: number;
}

type Table = keyof Schema;

const BATCH_ROWS = 500;
/** One row of these may hold megabytes. */
const BULKY: readonly Table[] = ['wordLists', 'wordListDefinitions'];

async function countRows(db: Db, table: Table): Promise<number> {
  const { rows } = await db.selectFrom(table).select(sql<number>`count(*)`.as('rows')).executeTakeFirstOrThrow();
  return rows;
}

async function copyTable(from: Db, to: Db, table: Table): Promise<TableCount> {
  const key: readonly string[] = PRIMARY_KEYS[table];
  const columns = sql.join(key.map((column) => sql.ref(column)));
  let last: Record<string, unknown> | undefined;
  do {
    const after = last ? sql`where (${columns}) > (${sql.join(key.map((column) => last?.[column]))})` : sql``;
    const size = BULKY.includes(table) ? 1 : BATCH_ROWS;
    const { rows } =
      await sql<never>`select * from ${sql.table(table)} ${after} order by ${columns} limit ${size}`.execute(from);
    if (rows.length > 0) await to.insertInto(table).values(rows).execute();
    last = rows.at(-1);
  } while (last);
  return { table, from: await countRows(from, table), to: await countRows(to, table) };
}

async function copyTables(from: Db, to: Db, targetName: string): Promise<TableCount[]> {
  if ((await countRows(to, 'guilds')) > 0) throw new OperatorError(`${targetName} is not empty. Nothing was copied.`);
  const counts: TableCount[] = [];
  for (const table of TABLES) counts.push(await copyTable(from, to, table));
  const wrong = counts.find((count) => count.from !== count.to);
  if (wrong)
    throw new OperatorError(`${wrong.table} has ${wrong.from} rows, but its copy had ${wrong.to}. Nothing was copied.`);
  return counts;
}

/** Copies one moment of a SQLite database into an empty PostgreSQL one: all of it, or nothing. */
export async function copyDatabase(source: string, target: string): Promise<TableCount[]> {
  if (isPostgresUrl(source) || !isPostgresUrl(target))
    throw new OperatorError('FROM must be a SQLite file, and TO a postgres:// URL.');
  await connectToExistingSqlite(source).destroy();
  // Opened as the bot would, so that both sides have the same schema.
  const from = await openDatabase(source);
  let to: Db | undefined;
  try {
    const opened = await openDatabase(target);
    to = opened;
    return await from
      .transaction()
      .execute((reading) =>
        opened.transaction().execute((writing) => copyTables(reading, writing, describeDatabase(target))),
      );
  } finally {
    await Promise.all([from.destroy(), to?.destroy()]);
  }
}
