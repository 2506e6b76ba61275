// PostgreSQL when it is slow, silent, or behind a pooler.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { MINUTE, openClub } from '../support/club.ts';
import { scratchPostgres, scratchSqlite } from '../support/databases.ts';
import { playDuel, startDuel } from '../support/duels.ts';
import { freePort } from '../support/host.ts';
import { monitor } from '../support/monitor.ts';
import { labelsOf, titleOf, until } from '../support/reading.ts';

const NOBODY = 65534;

const through = (url, port) => Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href;

async function connectTo(url) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** Like a network that loses every packet of the connections that are open, and tells neither side. */
async function startProxy(url) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on('error', () => {})));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: through(url, server.address().port),
    silence() {
      for (const socket of sockets) socket.unpipe();
    },
  };
}

async function startPgBouncer(url) {
  const { hostname, port, username, password } = new URL(url);
  const [{ folder, remove }, ownPort] = [scratchSqlite(), await freePort()];
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${password}`}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${ownPort}`, 'unix_socket_dir =', 'auth_type = any'],
    // Each transaction gets another connection, so that anything left on one would show.
    ...['pool_mode = transaction', 'default_pool_size = 3', 'server_round_robin = 1'],
  ];
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(file, `${settings.join('\n')}\n`);
  // It refuses to run as root.
  const uid = process.getuid() === 0 ? NOBODY : undefined;
  if (uid) chmodSync(folder, 0o755);
  const child = spawn('pgbouncer', [file], { uid, env: { PATH: `${process.env.PATH}:/usr/sbin` } });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  onTestFinished(() => child.kill('SIGKILL') && remove());
  await once(child, 'spawn');
  await until('PgBouncer', () => {
    if (child.exitCode !== null) throw new Error(log);
    return log.includes('process up');
  });
  return through(url, ownPort);
}

test('when the connections go silent health is red, and clocks wait for new ones', {
  timeout: 120_000,
}, async () => {
  const database = await scratchPostgres();
  const proxy = await startProxy(database.url);
  const club = await openClub({ database });
  club.expectFaults = true;
  const { health } = await monitor(club, proxy.url);
  const { duel } = await startDuel(club, club.member('Ann'), club.member('Bob'));
  proxy.silence();
  club.skip(3 * MINUTE);
  expect(await health()).toMatchObject({ status: 503, database: false });

  await until('green', async () => (await health()).status === 200, 90_000);
  await until('the cause', () => JSON.stringify(club.logs).includes('said nothing'));
  expect(labelsOf(duel)).toContain('Play word');
  await club.wait(3 * MINUTE);
  await until('the deadline', () => !labelsOf(duel).includes('Play word'), 30_000);
});

test('other servers do not notice one whose row stays locked', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const rule = (guild) =>
    club.discord.app.slash(club.moderator('Mod', { guild }), 'ruling set', {
      word: 'glomf',
      verdict: 'allow',
      reason: 'ok',
    });
  const ruled = async (guild) =>
    (await club.db.selectFrom('rulings').select('number').where('guildId', '=', guild.id).execute()).length;
  await club.settle(rule(club.home));
  await startDuel(club, ...['Ann', 'Bob'].map((name) => club.member(name)));
  const { duel } = await startDuel(club, ...['Cy', 'Di'].map((name) => club.member(name, { guild: club.away })));
  const [locker, watcher] = [await connectTo(club.database.url), await connectTo(club.database.url)];
  await locker.query('begin');
  await locker.query('select 1 from guilds where id = $1 for update', [club.home.id]);

  club.skip(3 * MINUTE);
  await Promise.all(Array.from({ length: 20 }, () => rule(club.home)));
  await rule(club.away);
  await until('the other server’s ruling', () => ruled(club.away));
  await until('the other server’s deadline', () => !labelsOf(duel).includes('Play word'));
  const waiting = "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  expect(await until('a wait', async () => (await watcher.query(waiting)).rowCount)).toBe(1);
  expect(await ruled(club.home)).toBe(1);

  await locker.query('rollback');
  await club.wait(MINUTE);
  expect(await ruled(club.home)).toBeGreaterThan(1);
});

test('through PgBouncer in transaction mode, bots start together, play, and leave nothing on a connection', async () => {
  const database = await scratchPostgres();
  const url = await startPgBouncer(database.url);
  for (const opened of await Promise.all([1, 2, 3].map(() => openDatabase(url, MIGRATIONS)))) await opened.close();
  const club = await openClub({ database: { ...database, url } });
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  expect(titleOf((await playDuel(club, ann, bob)).duel)).toBe('Ann wins!');
  const { duel } = await startDuel(club, ann, bob);
  await club.restart();
  await club.wait(3 * MINUTE);
  expect(labelsOf(duel)).not.toContain('Play word');

  const pooled = await connectTo(url);
  const here = 'database = (select oid from pg_database where datname = current_database())';
  expect((await pooled.query(`select * from pg_locks where locktype = 'advisory' and ${here}`)).rows).toEqual([]);
  for (let turn = 0; turn < 3; turn++)
    expect((await pooled.query('show lock_timeout')).rows).toEqual([{ lock_timeout: '0' }]);
});
