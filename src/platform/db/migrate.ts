// Not Kysely's migrator, whose session lock leaks through PgBouncer. Its table is kept, as released databases have it.
import { type Kysely, sql } from 'kysely';
import { batchesOf } from './pages.ts';

/** A migration sees the tables of its own day, so they are untyped. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type AnyDb = Kysely<any>;

/** By name: SQL that both databases run, or code. */
export type Migrations = Readonly<Record<string, string | ((db: AnyDb) => Promise<void>)>>;

export async function insertAll(db: AnyDb, table: string, rows: readonly object[]): Promise<void> {
  for (const batch of batchesOf(rows)) await db.insertInto(table).values(batch).execute();
}

export async function runScript(db: AnyDb, script: string): Promise<void> {
  for (const statement of script.split(';').filter((text) => text.trim())) await sql.raw(statement).execute(db);
}

async function appliedIn(db: AnyDb): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Throws for a database from a newer release. Only reads, so that one which is refused stays as it was. */
export async function unappliedIn(db: AnyDb, migrations: Migrations): Promise<string[]> {
  const applied: string[] = await appliedIn(db).catch((error: Error & { code?: string }) => {
    const isNew = error.code === '42P01' || error.message.startsWith('no such table');
    if (isNew) return [];
    throw error;
  });
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown)
    throw new Error(`it is from a newer release of Triple Word (it has migration ${unknown}). Upgrade the bot`);
  return Object.keys(migrations).filter((name) => !applied.includes(name));
}

export async function assertNotNewer(db: AnyDb, migrations: Migrations): Promise<void> {
  await unappliedIn(db, migrations);
}

/** Inside a transaction that keeps other processes out. */
export async function migrate(trx: AnyDb, migrations: Migrations): Promise<void> {
  await runScript(
    trx,
    'create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)',
  );
  const applied = await appliedIn(trx);
  for (const [name, migration] of Object.entries(migrations)) {
    if (applied.includes(name)) continue;
    await (typeof migration === 'string' ? runScript(trx, migration) : migration(trx));
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(trx);
  }
  // Proves that the database can be written.
  await sql`delete from guilds where id = ''`.execute(trx);
}
