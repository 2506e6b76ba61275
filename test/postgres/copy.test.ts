import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { startCup } from '../features/tournament/cup.ts';
import { scratchPostgres, scratchSqlite } from '../support/databases.ts';
import { deleteData, play, playDuel } from '../support/duels.ts';
import { runProgram } from '../support/processes.ts';
import { rackOf } from '../support/reading.ts';
import { wordsFor } from '../support/words.ts';

async function rowsOf(db, table) {
  const rows = await db.selectFrom(table).selectAll().execute();
  return rows.map((row) => JSON.stringify(row)).sort();
}

test('copy-database moves every row, and refuses a target that is in use', async () => {
  const { club } = await startCup(3, { format: 'league', play: 'in-person' }, { database: scratchSqlite() });
  await club.restart(() => club.skip(60_000));
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const mod = club.moderator();
  await playDuel(club, ann, bob, ['nonsense', 'best']);
  const card = await club.run('dispute', { word: 'glomf', reason: `as <@${bob.id}> said` }, ann);
  await club.fill(bob, card, 'Add evidence', { reason: 'I did' });
  await club.fill(mod, card, 'Allow', { reason: 'é 😀' });
  await club.run('dispute', { word: 'glomf', reason: 'it waits for Appeal' }, bob);
  for (const member of [ann, bob]) await club.run('dispute', { word: 'quonk' }, member);
  await club.run('ruling import', { file: { name: 'a.txt', data: Buffer.from('zintle') }, verdict: 'allow' }, mod);
  await club.run('settings mine', { tiles: 'fr' }, mod);
  await club.run('solve', { position: `${Array(15).fill(15).join('/')} AB/` }, bob);
  const game = await club.run('game new', { opponent: bob }, ann);
  await club.press(bob, game, 'Accept');
  const cy = club.member('Cy');
  const round = await club.run('round', {}, cy);
  await play(club, cy, round, wordsFor(rackOf(round)).worst);
  await deleteData(club, cy);
  await club.press(ann, await club.run('daily', {}, ann), 'Start');
  await club.upload('GLOMF a fog\nWUZZET to hum');
  const crowd = Array.from({ length: 1200 }, (_, index) => ({
    id: `m${index}`,
    guildId: club.home.id,
    userId: `u${index}`,
    name: 'Someone',
  }));
  await club.bot.services.database.write('', async (db) => {
    await db.insertInto('welcomes').values({ guildId: club.home.id }).execute();
    await db.insertInto('members').values(crowd).execute();
    const { id: gameId } = await db.selectFrom('games').select('id').executeTakeFirstOrThrow();
    await db.insertInto('gameScores').values({ gameId, memberId: 'm1', points: 300, bingos: 1 }).execute();
    await db
      .insertInto('voids')
      .values({ guildId: club.home.id, number: 1, sourceId: 's', memberId: 'm1', at: 1 })
      .execute();
  });

  const target = await scratchPostgres();
  onTestFinished(target.remove);
  const copy = () => runProgram(['copy-database', club.database.url, target.url]);
  expect(await copy()).toMatchObject({ code: 0, stdout: expect.stringContaining('row counts match') });
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('not empty') });

  const { reader: db, close } = await openDatabase(target.url, MIGRATIONS);
  onTestFinished(close);
  const empty = [];
  for (const { name: table } of await club.db.introspection.getTables()) {
    const rows = await rowsOf(db, table);
    if (rows.length === 0) empty.push(table);
    expect(rows).toEqual(await rowsOf(club.db, table));
  }
  expect(empty).toEqual([]);
});
