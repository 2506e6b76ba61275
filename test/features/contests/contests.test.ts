// What holds for duels and games alike, through their buttons.
import { expect, test } from 'vitest';
import { DAY, MINUTE, openClub } from '../../support/club.ts';
import {
  deleteData,
  exportOf,
  invite,
  play,
  playOwn,
  rowsOf,
  startApart,
  startDuel,
  withPlayers,
} from '../../support/duels.ts';
import { publicMessages, startGame } from '../../support/games.ts';
import { answerOf, labelsOf, menusOf, rackOf, serverMenuId, textOf, titleOf } from '../../support/reading.ts';
import { wordsFor } from '../../support/words.ts';

const RACKS = ['ZEBRAST', 'QUIXOTE'];
const tableOf = async (club, of) => rowsOf(await club.run('leaderboard', { of }));

test('a game is rated only if its winner has placed tiles, and a pair has three rated games a day', async () => {
  const { club, ann, bob } = await withPlayers();
  async function finish(isPlayed) {
    const table = await startGame(club, { members: [ann, bob], racks: RACKS });
    const [first, second] = table.seats;
    await (isPlayed ? table.play(first, 'zebra') : table.confirm(first, 'Pass'));
    await table.confirm(second, 'Pass');
    await table.confirm(second, 'Resign');
    return (await table.match()).unrated;
  }
  const unrated = [];
  for (const isPlayed of [false, true, true, true, true]) unrated.push(await finish(isPlayed));
  expect(unrated).toEqual(['not-played', null, null, null, 'pair-limit']);
});

test('whoever has seen a rack is in the duel for good, and is rated with no word played', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await invite(club, ann, bob, { rounds: 1 });
  await club.press(ann, duel, 'Play first');
  expect(labelsOf(duel)).not.toContain('Withdraw');
  expect((await club.press(ann, duel, 'Decline')).onlyFor).toBe(ann.id);
  await club.wait(3 * MINUTE);
  await club.press(bob, duel, 'Accept');
  const own = await club.press(bob, duel, 'Start');
  await play(club, bob, own, wordsFor(rackOf(own)).best);
  expect((await tableOf(club, 'duels')).join()).toMatch(/Bob: 1216.*Ann: 1184/);
});

test('the limit on duels is checked at Play first, and is no way out afterwards', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const [seen, unseen] = [await invite(club, ann, bob), await invite(club, ann, cy)];
  await playOwn(club, ann, seen, 'worst', 'Play first');
  for (let count = 0; count < 10; count++) await invite(club, ann, club.discord.bot, { rounds: 3 });
  await club.wait(3 * MINUTE);
  expect(titleOf(await club.press(ann, unseen, 'Play first'))).toBe('You have 10 duels going');
  expect(labelsOf(unseen)).toContain('Withdraw');
  expect(labelsOf(await club.press(bob, seen, 'Accept'))).toEqual(['Start']);
});

test('a player’s upload is no help in a duel that began before its first deal', async () => {
  const { club, ann, bob } = await withPlayers();
  const duel = await startApart(club, ann, bob);
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const triples = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  await club.wait(MINUTE);
  const manager = { ...ann, permissions: ['ManageGuild', 'ManageMessages'] };
  await club.upload(triples.join('\n'), manager);
  await club.wait(MINUTE);
  const own = await club.press(ann, duel, 'Start');
  const word = rackOf(own)
    .filter((tile) => /[^AEIOUY?]/.test(tile))
    .slice(0, 3)
    .join('');
  expect(textOf(await club.run('judge', { words: word }, bob))).toContain('✅');
  expect(labelsOf(await club.fill(ann, own, 'Play word', { word }))).toContain('Play it anyway');
});

test('export and deletion reach a duel that ended with no result', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const duel = await club.run('duel', { p1: `<@${ann.id}>`, p2: `<@${bob.id}>`, rounds: 1 }, cy);
  await club.press(ann, duel, 'Accept');
  const { word } = await playOwn(club, ann, duel, 'best', 'Play first');
  await club.wait(2 * DAY);
  expect((await exportOf(club, ann)).duels).toMatchObject([{ stage: 'lapsed', words: [{ word }] }]);
  await deleteData(club, ann);
  expect(await club.dump()).not.toMatch(new RegExp(`${ann.id}|\\bAnn\\b`));
});

test('a host who opened the form of a live duel has turned up', async () => {
  const { club, ann, bob } = await withPlayers();
  const { duel, best } = await startDuel(club, ann, bob, { rounds: 1 });
  await club.click(ann, duel, 'Play word');
  await play(club, bob, duel, best);
  await club.wait(3 * MINUTE);
  expect((await tableOf(club, 'duels')).join()).toMatch(/Bob: 1216.*Ann: 1184/);
});

test('Rematch comes back after one is declined', async () => {
  const club = await openClub();
  const table = await startGame(club);
  const [first, second] = table.seats;
  await table.confirm(first, 'Resign');
  const end = table.board;
  const again = await club.press(first, end, 'Rematch');
  expect([again.content, labelsOf(end)]).toEqual([expect.stringContaining('invites you'), ['Review', 'Export']]);
  await club.press(second, again, 'Decline');
  expect(labelsOf(end)).toContain('Rematch');
});

test('/game new with no opponent asks whom, and keeps its options', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const ask = () => club.run('game new', { pace: '1d' }, ann);
  const question = await ask();
  expect([question.onlyFor, labelsOf(question)]).toEqual([ann.id, ['Anyone', 'Practice']]);

  const open = await club.press(ann, question, 'Anyone');
  expect([open.onlyFor, labelsOf(open), labelsOf(question)]).toEqual([undefined, ['Accept', 'Withdraw'], []]);
  expect(textOf(await club.press(cy, open, 'Accept'))).toMatch(/Cy.*a day/s);

  const asked = await ask();
  const picked = await club.settle(club.discord.app.selectMember(ann, asked, serverMenuId(asked, 'members'), bob));
  expect(answerOf(picked).pinged).toEqual([bob.id]);

  await club.press(ann, await ask(), 'Practice');
  for (const _ of ['the thread', 'the computer']) await club.wait(0);
  expect(publicMessages(club).some((message) => labelsOf(message).includes('Hint'))).toBe(true);
});

test('/history tells scores below zero apart, and says who gave up', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS });
  for (let turn = 0; turn < 6; turn++) await table.confirm(table.seats[turn % 2], 'Pass');
  const second = await startGame(club, { members: table.seats });
  await second.confirm(table.seats[0], 'Resign');
  const history = textOf(await club.run('history', {}, table.seats[0]));
  expect(history).toContain('-18 to -23');
  expect(history).toContain(`${table.seats[0].name} resigned`);
});

test('/leaderboard opens on the first table with anyone in it, and has menus for the others', async () => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS });
  const [first, second] = table.seats;
  await table.play(first, 'zebra');
  await table.confirm(second, 'Pass');
  await table.confirm(second, 'Resign');
  const board = await club.run('leaderboard', {}, first);
  expect([titleOf(board), rowsOf(board).length]).toEqual([expect.stringContaining('Games'), 2]);
  const pick = (menu, value) =>
    club.settle(club.discord.app.select(first, board, menusOf(board)[menu].custom_id, [value]));
  await pick(1, 'week');
  expect(titleOf(board)).toMatch(/Games.*this week/);
  await pick(0, 'duels');
  expect([titleOf(board), rowsOf(board)]).toEqual([expect.stringMatching(/Duels.*this week/), []]);
});
