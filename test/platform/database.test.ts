import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fail } from '../../src/core/result.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { addUpload, listAfter, listChanges, useList } from '../../src/features/lexicon/index.ts';
import { addRulings, everyRuling } from '../../src/features/lexicon/store/rulings.ts';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { inGuild, saveSettings, settingsOf } from '../../src/platform/db/guilds.ts';
import { saveMember } from '../../src/platform/db/members.ts';
import { describeDatabase, openDatabase } from '../../src/platform/db/open.ts';
import { packList } from '../../src/words/upload/pack-list.ts';
import { ON_POSTGRES, scratchDatabase } from '../support/databases.ts';
import { runProgram } from '../support/processes.ts';

async function scratch() {
  const database = await scratchDatabase();
  onTestFinished(database.remove);
  return database;
}

/** As much of the services as storage needs. */
async function open(url, migrations = MIGRATIONS) {
  const database = await openDatabase(url, migrations);
  onTestFinished(database.close);
  return { database, db: database.reader, now: () => 2e12, features: {} };
}

const memberIn = (change) => saveMember(change, { guildId: 'g', userId: 'u', name: 'Mod' });
const rule = async (change, word) =>
  addRulings(change, await memberIn(change), [
    { tiles: 'en', word, verdict: 'allow', reason: 'why', caseNumber: null },
  ]);
const rulingsIn = ({ db }) => everyRuling(db, 'g', []);

test('changes to one server take turns, and one that fails or is refused leaves nothing', async () => {
  const services = await open((await scratch()).url);
  const change = (word, then) => inGuild(services, 'g', (change) => rule(change, word).then(then));
  const numbers = await Promise.all(Array.from({ length: 20 }, () => change('CAT', ([{ number }]) => number)));
  expect(new Set(numbers).size).toBe(20);
  await expect(change('DOG', () => Promise.reject(new Error('late')))).rejects.toThrow('late');
  expect(await change('EEL', () => fail('refused'))).toEqual(fail('refused'));
  expect((await rulingsIn(services)).filter(({ inForce }) => inForce)).toMatchObject([
    { word: 'CAT', number: 20, at: 2e12 },
  ]);
});

test('data stored under the first migration opens whole', async () => {
  const { url } = await scratch();
  const old = await openDatabase(url, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 1)));
  await old.write('g', async (db) => {
    await db.insertInto('guilds').values({ id: 'g', tiles: 'en', timeZone: 'UTC' }).execute();
    await rule({ db, guildId: 'g', now: () => 1 }, 'CAT');
  });
  await old.close();
  const services = await open(url);
  expect(await rulingsIn(services)).toMatchObject([{ word: 'CAT', by: { name: 'Mod' } }]);
  expect(await services.db.selectFrom('duels').selectAll().execute()).toEqual([]);
});

test('a migration that fails leaves the database as the release before can open it', async () => {
  const { url } = await scratch();
  const released = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 2));
  await (await openDatabase(url, released)).close();
  await expect(openDatabase(url, { ...MIGRATIONS, '999-broken': 'drop table nothing_here' })).rejects.toThrow(
    /nothing_here/,
  );
  const { db } = await open(url, released);
  expect(await db.selectFrom('ratings').selectAll().execute()).toEqual([]);
});

test('a database from a newer release is refused, untouched', async () => {
  const { url } = await scratch();
  await (await openDatabase(url, { ...MIGRATIONS, '999-future': '' })).close();
  const bytes = () => (ON_POSTGRES ? undefined : readFileSync(url));
  const before = bytes();
  await expect(openDatabase(url, MIGRATIONS)).rejects.toThrow(/newer release/);
  expect(bytes()).toEqual(before);
});

test('an uploaded graph is read back whole', async () => {
  const services = await open((await scratch()).url);
  const packed = packList(TILE_SETS.en, Buffer.from('abcdefghij')).value;
  await inGuild(services, 'g', async (change) => {
    const about = { tiles: 'en', memberId: await memberIn(change) };
    await useList(change, { ...about, uploadId: await addUpload(change, { ...about, name: 'List' }, packed) });
  });
  const [inUse] = await listChanges(services.db, 'g', 'en');
  expect((await listAfter(services, TILE_SETS.en, inUse)).graph).toEqual(packed.graph);
});

test('a password never appears in a message', () => {
  expect(describeDatabase('postgres://bot:hunter2@db:5432/words?password=hunter2')).toBe('postgres://db:5432/words');
});

describe.skipIf(ON_POSTGRES)('SQLite', () => {
  test('is created with its folder, in WAL mode with full syncs', async () => {
    const { database } = await open(join((await scratch()).folder, 'new', 'bot.db'));
    const pragma = async (name) =>
      Object.values((await database.write('', (db) => sql.raw(`pragma ${name}`).execute(db))).rows[0])[0];
    expect([await pragma('journal_mode'), await pragma('synchronous')]).toEqual(['wal', 2]);
  });

  test('a file that is no database, or a path that cannot be one, is refused untouched', async () => {
    const { url, folder } = await scratch();
    writeFileSync(url, 'my notes '.repeat(100));
    for (const path of [url, join(url, 'below.db'), folder])
      await expect(openDatabase(path, MIGRATIONS)).rejects.toThrow(/cannot be opened.*DATABASE_URL/s);
    expect([readdirSync(folder), readFileSync(url, 'utf8')]).toEqual([['bot.db'], 'my notes '.repeat(100)]);
  });

  test.skipIf(process.getuid?.() === 0)('a read-only file is refused', async () => {
    const { url } = await scratch();
    await (await openDatabase(url, MIGRATIONS)).close();
    chmodSync(url, 0o444);
    await expect(openDatabase(url, MIGRATIONS)).rejects.toThrow(/permission denied/);
  });

  test('backup copies what is committed in a live database, and overwrites nothing', async () => {
    const { url, folder } = await scratch();
    const backUp = (file, source = url) => runProgram(['backup', file], { cwd: folder, env: { DATABASE_URL: source } });
    const services = await open(url);
    await inGuild(services, 'g', (change) => saveSettings(change, { tiles: 'fr' }));
    await inGuild(services, 'g', async (change) => {
      await rule(change, 'UNCOMMITTED');
      expect((await backUp('copy.db')).code).toBe(0);
    });
    expect((await backUp('copy.db')).stderr).toContain('exists already');
    expect((await backUp('other.db', 'missing.db')).stderr).toContain('no SQLite database');
    expect(existsSync(join(folder, 'missing.db'))).toBe(false);
    const copy = await open(join(folder, 'copy.db'));
    expect([(await settingsOf(copy.db, 'g')).tiles, await rulingsIn(copy)]).toEqual(['fr', []]);
  });
});
