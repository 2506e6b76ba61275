import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { describeDatabase, openDatabase } from '../../src/storage/database.ts';
import { changeGuild, changeSettings, settingsOf } from '../../src/storage/guilds.ts';
import { saveMember } from '../../src/storage/members.ts';
import { MIGRATIONS, migrate } from '../../src/storage/migrate.ts';
import { connectPostgres } from '../../src/storage/postgres.ts';
import { addRuling, allRulings } from '../../src/storage/rulings.ts';
import { TABLES } from '../../src/storage/schema.ts';
import { connectSqlite } from '../../src/storage/sqlite.ts';
import { findUpload, GraphCache, replaceUpload } from '../../src/storage/word-lists.ts';
import { packList } from '../../src/words/upload/pack-list.ts';
import { ON_POSTGRES, scratchDatabase } from '../support/databases.ts';
import { runProgram } from '../support/processes.ts';

async function scratch() {
  const database = await scratchDatabase();
  onTestFinished(database.remove);
  return database;
}

async function open(url) {
  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  return db;
}

const memberIn = (trx) => saveMember(trx, { guildId: 'g', userId: 'u', name: 'Mod' });
const rule = async (trx, word) =>
  addRuling(trx, {
    guildId: 'g',
    tiles: 'en',
    word,
    verdict: 'allow',
    reason: 'why',
    memberId: await memberIn(trx),
    at: 2e12,
    caseNumber: null,
  });

test('the schema lists every table', async () => {
  const db = await open((await scratch()).url);
  const tables = (await db.introspection.getTables()).map(({ name }) =>
    name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
  );
  expect(tables.sort()).toEqual(TABLES.toSorted());
});

test('changes to one server take turns, and a failed one leaves nothing', async () => {
  const db = await open((await scratch()).url);
  const numbers = await Promise.all(Array.from({ length: 20 }, () => changeGuild(db, 'g', (trx) => rule(trx, 'CAT'))));
  expect(new Set(numbers).size).toBe(20);
  await expect(
    changeGuild(db, 'g', (trx) => rule(trx, 'DOG').then(() => Promise.reject(new Error('late')))),
  ).rejects.toThrow('late');
  expect((await allRulings(db, 'g')).filter(({ inForce }) => inForce)).toMatchObject([
    { word: 'CAT', number: 20, at: 2e12 },
  ]);
});

test('data stored under the first migration opens whole', async () => {
  const { url } = await scratch();
  const old = (ON_POSTGRES ? connectPostgres : connectSqlite)(url);
  await migrate(old, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 1)));
  await changeGuild(old, 'g', (trx) => rule(trx, 'CAT'));
  await old.destroy();
  const db = await open(url);
  expect(await allRulings(db, 'g')).toMatchObject([{ word: 'CAT', by: { name: 'Mod' } }]);
  expect(await db.selectFrom('duels').selectAll().execute()).toEqual([]);
});

test('a database from a newer release is refused, untouched', async () => {
  const { url } = await scratch();
  const db = await openDatabase(url);
  await sql`insert into kysely_migration values ('999-future', '2030')`.execute(db);
  await db.destroy();
  const bytes = () => (ON_POSTGRES ? undefined : readFileSync(url));
  const before = bytes();
  await expect(openDatabase(url)).rejects.toThrow(/newer release/);
  expect(bytes()).toEqual(before);
});

test('the graph cache is bounded, and serves a graph that is too big to keep', async () => {
  const db = await open((await scratch()).url);
  const cache = new GraphCache(60);
  for (const [tiles, words] of [
    ['en', 'abcdefghij'],
    ['fr', 'bcdefghijk'],
    ['de', 'abcdefghijklmno'],
  ]) {
    const packed = packList(TILE_SETS[tiles], Buffer.from(words)).value;
    await changeGuild(db, 'g', async (trx) =>
      replaceUpload(trx, { guildId: 'g', tiles, name: 'List', memberId: await memberIn(trx), at: 1 }, packed),
    );
    expect(await cache.load(db, (await findUpload(db, 'g', tiles)).id)).toEqual(packed.graph);
    expect(cache.bytes).toBeLessThanOrEqual(60);
  }
});

test('a password never appears in a message', () => {
  expect(describeDatabase('postgres://bot:hunter2@db:5432/words?password=hunter2')).toBe('postgres://db:5432/words');
});

describe.skipIf(ON_POSTGRES)('SQLite', () => {
  test('is created with its folder, in WAL mode with full syncs', async () => {
    const db = await open(join((await scratch()).folder, 'new', 'bot.db'));
    const pragma = async (name) => Object.values((await sql.raw(`pragma ${name}`).execute(db)).rows[0])[0];
    expect([await pragma('journal_mode'), await pragma('synchronous')]).toEqual(['wal', 2]);
  });

  test('a file that is no database, or a path that cannot be one, is refused untouched', async () => {
    const { url, folder } = await scratch();
    writeFileSync(url, 'my notes '.repeat(100));
    for (const path of [url, join(url, 'below.db'), folder])
      await expect(openDatabase(path)).rejects.toThrow(/cannot be opened.*DATABASE_URL/s);
    expect([readdirSync(folder), readFileSync(url, 'utf8')]).toEqual([['bot.db'], 'my notes '.repeat(100)]);
  });

  test.skipIf(process.getuid?.() === 0)('a read-only file is refused', async () => {
    const { url } = await scratch();
    await (await openDatabase(url)).destroy();
    chmodSync(url, 0o444);
    await expect(openDatabase(url)).rejects.toThrow(/permission denied/);
  });

  test('backup copies what is committed in a live database, and overwrites nothing', async () => {
    const { url, folder } = await scratch();
    const backUp = (file, source = url) => runProgram(['backup', file], { cwd: folder, env: { DATABASE_URL: source } });
    const db = await open(url);
    await changeSettings(db, 'g', { tiles: 'fr' });
    await changeGuild(db, 'g', async (trx) => {
      await rule(trx, 'UNCOMMITTED');
      expect((await backUp('copy.db')).code).toBe(0);
    });
    expect((await backUp('copy.db')).stderr).toContain('exists already');
    expect((await backUp('other.db', 'missing.db')).stderr).toContain('no SQLite database');
    expect(existsSync(join(folder, 'missing.db'))).toBe(false);
    const copy = await open(join(folder, 'copy.db'));
    expect([(await settingsOf(copy, 'g')).tiles, await allRulings(copy, 'g')]).toEqual(['fr', []]);
  });
});
