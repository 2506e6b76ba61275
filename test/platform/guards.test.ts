import { expect, test } from 'vitest';
import { newGuild } from '../../src/simulator/people.ts';
import { DAY, openClub } from '../support/club.ts';
import { invite, mention, play } from '../support/duels.ts';
import { answerOf, buttonId, titleOf } from '../support/reading.ts';

test('the 31st press or form in 10 seconds is slowed down; commands and others are not', async () => {
  const club = await openClub({ slowDown: true });
  const [ann, bob] = [club.member('Ann'), club.member('Bob')];
  const { app } = club.discord;
  const mistake = await club.run('score', { word: 'a1' }, ann);
  const press = (actor) => app.press(actor, mistake, buttonId(mistake, 'Try again'));
  const form = await press(ann);
  const exchanges = await club.settle(
    Promise.all([...Array.from({ length: 29 }, () => press(ann)), app.submit(form, { word: 'a2' })]),
  );
  const slowed = exchanges.map(answerOf).filter((answer) => titleOf(answer) === 'Slow down');
  expect(slowed).toMatchObject([{ onlyFor: ann.id }]);
  expect((await press(bob)).form).toBeDefined();
  expect(titleOf(await club.run('score', { word: 'cat' }, ann))).toBe('CAT: 5 points');
});

test('each opening of a form has its own id, and an older one still works', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const mistake = await club.run('score', { word: 'a1' }, ann);
  const [first, second] = [await club.click(ann, mistake, 'Try again'), await club.click(ann, mistake, 'Try again')];
  expect(first.form.custom_id).not.toBe(second.form.custom_id);
  expect(titleOf(await club.submit(first, { word: 'cat' }))).toBe('CAT: 5 points');
});

test('a refused action writes nothing', async () => {
  const club = await openClub();
  const ann = club.member('Ann');
  const daily = await club.press(ann, await club.run('daily', {}, ann), 'Start');
  const invitation = await invite(club, club.member('Cy'), club.member('Di'));
  await club.run('round', {}, club.member('Eve'));
  const card = await club.run('dispute', { word: 'glomf' }, club.member('Flo'));
  const [stranger, other] = [club.moderator('Stranger'), club.member('Other')];
  const far = club.member('Far', { guild: club.away });
  const closed = club.manager({ guild: { ...club.away, appPermissions: ['ViewChannel'] } });
  for (const actor of [other, far]) await club.run('help', {}, actor);
  const before = await club.dump();

  const refusals = {
    'a duel with no word list': () => club.run('duel', { p1: mention(other), tiles: 'no' }, far),
    'a game with no word list': () => club.run('game new', { opponent: other, tiles: 'no' }, far),
    'a round with no word list': () => club.run('round', { tiles: 'no' }, far),
    'a second round in the channel': () => club.run('round', {}, stranger),
    'accepting for another': () => club.press(stranger, invitation, 'Accept'),
    'a word that is not on the rack': () => play(club, ann, daily, 'zzzzzzz'),
    'withdrawing another’s case': () => club.press(other, card, 'Withdraw'),
    'a ruling by a member': () => club.run('ruling set', { word: 'cat', verdict: 'reject', reason: 'no' }, far),
    'removing no ruling': () => club.run('ruling remove', { word: 'cat' }, stranger),
    'a channel that the bot cannot post in': () => club.run('settings set', { cases: club.away.channelId }, closed),
  };
  for (const [name, act] of Object.entries(refusals)) {
    expect((await act()).onlyFor, name).toBeDefined();
    expect(await club.dump(), name).toBe(before);
  }
});

test('a server that has the commands without the bot keeps its data for as long as it uses them', async () => {
  const club = await openClub();
  const guild = newGuild('Commands only');
  await club.run('ruling set', { word: 'glomf', verdict: 'allow', reason: 'ours' }, club.moderator('Mod', { guild }));
  const wait = (ms) => {
    club.skip(ms);
    return club.bot.cleanUp();
  };
  for (let month = 0; month < 3; month++) {
    await wait(29 * DAY);
    expect(titleOf(await club.run('judge', { words: 'glomf' }, club.member('Ann', { guild })))).toBe('✅ ACCEPTABLE');
  }
  await wait(30 * DAY);
  expect(await club.dump()).not.toContain(guild.id);
});
