import { expect, test } from 'vitest';
import { newGuild, newId } from '../../../src/simulator/people.ts';
import { DAY, HOUR, openClub } from '../../support/club.ts';
import { labelsOf, rackOf, textOf } from '../../support/reading.ts';

const publicMessages = (club) => [...club.discord.messages.values()].filter(({ onlyFor }) => !onlyFor);
const channel = (denied) => ({ id: newId(), name: 'channel', denied });

async function invite(club, more = {}) {
  const guild = { ...newGuild('New'), ...more };
  club.discord.addBotTo(guild);
  await club.wait(0);
  return { guild, card: publicMessages(club).at(-1) };
}

test('a new server is greeted once, across restarts and a second invitation', async () => {
  const club = await openClub();
  const { guild, card } = await invite(club);
  expect(labelsOf(card)).toEqual(['Play the daily', 'Duel me', 'Post the daily here', 'Send cases here']);
  expect([card.channelId, card.attachments.length]).toEqual([guild.channelId, 1]);
  expect(card.embeds[0].description.split('\n')).toHaveLength(3);
  await club.restart();
  club.discord.removeBotFrom(guild);
  club.discord.addBotTo(guild);
  await club.wait(HOUR);
  expect(publicMessages(club)).toEqual([card]);
});

test('a server that added the bot while it was down is greeted within a day, and an older one is not even stored', async () => {
  const club = await openClub();
  const now = club.discord.now();
  const [recent, old] = [DAY - HOUR, DAY + HOUR].map((ago) => ({ ...newGuild('Away'), joinedAt: now - ago }));
  await club.restart(() => club.discord.guilds.push(recent, old));
  expect(publicMessages(club).map(({ channelId }) => channelId)).toEqual([recent.channelId]);
  expect(await club.db.selectFrom('guilds').select('id').execute()).toEqual([{ id: recent.id }]);
});

test('a welcome that Discord did not take goes out after the restart', async () => {
  const club = await openClub();
  club.expectFaults = true;
  club.discord.interceptOnce(/^POST \/channels/, () => ({ status: 400, body: { code: 0, message: 'Not now' } }));
  expect((await invite(club)).card).toBeUndefined();
  await club.restart();
  await club.wait(HOUR);
  expect(publicMessages(club)).toHaveLength(1);
});

test('it goes to the system channel, else to the first that the bot may post in', async () => {
  const club = await openClub();
  const channels = () => [channel(['SendMessages']), channel(['AttachFiles']), channel(), channel()];
  for (const [system, expected] of [
    [3, 3],
    [0, 2],
    [undefined, 2],
  ]) {
    const listed = channels();
    const { card } = await invite(club, { channels: listed, systemChannelId: listed[system]?.id });
    expect(card.channelId).toBe(listed[expected].id);
  }
  await invite(club, { appPermissions: ['ViewChannel'] });
  expect(publicMessages(club)).toHaveLength(3);
});

test('anyone can play from it, and it stays for the next member', async () => {
  const club = await openClub();
  const { guild, card } = await invite(club);
  const before = structuredClone(card.embeds);
  expect(labelsOf(await club.press(club.member('Amber', { guild }), card, 'Play the daily'))).toContain('Start');
  await club.press(club.member('Blue', { guild }), card, 'Duel me');
  expect(rackOf(publicMessages(club).at(-1))).toHaveLength(7);
  expect(card.embeds).toEqual(before);
});

test('only a manager sets the channels, and the daily follows once', async () => {
  const club = await openClub();
  const { guild, card } = await invite(club);
  const [member, manager] = [club.moderator('Mod', { guild }), club.manager({ guild })];
  const settings = () => club.db.selectFrom('guilds').selectAll().where('id', '=', guild.id).executeTakeFirst();
  for (const label of ['Post the daily here', 'Send cases here'])
    expect(textOf(await club.press(member, card, label))).toContain('Manage Server');
  expect(await settings()).toMatchObject({ announceChannelId: null, casesChannelId: null });

  await club.press(manager, card, 'Post the daily here');
  await club.press(manager, card, 'Post the daily here');
  expect(publicMessages(club)).toHaveLength(2);

  const offer = await club.press(manager, card, 'Send cases here');
  expect(textOf(await club.chooseRole(manager, offer, guild.id))).toContain('smaller role');
  await club.chooseRole(manager, offer, guild.roleId);
  expect(await settings()).toMatchObject({
    announceChannelId: guild.channelId,
    casesChannelId: guild.channelId,
    moderatorRoleId: guild.roleId,
  });
});
