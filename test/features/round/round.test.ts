import { expect, test } from 'vitest';
import { playInRound } from '../../../src/features/round/index.ts';
import { newGuild, newId } from '../../../src/simulator/people.ts';
import { DAY, HOUR, MINUTE } from '../../support/club.ts';
import {
  deleteData,
  exportOf,
  play,
  publicMessages,
  tableOf,
  tryWord,
  watchChannel,
  withPlayers,
} from '../../support/duels.ts';
import { buttonId, labelsOf, rackOf, textOf, titleOf } from '../../support/reading.ts';
import { nonsenseFor, pointsOn, wordsFor } from '../../support/words.ts';

const PAUSE = 20_000;

const find = (club, actor, rack) => club.run('find', { letters: rack.join('') }, actor);

const pointsOf = (message, name) => Number(new RegExp(`${name}: [A-Z]+, (\\d+)`).exec(textOf(message))[1]);

test('a round goes from rack to rack by itself, across restarts, and ends in a podium', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  const first = await club.run('round', { racks: 2, seconds: 30 }, ann);
  const sent = watchChannel(club);
  const one = wordsFor(rackOf(first));
  expect([first.onlyFor, labelsOf(first)]).toEqual([undefined, ['Play word', 'Shuffle', 'Stop']]);
  expect(textOf(first)).toContain(`<t:${club.discord.now() / 1000 + 30}:R>`);
  const [secondForm, lateForm] = [await club.click(ann, first, 'Play word'), await club.click(cy, first, 'Play word')];
  expect((await play(club, bob, first, 'qqqqq')).onlyFor).toBe(bob.id);
  expect((await play(club, ann, first, one.best)).onlyFor).toBe(ann.id);
  await club.submit(secondForm, { word: one.worst });
  await play(club, bob, first, one.nonsense);
  await club.restart();
  await club.wait(30_000 - 1);
  expect(textOf(first)).toMatch(/\b2 have played/);
  expect(textOf(first)).not.toContain(one.best);

  club.skip(1);
  await club.submit(lateForm, { word: one.best });
  await club.wait(0);
  expect(textOf(first)).toMatch(new RegExp(`Ann: ${one.best},.*Bob: ${one.nonsense} ❌.*Par: \\d+`, 's'));
  expect([labelsOf(first), textOf(first).includes('Cy')]).toEqual([['Dispute', 'Stop'], false]);
  await club.restart();
  await club.wait(PAUSE - 1);
  expect(sent()).toEqual([]);
  await club.wait(1);
  const [second, ...more] = sent();
  expect([labelsOf(first), more]).toEqual([['Dispute'], []]);

  const two = wordsFor(rackOf(second));
  for (const player of [ann, cy]) await play(club, player, second, two.best);
  await club.wait(30_000);
  const total = pointsOf(first, 'Ann') + pointsOf(second, 'Ann');
  expect(textOf(second)).toMatch(new RegExp(`Ann: ${total} points.*Cy: ${pointsOf(second, 'Cy')} points.*Bob: 0`, 's'));
  expect(sent()).toMatchObject([
    {
      embeds: [{ title: 'Ann wins!' }],
      attachments: [{ description: expect.stringContaining('Ann wins!') }],
      pinged: [],
    },
  ]);
  expect((await tableOf(club, { of: 'rounds' })).join()).toMatch(new RegExp(`^1. Ann: ${total} .*2. Cy.*3. Bob`));
  await club.wait(HOUR);
  expect(sent()).toEqual([]);
});

test('words that are taken back stay private, and the last one tried is sealed when time runs out', async () => {
  const { club, ann, bob } = await withPlayers();
  const round = await club.run('round', { racks: 1 }, ann);
  const [[first, second], { best }] = [nonsenseFor(rackOf(round)), wordsFor(rackOf(round))];
  const doubt = await tryWord(club, ann, round, first);
  expect([doubt.onlyFor, labelsOf(doubt)]).toEqual([ann.id, ['Try another', 'Play it anyway', 'Shuffle']]);
  await tryWord(club, ann, doubt, best, 'Try another');
  expect(textOf(doubt)).toMatch(
    new RegExp(`^Your word: ${best}\\n.*${pointsOn(rackOf(round), best)} points.*\\n.* = `),
  );
  for (const word of [first, second]) await tryWord(club, bob, round, word);
  await club.wait(5000);
  expect(textOf(round)).toContain('1 has played');
  await club.wait(90_000);
  expect(textOf(round)).toContain(`Bob: ${second} ❌`);
  expect(textOf(round) + (await club.dump())).not.toContain(first);
  const podium = publicMessages(club).at(-1);
  expect(textOf(podium)).toMatch(/🥇 Ann: \d+ points\n2\. Bob: 0 points/);
  expect(JSON.stringify(podium.attachments[0].description)).not.toContain(best);
});

test('a round with one player counts in no table', async () => {
  const { club, ann } = await withPlayers();
  const round = await club.run('round', { racks: 1 }, ann);
  await play(club, ann, round, wordsFor(rackOf(round)).best);
  await club.wait(90_000);
  expect([titleOf(publicMessages(club).at(-1)), await tableOf(club, { of: 'rounds' })]).toEqual(['Ann wins!', []]);
});

test('a short outage gives the rack its time back, and after a long one the round ends on its last revealed rack', async () => {
  const { club, ann, bob } = await withPlayers();
  const first = await club.run('round', {}, ann);
  const { best, worst } = wordsFor(rackOf(first));
  await play(club, ann, first, worst);
  await club.restart(() => club.skip(5 * MINUTE));
  await club.wait(5000);
  expect(textOf(first)).toContain(`<t:${club.discord.now() / 1000 + 85}:R>`);
  expect(titleOf(await find(club, bob, rackOf(first)))).toBe('That rack is in play');
  await play(club, bob, first, best);
  for (const ms of [90_000, PAUSE]) await club.wait(ms);

  const second = publicMessages(club).at(-1);
  const rack = rackOf(second);
  await play(club, ann, second, wordsFor(rack).best);
  await club.restart(() => club.skip(HOUR));
  await club.wait(5000);
  expect([labelsOf(second), textOf(second)]).toEqual([[], expect.stringContaining('doesn’t count')]);
  expect(titleOf(publicMessages(club).at(-1))).toBe('Bob wins!');
  expect((await tableOf(club, { of: 'rounds' }))[1]).toContain(`Ann: ${pointsOf(first, 'Ann')} points`);
  expect(textOf(await find(club, bob, rack))).toContain(wordsFor(rack).best);
});

test('nobody in the server can find the open rack, and nothing else is barred', async () => {
  const { club, ann, bob } = await withPlayers();
  const round = await club.run('round', {}, ann);
  const rack = rackOf(round);
  const { best } = wordsFor(rack);
  for (const letters of [rack, rack.toReversed(), [...rack, 'Z'], [...rack.slice(1), '?']])
    expect(titleOf(await find(club, bob, letters))).toBe('That rack is in play');
  expect(textOf(await find(club, { ...bob, guild: club.away }, rack))).toContain(best);
  expect(textOf(await find(club, bob, [...'QUIZ']))).toContain('QUIZ');
  await club.wait(90_000);
  expect(textOf(await find(club, bob, rack))).toContain(best);
});

test('a channel has one round at a time, which ends when nobody plays a rack', async () => {
  const { club, ann, bob } = await withPlayers();
  const both = await Promise.all([ann, bob].map((actor) => club.run('round', {}, actor)));
  const rounds = both.filter(({ onlyFor }) => !onlyFor);
  expect(rounds.map(titleOf)).toEqual([expect.stringContaining('1 of 5')]);
  expect(rackOf(await club.run('round', {}, { ...bob, channelId: newId() }))).toHaveLength(7);

  const sent = watchChannel(club);
  await club.wait(90_000);
  await club.wait(PAUSE);
  expect([labelsOf(rounds[0]), sent()]).toEqual([[], []]);
  expect(rackOf(await club.run('round', {}, bob))).toHaveLength(7);
});

test('its starter or a moderator can stop it, and the sealed words count', async () => {
  const { club, ann, bob, cy } = await withPlayers();
  for (const [stopper, after] of [
    [ann, 0],
    [club.moderator(), 90_000],
  ]) {
    const round = await club.run('round', {}, ann);
    const sent = watchChannel(club);
    const { best } = wordsFor(rackOf(round));
    for (const player of [bob, cy]) await play(club, player, round, best);
    await club.wait(after);
    await club.press(bob, round, 'Stop');
    const stop = buttonId(round, 'Stop');
    await Promise.all([1, 2].map(() => club.settle(club.discord.app.press(stopper, round, stop))));
    await club.wait(HOUR);
    expect([labelsOf(round), sent().map(titleOf)]).toEqual([['Dispute'], ['Tie!']]);
  }
  expect(await tableOf(club, { of: 'rounds' })).toEqual(Array(2).fill(expect.stringMatching(/^1\. .* 2 played/)));
});

test('a rack that Discord fails to take is sent again, and the round goes on', async () => {
  const { club, ann } = await withPlayers();
  club.expectFaults = true;
  const first = await club.run('round', { seconds: 600 }, ann);
  await play(club, ann, first, wordsFor(rackOf(first)).best);
  await club.wait(15 * MINUTE);
  const sent = watchChannel(club);
  for (let tries = 0; tries < 4; tries++) club.discord.interceptOnce(/POST \/channels/, () => ({ status: 503 }));
  await club.wait(PAUSE);
  expect(sent()).toEqual([]);
  await club.wait(5000);
  expect(sent().map(labelsOf)).toEqual([['Play word', 'Shuffle', 'Stop']]);
});

test('it holds 300 players, with one edit for all their words and a list in pages', async () => {
  const { club, ann } = await withPlayers();
  const round = await club.run('round', { racks: 1 }, ann);
  const { best, worst } = wordsFor(rackOf(round));
  const { id } = await club.db.selectFrom('rounds').select('id').executeTakeFirstOrThrow();
  let edits = 0;
  club.discord.on('request', ({ route }) => route.startsWith('PATCH') && edits++);
  // Most go straight to the feature, which is quicker. The longest names make the longest page.
  for (let count = 0; count < 290; count++) {
    const player = { guildId: club.home.id, userId: newId(), name: `${count}`.padStart(32, '_') };
    await playInRound(club.bot.services, player, { id, number: 1 }, { typed: worst });
  }
  for (let count = 0; count < 10; count++) await play(club, club.member(`Best${count}`), round, best);
  const refusal = await club.press(ann, round, 'Play word');
  expect([refusal.onlyFor, textOf(refusal)]).toEqual([ann.id, expect.stringContaining('300')]);
  await club.wait(5000);
  expect([edits, textOf(round)]).toEqual([1, expect.stringContaining('300')]);

  await club.wait(90_000);
  const [podium, firstPage] = [publicMessages(club).at(-1), textOf(round)];
  for (const list of [round, podium]) {
    const page = await club.press(ann, list, 'Next');
    expect([page.onlyFor, textOf(page).match(/^11\. /gm).length]).toEqual([ann.id, 12]);
  }
  expect(textOf(round)).toBe(firstPage);
});

test('a word that is allowed later turns the podium and the table', async () => {
  const { club, ann, bob } = await withPlayers();
  const round = await club.run('round', { racks: 1 }, ann);
  const { nonsense, worst } = wordsFor(rackOf(round));
  await play(club, ann, round, nonsense);
  await play(club, bob, round, worst);
  await club.wait(90_000);
  const podium = publicMessages(club).at(-1);
  expect(titleOf(podium)).toBe('Bob wins!');
  const card = await club.choose(ann, await club.press(ann, round, 'Dispute'), nonsense);
  await club.fill(club.moderator(), card, 'Allow', { reason: 'fine' });
  expect(titleOf(podium)).toBe('Ann wins!');
  expect((await tableOf(club, { of: 'rounds' }))[0]).toMatch(`1. Ann: ${pointsOf(round, 'Ann')} points · 1 played`);
});

test('a member’s words are in their export, and the round goes on without a starter who deletes their data', async () => {
  const { club, ann, bob } = await withPlayers();
  const round = await club.run('round', { racks: 1 }, ann);
  const { best, worst } = wordsFor(rackOf(round));
  await play(club, ann, round, worst);
  await play(club, bob, round, best);
  expect(await exportOf(club, ann)).toMatchObject({
    roundsStarted: [{ rackCount: 1 }],
    roundWords: [{ word: worst, valid: null }],
  });
  await deleteData(club, ann);
  expect(titleOf(await club.press(ann, round, 'Play word'))).toBe('You’ve already played in this round');
  expect(await club.dump()).not.toContain(ann.id);
  await club.wait(90_000);
  expect(JSON.parse(await club.dump())).toMatchObject({ past_players: [] });
  expect(titleOf(publicMessages(club).at(-1))).toBe('Bob wins!');
  expect(await tableOf(club, { of: 'rounds' })).toEqual([expect.stringContaining('Bob')]);
  expect(await club.dump()).not.toMatch(new RegExp(`"Ann"|${ann.id}`));
});

test('where the bot cannot post, a round and announcements are refused with the cause', async () => {
  const { club, ann } = await withPlayers({
    guilds: [{ ...newGuild('Home'), appPermissions: ['ViewChannel'] }, newGuild('Away')],
  });
  const refusals = [
    await club.run('round', {}, ann),
    await club.run('settings set', { announce: club.home.channelId }, club.manager()),
  ];
  for (const refusal of refusals) expect(textOf(refusal)).toContain('Send Messages');
  await club.wait(DAY);
  expect(publicMessages(club)).toEqual([]);
});

test('a rack whose message was lost track of in a crash is mended by the next press on it', async () => {
  const { club, ann } = await withPlayers();
  club.expectFaults = true;
  const rack = await club.run('round', {}, ann);
  await club.bot.services.database.write('', (db) => db.updateTable('posts').set({ messageId: null }).execute());
  await club.restart(() => club.skip(HOUR));
  expect(labelsOf(rack)).toContain('Play word');
  await club.click(ann, rack, 'Play word');
  expect([textOf(rack), labelsOf(rack)]).toEqual([expect.stringContaining('doesn’t count'), []]);
});
