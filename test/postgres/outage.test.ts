import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { askPostgres } from '../support/databases.ts';
import { openHost } from '../support/host.ts';
import { answerOf, textOf, until } from '../support/reading.ts';

test('the bot survives losing its database, and carries on when it is back', async () => {
  const { discord, database, launch, member, freePort } = await openHost();
  const port = await freePort();
  const bot = await launch({ HTTP_PORT: port });
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).json();
  const run = async (path, values) =>
    textOf(answerOf(await discord.app.slash(member({ permissions: ['Administrator'] }), path, values)));
  await run('ruling set', { word: 'glomf', verdict: 'allow', reason: 'fine' });

  // What a restart does to this database, without disturbing the other tests' ones.
  const name = new URL(database.url).pathname.slice(1);
  await askPostgres(`alter database ${name} allow_connections false`);
  await askPostgres(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  await until('the health check to fail', async () => !(await health()).database);
  expect(await run('score', { word: 'glomf' })).toMatch(/^GLOMF: 11 points.*❔/s);
  expect(await run('ruling set', { word: 'glomf', verdict: 'reject', reason: 'lost' })).toMatch(/^Sorry/);

  await askPostgres(`alter database ${name} allow_connections true`);
  expect(await health()).toEqual({ gateway: true, database: true, deadlines: true });
  expect(await run('score', { word: 'glomf' })).toContain('by a ruling here');
  expect(bot.child.exitCode).toBeNull();
});

test('a read-only database stops the start', async () => {
  const { database } = await openHost();
  await (await openDatabase(database.url, MIGRATIONS)).close();
  await askPostgres(`alter database ${new URL(database.url).pathname.slice(1)} set default_transaction_read_only = on`);
  await expect(openDatabase(database.url, MIGRATIONS)).rejects.toThrow(/read-only/);
});
