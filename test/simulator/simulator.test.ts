// The other tests trust the simulator to refuse what Discord would. These show that it does.
import { once } from 'node:events';
import { Client, Events } from 'discord.js';
import { beforeEach, expect, test } from 'vitest';
import { register } from '../../src/cli/register.ts';
import { clientOptions } from '../../src/platform/discord/client.ts';
import { parseConfig } from '../../src/platform/ops/config.ts';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { Simulator } from '../../src/simulator/simulator.ts';

const guild = newGuild('Home');
let discord: Simulator;
let client: Client;
let time = 0;

beforeEach(async () => {
  discord = await Simulator.start([guild], () => time);
  discord.responseDeadlineMs = 500;
  const config = parseConfig(discord.environment);
  await register(config, {}, () => {});
  client = new Client(clientOptions(config));
  await Promise.all([client.login(config.token), once(client, Events.ClientReady)]);
  return () => client.destroy().then(() => discord.close());
});

async function nextInteraction() {
  const answered = discord.app.slash({ id: newId(), name: 'Someone', guild }, 'help').catch((error) => error);
  const [interaction] = await once(client, Events.InteractionCreate);
  return { interaction, answered };
}

const button = (custom_id) => ({ type: 2, style: 1, label: 'Go', custom_id });

test.each([
  ['a long title', { embeds: [{ title: 'x'.repeat(257) }] }, 50035],
  ['embeds over 6,000 characters', { embeds: Array(2).fill({ description: 'x'.repeat(3001) }) }, 50035],
  ['a long custom id', { components: [{ type: 1, components: [button('x'.repeat(101))] }] }, 50035],
  ['one custom id twice', { components: [{ type: 1, components: [button('a'), button('a')] }] }, 50035],
  ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }, 50035],
  ['an empty message', { content: '' }, 50006],
  ['a large file', { files: [Buffer.alloc(10 * 2 ** 20 + 1)] }, 40005],
])('%s is refused', async (_what, message, code) => {
  discord.responseDeadlineMs = 10_000;
  const { interaction } = await nextInteraction();
  await expect(interaction.reply(message)).rejects.toMatchObject({ code });
  expect(discord.refusals).toHaveLength(1);
});

test('a late first response is refused', async () => {
  const { interaction, answered } = await nextInteraction();
  expect((await answered).message).toMatch(/did not respond/);
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
});

test('a token dies after 15 minutes', async () => {
  discord.responseDeadlineMs = 10_000;
  const { interaction } = await nextInteraction();
  await interaction.deferReply();
  await interaction.editReply('in time');
  time += 15 * 60_000 + 1;
  await expect(interaction.editReply('late')).rejects.toMatchObject({ code: 50027 });
});
