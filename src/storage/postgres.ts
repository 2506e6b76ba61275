import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { assertNotNewer, migrate } from './migrate.ts';
import type { Db } from './schema.ts';

export function connectPostgres(connectionString: string): Db {
  // Times and counts are bigint, which pg would hand over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    // A process that vanishes in mid-transaction must not hold a server's lock for ever.
    idle_in_transaction_session_timeout: 60_000,
  });
  // When the database restarts, each connection emits an error that would end the process. The pool replaces
  // the connection, and a query that was under way rejects by itself.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}

export async function preparePostgres(db: Db): Promise<void> {
  await assertNotNewer(db);
  await migrate(db);
}
