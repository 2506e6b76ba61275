// Nothing here outlives a transaction on the server's side, so it works through PgBouncer in transaction mode.
import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Queues } from '../ops/queues.ts';
import { assertNotNewer, type Migrations, migrate } from './migrate.ts';
import type { Db } from './schema.ts';
import { type Database, LONGEST_WAIT_MS, transact } from './transaction.ts';

const READERS = 4;
const WRITERS = 6;
const SILENCE_MS = 10_000;
const MIGRATION_LOCK = 0x7472_6970;

// A process that vanishes in mid-transaction must not hold a server's lock for ever.
const BEGIN = sql`begin; set local lock_timeout = '3s'; set local idle_in_transaction_session_timeout = '60s'`;

/** With `silenceMs`, a connection that is in use and says nothing for that long is cut, which fails its query. */
export function connectPostgres(connectionString: string, max: number, silenceMs = 0): Db {
  // Times and counts are bigint, which pg would hand over as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, max, keepAlive: true, connectionTimeoutMillis: SILENCE_MS });
  const socketOf = (client: pg.PoolClient) => client.connection.stream as import('node:net').Socket;
  // When the database restarts, each connection emits an error that would end the process. The pool replaces
  // the connection, and a query that was under way rejects by itself.
  const ignore = (): void => {};
  pool
    .on('error', ignore)
    .on('connect', (client) => {
      client.on('error', ignore);
      const socket = socketOf(client);
      // pg's own query_timeout would hand the silent connection back to the pool.
      socket.on('timeout', () => socket.destroy(new Error(`PostgreSQL said nothing for ${silenceMs} ms`)));
    })
    .on('acquire', (client) => socketOf(client).setTimeout(silenceMs))
    .on('release', (_error, client) => socketOf(client).setTimeout(0));
  return new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}

export async function openPostgres(url: string, migrations: Migrations, silenceMs = SILENCE_MS): Promise<Database> {
  const patient = connectPostgres(url, 1);
  try {
    await assertNotNewer(patient, migrations);
    const begin = sql`begin; select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`;
    await transact(
      patient,
      (trx) => begin.execute(trx),
      (trx) => migrate(trx, migrations),
    );
  } finally {
    await patient.destroy();
  }

  const [reader, writer] = [connectPostgres(url, READERS, silenceMs), connectPostgres(url, WRITERS, silenceMs)];
  // A server's changes wait here rather than on its row, so one that is stuck takes a single connection.
  const queues = new Queues();
  return {
    reader,
    write(queue, work) {
      const since = performance.now();
      return queues.run(queue, async () => {
        if (performance.now() - since > LONGEST_WAIT_MS) throw new Error('Earlier changes to this server are stuck');
        return transact(writer, (trx) => BEGIN.execute(trx), work);
      });
    },
    dropOldCopies: async () => {},
    close: async () => void (await Promise.all([reader.destroy(), writer.destroy()])),
  };
}
