import { type Migration, Migrator, sql } from 'kysely';
import { disputes } from './migrations/001-disputes.ts';
import { duels } from './migrations/002-duels.ts';
import type { Db } from './schema.ts';

/** SQL that both databases run. Never edit a released migration: add one. */
export const MIGRATIONS: Readonly<Record<string, string>> = { '001-disputes': disputes, '002-duels': duels };

function migrationOf(script: string): Migration {
  return {
    async up(db) {
      for (const statement of script.split(';').filter((text) => text.trim())) await sql.raw(statement).execute(db);
    },
  };
}

/** Only reads, so that a database which is refused stays as it was. */
export async function assertNotNewer(db: Db): Promise<void> {
  const applied = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch((error: Error & { code?: string }) => {
      const isNew = error.code === '42P01' || error.message.startsWith('no such table');
      if (isNew) return { rows: [] };
      throw error;
    });
  const unknown = applied.rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown)
    throw new Error(`it is from a newer release of Triple Word (it has migration ${unknown.name}). Upgrade the bot`);
}

/** On PostgreSQL, Kysely runs this in a transaction and under a lock, so processes may start together. */
export async function migrate(db: Db, scripts = MIGRATIONS): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(scripts).map(([name, script]) => [name, migrationOf(script)]));
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateToLatest();
  if (error) throw error;
}
