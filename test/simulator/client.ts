// A bare discord.js client on a simulator, with one command.
import { once } from 'node:events';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { onTestFinished } from 'vitest';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { Simulator } from '../../src/simulator/simulator.ts';

const options = [
  { type: 3, name: 'text', description: 'x', autocomplete: true },
  { type: 7, name: 'place', description: 'x' },
];

export async function logIn(guild = newGuild('Home')) {
  const clock = { time: 0 };
  const discord = await Simulator.start([guild], () => clock.time);
  discord.responseDeadlineMs = 20_000;
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: `${discord.origin}/api` } });
  onTestFinished(() => client.destroy().then(() => discord.close()));
  await Promise.all([client.login(discord.token), once(client, Events.ClientReady)]);
  const register = (command) =>
    client.rest.put(`/applications/${discord.bot.id}/commands`, {
      body: [{ type: 1, name: 'try', description: 'x', ...command }],
    });
  await register({ options });
  const member = { id: newId(), name: 'Someone', guild };

  async function receive(pending) {
    const answered = pending.catch((error) => error);
    const [interaction] = await once(client, Events.InteractionCreate);
    return { interaction, answered };
  }

  return {
    discord,
    client,
    clock,
    member,
    register,
    receive,
    slash: (values = {}, more = {}) => receive(discord.app.slash({ ...member, ...more }, 'try', values)),
    post: (body, channelId = guild.channelId) => client.rest.post(`/channels/${channelId}/messages`, { body }),
    startThread: (id, channelId = guild.channelId) =>
      client.rest.post(`/channels/${channelId}/messages/${id}/threads`, { body: { name: 'A game' } }),
  };
}
