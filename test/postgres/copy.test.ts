import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/storage/database.ts';
import { TABLES } from '../../src/storage/schema.ts';
import { openClub } from '../support/club.ts';
import { scratchPostgres, scratchSqlite } from '../support/databases.ts';
import { playDuel } from '../support/duels.ts';
import { runProgram } from '../support/processes.ts';

async function rowsOf(db, table) {
  const rows = await db.selectFrom(table).selectAll().execute();
  return rows.map((row) => JSON.stringify(row)).sort();
}

test('copy-database moves every row, and refuses a target that is in use', async () => {
  const club = await openClub({ database: scratchSqlite() });
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const { duel } = await playDuel(club, ann, bob, ['nonsense', 'best']);
  await club.fill(club.moderator(), await club.press(ann, duel, 'Dispute'), 'Allow', { reason: 'é 😀' });
  await club.press(ann, await club.run('daily', {}, ann), 'Start');
  await club.upload('GLOMF a fog\nWUZZET to hum');
  const crowd = Array.from({ length: 1200 }, (_, index) => ({
    id: `m${index}`,
    guildId: club.home.id,
    userId: `u${index}`,
    name: 'Someone',
  }));
  await club.db.insertInto('members').values(crowd).execute();

  const target = await scratchPostgres();
  onTestFinished(target.remove);
  const copy = () => runProgram(['copy-database', club.database.url, target.url]);
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringContaining('row counts match') });
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('not empty') });

  const db = await openDatabase(target.url);
  onTestFinished(() => db.destroy());
  for (const table of TABLES) {
    const rows = await rowsOf(db, table);
    expect(rows.length, table).toBeGreaterThan(0);
    expect(rows).toEqual(await rowsOf(club.db, table));
  }
});
