// What the simulator lets a bot do in channels and threads with its own token.
import { expect, test } from 'vitest';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { logIn } from './client.ts';

async function withThread(guild) {
  const rig = await logIn(guild);
  const { id } = await rig.post({ content: 'start' });
  await rig.startThread(id);
  return { ...rig, thread: rig.discord.threads.get(id) };
}

const allowing = (...appPermissions) => ({ ...newGuild('Home'), appPermissions });

test('an enforced nonce gives back the first message, for a few minutes', async () => {
  const { post, discord, clock } = await logIn();
  const body = { content: 'once', nonce: 'a', enforce_nonce: true };
  const { id } = await post(body);
  expect((await post(body)).id).toBe(id);
  expect(discord.messages.size).toBe(1);
  clock.time += 10 * 60_000;
  await post(body);
  await post({ ...body, enforce_nonce: false });
  expect(discord.messages.size).toBe(3);
  await expect(post({ ...body, nonce: 'x'.repeat(26) })).rejects.toMatchObject({ code: 50035 });
});

test('a reply to a deleted message fails, unless it says not to', async () => {
  const { post, discord } = await logIn();
  const { id: message_id } = await post({ content: 'first' });
  const reply = async (more = {}) =>
    discord.messages.get((await post({ content: 'x', message_reference: { message_id, ...more } })).id);
  expect((await reply()).replyTo).toBe(message_id);
  discord.messages.delete(message_id);
  await expect(reply()).rejects.toMatchObject({ code: 50035 });
  expect((await reply({ fail_if_not_exists: false })).replyTo).toBeUndefined();
});

test('a message has one thread, and a thread has none', async () => {
  const { post, startThread, thread } = await withThread();
  await expect(startThread(thread.id)).rejects.toMatchObject({ code: 160004 });
  const inside = await post({ content: 'x' }, thread.id);
  await expect(startThread(inside.id, thread.id)).rejects.toMatchObject({ code: 50024 });
});

test('archived, locked and deleted threads each refuse in their own way', async () => {
  const { post, client, discord, thread } = await withThread();
  const send = () => post({ content: 'x' }, thread.id);
  const { id } = await send();
  const edit = () => client.rest.patch(`/channels/${thread.id}/messages/${id}`, { body: { content: 'y' } });
  thread.archived = true;
  await expect(edit()).rejects.toMatchObject({ code: 50083 });
  await send();
  expect((await edit()).content).toBe('y');
  discord.messages.delete(id);
  await expect(edit()).rejects.toMatchObject({ code: 10008 });
  thread.locked = true;
  await expect(send()).rejects.toMatchObject({ code: 160005 });
  discord.threads.delete(thread.id);
  await expect(send()).rejects.toMatchObject({ code: 10003 });
});

test('each request needs its permission', async () => {
  const { post, thread } = await withThread(allowing('ViewChannel', 'SendMessages', 'CreatePublicThreads'));
  await expect(post({ content: 'x' }, thread.id)).rejects.toMatchObject({ code: 50013 });
  await expect(post({ embeds: [{ title: 'x' }] })).rejects.toMatchObject({ code: 50013 });
  await expect(post({ content: 'x' }, newId())).rejects.toMatchObject({ code: 50001 });
  await expect(withThread(allowing('ViewChannel', 'SendMessages'))).rejects.toMatchObject({ code: 50013 });
  await expect(withThread(allowing('SendMessages'))).rejects.toMatchObject({ code: 50001 });
});

test('a press in a thread comes from it, and is answered there', async () => {
  const { post, discord, member, receive, thread } = await withThread();
  const source = discord.messages.get((await post({ content: 'x' }, thread.id)).id);
  const { interaction, answered } = await receive(discord.app.press(member, source, 'go'));
  expect(interaction.channel).toMatchObject({ id: thread.id, type: 11, parentId: member.guild.channelId });
  await interaction.reply('here');
  expect((await answered).original.channelId).toBe(thread.id);
});

test('the bot can post in another channel once a member has used it there', async () => {
  const { post, slash } = await logIn();
  const channelId = newId();
  const { interaction } = await slash({}, { channelId });
  await interaction.reply('x');
  expect(interaction.channelId).toBe(channelId);
  expect((await post({ content: 'x' }, channelId)).channel_id).toBe(channelId);
});

test('the global limit holds the bot’s token, and not an interaction’s', async () => {
  const { discord, slash } = await logIn();
  discord.globalLimit = 1;
  const { interaction } = await slash();
  await interaction.reply('a');
  await interaction.followUp('b');
  expect(discord.refusals).toEqual([]);
  const ask = () =>
    fetch(`${discord.origin}/api/v10/gateway/bot`, { headers: { authorization: `Bot ${discord.token}` } });
  const refused = (await Promise.all([ask(), ask()])).filter(({ status }) => status === 429);
  expect(await Promise.all(refused.map((response) => response.json()))).toMatchObject([{ global: true }]);
  expect(discord.refusals).toHaveLength(1);
});

test('a slow answer arrives after its message is shown', async () => {
  const { discord, post } = await logIn();
  discord.latencyMs = 500;
  const first = await Promise.race([
    post({ content: 'x' }).then(() => 'answered'),
    expect
      .poll(() => discord.messages.size, { interval: 20, timeout: 10_000 })
      .toBe(1)
      .then(() => 'shown'),
  ]);
  expect(first).toBe('shown');
});
