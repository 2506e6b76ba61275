import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../support/club.ts';
import { deleteData, invite, playDuel, rowsOf, tableOf, withPlayers } from '../../support/duels.ts';
import { textOf } from '../../support/reading.ts';

const placesOf = (rows) => rows.map((row) => row.split(':')[0]);

test('periods follow the server’s time zone, with weeks from Monday, and rank duels by wins', async () => {
  // In Chicago it is Sunday, 28 February, 23:00.
  const { club, ann, bob, cy } = await withPlayers({ at: '2027-03-01T05:00:00Z' });
  await club.run('settings set', { timezone: 'America/Chicago' }, club.manager());
  const places = async (period) => placesOf(await tableOf(club, { period }));
  await playDuel(club, ann, bob);
  expect([await places('week'), await places('last-month')]).toEqual([['1. Ann', '2. Bob'], []]);

  await club.wait(HOUR);
  expect([await places('week'), await places('month')]).toEqual([[], []]);
  expect(await places('last-month')).toEqual(['1. Ann', '2. Bob']);
  await playDuel(club, cy, ann);
  for (const [winner, loser] of [
    [bob, ann],
    [bob, ann],
    [ann, bob],
  ])
    await playDuel(club, winner, loser);
  expect((await places('all'))[0]).toBe('1. Cy');
  await club.wait(7 * DAY - 1);
  for (const period of ['week', 'month']) expect((await places(period)).sort()).toEqual(['1. Bob', '2. Ann', '2. Cy']);
  await club.wait(1);
  expect([await places('week'), (await places('month'))[0]]).toEqual([[], '1. Bob']);
});

test('a table has pages, shared places, the viewer’s place, names that follow renames and stay text, and an export', async () => {
  const { club, ann } = await withPlayers();
  const [top, last] = [club.member('Top'), club.member('Last')];
  for (let pair = 0; pair < 5; pair++) await playDuel(club, club.member(`_w${pair}_`), club.member(`l${pair}`));
  for (const _ of [1, 2]) await playDuel(club, top, last);
  const renamed = { ...last, name: '=SUM(A1,"x")' };
  const table = await club.run('leaderboard', {}, renamed);
  expect(table.embeds[0].description).toContain('\\_w0\\_');
  expect(rowsOf(table).map((row) => Number.parseInt(row, 10))).toEqual([1, 2, 2, 2, 2, 2, 7, 7, 7, 7, 12]);
  expect(placesOf(rowsOf(await club.press(ann, table, 'Next')))).toEqual([
    expect.stringMatching(/^7\. l\d/),
    `12. ${renamed.name}`,
  ]);

  const { onlyFor, attachments } = await club.press(ann, table, 'Export');
  const csv = String(attachments[0].data).trim().split(/\r?\n/);
  expect([onlyFor, csv.length, csv[0], csv[1], csv[12]]).toEqual([
    ann.id,
    13,
    'place,name,rating,played,wins,losses,ties',
    '1,Top,1231,2,2,0,0',
    `12,"'=SUM(A1,""x"")",1169,2,0,2,0`,
  ]);

  await deleteData(club, top);
  expect((await tableOf(club)).map((row) => Number.parseInt(row, 10))).toEqual([1, 1, 1, 1, 1, 6, 6, 6, 6, 6]);
});

test('a history is newest first, in pages, and one’s own begins with what waits for a move', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const waiting = await invite(club, cy, ann);
  const played = [];
  for (const [opponent, kinds] of [
    [bob, ['best', 'worst']],
    [bob, ['best', 'worst']],
    [cy, ['worst', 'best']],
    [bob, ['worst', 'best']],
    [bob, ['best', 'best']],
  ]) {
    club.skip(MINUTE);
    played.unshift(await playDuel(club, ann, opponent, kinds));
  }
  const linksOf = (page) => page.embeds[0].fields.map(({ value }) => /(\d+)\)/.exec(value)[1]);
  const newestFirst = played.map(({ duel }) => duel.id);

  const own = await club.run('history', {}, ann);
  expect(linksOf(own)).toEqual([waiting.id, ...newestFirst.slice(0, 4)]);
  expect(textOf(own)).toContain(`Ann: ${played[1].worst} `);
  expect(textOf(own)).toContain(`Bob: ${played[1].best} `);
  expect(linksOf(await club.press(ann, own, 'Next'))).toEqual(newestFirst.slice(4));

  const anns = await club.run('history', { member: ann }, bob);
  expect(linksOf(anns)).toEqual(newestFirst);
  expect(textOf(anns)).toMatch(/Bob.*2 wins, 1 loss, 1 tie/);
  expect((await club.run('history', {}, { ...ann, guild: club.away })).embeds[0].fields ?? []).toEqual([]);
});

test('look-ups, stats, tables and history can be private, and anyone can see the settings', async () => {
  const { club, ann } = await withPlayers();
  const commands = { judge: { words: 'qi' }, define: { word: 'qi' }, stats: {}, leaderboard: {}, history: {} };
  for (const [name, values] of Object.entries(commands)) {
    const [open, own] = [await club.run(name, values, ann), await club.run(name, { ...values, private: true }, ann)];
    expect([open.onlyFor, own.onlyFor, textOf(own)]).toEqual([undefined, ann.id, textOf(open)]);
  }
  expect(textOf(await club.run('settings show', {}, ann))).toContain('UTC');
});
