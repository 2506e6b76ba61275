// What the simulator tells a bot of a server, and the menus that Discord fills from one.
import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, test } from 'vitest';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { logIn } from './client.ts';

test('discord.js can work out when the bot joined, and where it may post', async () => {
  const { discord, client, clock, post, member } = await logIn();
  clock.time = Date.parse('2027-03-01');
  const rules = { id: newId(), name: 'rules', denied: ['SendMessages'] };
  discord.addBotTo({ ...newGuild('New'), channels: [rules], systemChannelId: rules.id });
  const [guild] = await once(client, Events.GuildCreate);
  const mayPost = guild.channels.cache.map((channel) => channel.permissionsFor(guild.members.me).has('SendMessages'));
  expect([guild.joinedTimestamp, guild.systemChannelId, mayPost]).toEqual([clock.time, rules.id, [false, true]]);
  expect(client.guilds.cache.get(member.guild.id).joinedAt.getFullYear()).toBeLessThan(2026);
  await expect(post({ content: 'x' }, rules.id)).rejects.toMatchObject({ code: 50013 });
});

test('commands come from a private thread, where only their token reaches', async () => {
  const { discord, member, slash, post, client } = await logIn();
  const { id } = discord.channels.openPrivateThread(member.guild);
  const { interaction, answered } = await slash({}, { channelId: id });
  expect([interaction.channel, interaction.appPermissions.has('SendMessagesInThreads')]).toEqual([null, true]);
  await interaction.reply('here');
  const edit = client.rest.patch(`/channels/${id}/messages/${(await answered).original.id}`, {
    body: { content: 'x' },
  });
  await expect(edit).rejects.toMatchObject({ status: 403, code: 50001 });
  await expect(post({ content: 'x' }, id)).rejects.toMatchObject({ status: 403, code: 50001 });
});

test.each([
  [true, true, 1],
  [true, false, 0],
  [false, true, 0],
])('a role that is mentionable (%s) and allowed (%s) is pinged %i times', async (isRoleMentionable, allowed, pings) => {
  const guild = { ...newGuild('Home'), isRoleMentionable };
  const { post, discord } = await logIn(guild);
  const allowed_mentions = { parse: [], roles: allowed ? [guild.roleId] : [] };
  const { id } = await post({ content: `<@&${guild.roleId}>`, allowed_mentions });
  expect(discord.messages.get(id).pinged).toHaveLength(pings);
});
