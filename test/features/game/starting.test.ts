import { expect, test, vi } from 'vitest';
import { newGuild, newId } from '../../../src/simulator/people.ts';
import { DAY, HOUR, MINUTE, openClub } from '../../support/club.ts';
import { boardIn, inviteToGame, isRefusal, publicMessages, startGame, tableOf } from '../../support/games.ts';
import { buttonId, labelsOf, menuOf, textOf, titleOf } from '../../support/reading.ts';

const RACKS = ['ZEBRAST', 'QUIXOTE', 'DOGLINE', 'CHAMPUY'];
const stages = async (club) =>
  (await club.db.selectFrom('contests').select('stage').execute()).map(({ stage }) => stage);
const pingsFor = (club, { id }) => publicMessages(club).filter(({ pinged }) => pinged.includes(id)).length;
const clubWhere = (appPermissions) => openClub({ guilds: [{ ...newGuild('Home'), appPermissions }, newGuild('Away')] });

test('an invitation waits for everyone, and then the game gets a thread', async () => {
  const club = await openClub();
  const [amber, ben, cleo, stranger] = ['Amber', 'Ben', 'Cleo', 'Sam'].map((name) => club.member(name));
  for (const [others, options] of [
    [[amber]],
    [[ben, ben]],
    [[{ ...cleo, bot: true }]],
    [[ben], { level: 'easy' }],
    [[ben], { tiles: 'no' }],
  ])
    expect(isRefusal(await inviteToGame(club, amber, others, options))).toBe(true);
  expect(await stages(club)).toEqual([]);

  const invitation = await inviteToGame(club, amber, [ben, cleo]);
  expect(invitation.pinged).toEqual([ben.id, cleo.id]);
  for (const [who, label] of [
    [stranger, 'Accept'],
    [stranger, 'Decline'],
    [amber, 'Accept'],
    [ben, 'Withdraw'],
  ])
    expect((await club.press(who, invitation, label)).onlyFor).toBe(who.id);
  await club.press(ben, invitation, 'Accept');
  await club.restart();
  expect(await stages(club)).toEqual(['invited']);

  await Promise.all([club.click(cleo, invitation, 'Accept'), club.click(cleo, invitation, 'Accept')]);
  await club.wait(0);
  const { board, seats } = await tableOf(club, [amber, ben, cleo]);
  expect([[...club.discord.threads.keys()], labelsOf(invitation)]).toEqual([[invitation.id], []]);
  expect(board).toMatchObject({ channelId: invitation.id, pinged: [seats[0].id] });
  for (const text of ['Amber: 0', 'Ben: 0', 'Cleo: 0', 'Bag: 79']) expect(textOf(board)).toContain(text);
  expect(labelsOf(board)).toEqual(['Rack', 'Play', 'Exchange', 'Pass', 'Resign']);
});

test('an invitation can be declined or withdrawn, and lapses after 48 hours', async () => {
  const club = await openClub();
  const [amber, ben] = [club.member('Amber'), club.member('Ben')];
  const invitations = [];
  for (let count = 0; count < 3; count++) invitations.push(await inviteToGame(club, amber, [ben]));
  const accept = buttonId(invitations[2], 'Accept');
  await club.press(ben, invitations[0], 'Decline');
  await club.press(amber, invitations[1], 'Withdraw');
  await club.wait(48 * HOUR - 1);
  expect(labelsOf(invitations[2])).toContain('Accept');
  await club.wait(1);
  expect(invitations.flatMap(labelsOf)).toEqual(['Invite again']);
  await club.settle(club.discord.app.press(ben, invitations[2], accept));
  expect((await stages(club)).sort()).toEqual(['declined', 'lapsed', 'withdrawn']);
  expect(menuOf(await club.run('game list', {}, ben))).toBeUndefined();
});

test('it plays in place where it may make no thread, or Discord refuses one', async () => {
  const club = await clubWhere(['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles']);
  expect((await startGame(club)).board.channelId).toBe(club.home.channelId);

  club.discord.interceptOnce(/threads/, () => ({ status: 400, body: { code: 160006, message: 'Too many threads' } }));
  const members = ['Cleo', 'Dev'].map((name) => club.member(name, { guild: club.away }));
  expect((await startGame(club, { members })).board.channelId).toBe(club.away.channelId);
  expect(club.discord.threads.size).toBe(0);
});

test.each([
  ['gets its thread once the invitation is found', {}, 'going', 1],
  ['is called off if the invitation never appeared', { token: 'unanswered' }, 'cancelled', 0],
])('after a crash before the answer was noted, a game %s', async (_, token, stage, threads) => {
  const club = await openClub();
  club.expectFaults = threads === 0;
  club.bot.jobs.stopRepeating();
  await inviteToGame(club, club.member('Amber'), [club.discord.bot]);
  const unnoted = { ...token, messageId: null, delivery: 'answering', retryAt: club.bot.services.now() + 3000 };
  await club.bot.services.database.write(club.home.id, (db) => db.updateTable('posts').set(unnoted).execute());

  await club.wait(0);
  expect([await stages(club), boardIn(club)]).toEqual([['going'], undefined]);
  for (const ms of [3000, 500, 0]) await club.wait(ms);
  expect([await stages(club), club.discord.threads.size]).toEqual([[stage], threads]);
  expect(boardIn(club)?.channelId).toBe([...club.discord.threads.keys()][0]);
});

test('asking for the thread does not make the sweep pass over the invitation that it waits for', async () => {
  const club = await openClub();
  club.bot.jobs.stopRepeating();
  await inviteToGame(club, club.member('Amber'), [club.discord.bot]);
  const { database, openThread, now } = club.bot.services;
  const { write } = database;
  const unnoted = { messageId: null, delivery: 'answering', retryAt: now() + 3000 };
  const [{ id }] = await write('', (db) => db.updateTable('posts').set(unnoted).returning('id').execute());
  // The worst moment to ask is just after the sweep's claim.
  vi.spyOn(database, 'write').mockImplementation((queue, work) =>
    write(queue, work).finally(() => queue === 'posts' && club.bot.jobs.run(openThread({ postId: id }, 'Game'))),
  );

  for (const ms of [3000, 500]) await club.wait(ms);
  expect([await stages(club), club.discord.threads.size]).toEqual([['going'], 1]);
});

test('where it cannot post, turns follow presses, nobody is reminded, and /game show catches up', async () => {
  const club = await clubWhere([]);
  const table = await startGame(club, { racks: RACKS.slice(0, 2), pace: '1d' });
  const [first, second] = table.seats;
  await club.wait(HOUR);
  await table.play(first, 'zebra');
  expect(table.board.pinged).toEqual([second.id]);

  const count = publicMessages(club).length;
  await club.wait(DAY - 1);
  await club.wait(1);
  expect([publicMessages(club).length, await table.events()]).toEqual([count, ['play', 'pass']]);
  const shown = await club.run('game show', {}, first);
  expect([shown, titleOf(shown)]).toEqual([table.board, expect.stringContaining(first.name)]);
  await table.confirm(first, 'Pass');
  expect(table.board.pinged).toEqual([second.id]);
});

test.each([
  ['3d', 3 * DAY, 1],
  ['1d', DAY, 1],
  ['5m', 5 * MINUTE, 0],
])('at pace %s a turn that runs out is a pass, and the second in a row resigns', async (pace, turn, reminders) => {
  const club = await openClub();
  const table = await startGame(club, { racks: RACKS.slice(0, 2), ...(pace !== '3d' && { pace }) });
  const [sleeper, other] = table.seats;
  const pings = pingsFor(club, sleeper);
  for (const ms of [turn - MINUTE, MINUTE - 1]) await club.wait(ms);
  expect([pingsFor(club, sleeper) - pings, await table.events()]).toEqual([reminders, []]);
  await club.wait(1);
  expect([table.board.pinged, await table.events()]).toEqual([[other.id], ['pass']]);

  await table.play(other, 'quote');
  await club.wait(turn);
  expect(await table.events()).toEqual(['pass', 'play', 'resignation']);
  expect([titleOf(table.board), table.board.pinged]).toEqual([`${other.name} wins!`, [other.id]]);
  expect(publicMessages(club).findLast(({ pinged }) => pinged.includes(sleeper.id))).toMatchObject({
    content: expect.stringContaining('ran out of time'),
    components: [],
  });
  expect(await club.db.selectFrom('deadlines').selectAll().execute()).toEqual([]);
});

test('a game outlives its message and its thread', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const table = await startGame(club, { racks: RACKS.slice(0, 2) });
  const [first, second] = table.seats;
  const thread = club.discord.threads.get(table.invitation.id);
  thread.archived = true;
  club.discord.messages.delete(table.board.id);
  expect((await club.run('game show', {}, first)).channelId).toBe(club.home.channelId);
  await table.play(first, 'zebra');
  expect(table.board).toMatchObject({ channelId: thread.id, pinged: [second.id] });

  club.discord.threads.delete(thread.id);
  await club.run('game show', {}, second);
  await table.confirm(second, 'Pass');
  await club.wait(MINUTE);
  expect(table.board).toMatchObject({ channelId: club.home.channelId, pinged: [first.id] });
  expect(textOf(table.invitation)).not.toContain(thread.id);
});

test('a reminder still arrives when the thread is gone', async () => {
  const club = await openClub();
  club.expectFaults = true;
  const table = await startGame(club);
  const pings = pingsFor(club, table.seats[0]);
  club.discord.threads.delete(table.invitation.id);
  await club.wait(2 * DAY);
  await club.wait(MINUTE);
  expect([pingsFor(club, table.seats[0]), table.board.channelId]).toEqual([pings + 1, club.home.channelId]);
});

test('/game list puts the games that wait first, and /game show keeps to its server', async () => {
  const club = await openClub();
  const table = await startGame(club);
  const [first, second] = table.seats;
  club.skip(MINUTE);
  await inviteToGame(club, first, [club.member('Cleo')]);
  const list = await club.run('game list', {}, first);
  expect([list.onlyFor, menuOf(list).options.map(({ value }) => value === table.id)]).toEqual([
    first.id,
    [true, false],
  ]);
  expect(await club.choose(first, list, second.name)).toMatchObject({ id: table.board.id, pinged: [] });

  const watched = await club.run('game show', { game: table.id }, club.member('Sam'));
  expect([Boolean(watched.onlyFor), textOf(watched)]).toEqual([true, expect.stringContaining('Bag: 86')]);
  for (const [game, guild] of [
    [table.id, club.away],
    ['no\0such', club.home],
  ])
    expect(textOf(await club.run('game show', { game }, { ...first, guild }))).not.toContain('Bag:');
});

test('/game show in a game’s thread shows that game, also to a watcher and when it is over', async () => {
  const club = await openClub();
  const table = await startGame(club);
  const inThread = (member) => ({ ...member, channelId: table.invitation.id });
  const [first] = table.seats;
  expect(textOf(await club.run('game show', { text: true }, inThread(club.member('Sam'))))).toContain('Bag: 86');
  await table.confirm(first, 'Resign');
  await inviteToGame(club, { ...first, channelId: newId() }, [club.member('Cleo')]);
  expect(textOf(await club.run('game show', {}, inThread(first)))).toContain('Game over');
});

test('a member has at most 20 games, and one that they resigned is no longer among them', async () => {
  const club = await clubWhere([]);
  const table = await startGame(club, { players: 3 });
  const [amber, ben, cleo] = table.seats;
  const resign = await club.press(amber, table.board, 'Resign');
  const waiting = await inviteToGame(club, cleo, [amber]);
  for (let count = 1; count < 20; count++) await club.press(ben, await inviteToGame(club, amber, [ben]), 'Accept');
  const last = boardIn(club);
  expect(isRefusal(await inviteToGame(club, amber, [cleo]))).toBe(true);
  expect(isRefusal(await inviteToGame(club, cleo, [ben]))).toBe(true);
  expect(isRefusal(await club.press(amber, waiting, 'Accept'))).toBe(true);
  expect(boardIn(club)).toBe(last);

  await club.press(amber, resign, 'Confirm');
  await club.press(amber, waiting, 'Accept');
  expect((await stages(club)).filter((stage) => stage === 'going')).toHaveLength(21);
  const { choices } = await club.discord.app.autocomplete(amber, 'game show', { game: '' }, 'game');
  expect(choices).toHaveLength(20);
});
