// A simulator and an empty database, for bots that run as processes.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { register } from '../../src/cli/register.ts';
import { parseConfig } from '../../src/platform/ops/config.ts';
import { newGuild, newId } from '../../src/simulator/people.ts';
import { Simulator } from '../../src/simulator/simulator.ts';
import { scratchDatabase } from './databases.ts';
import { launchBot } from './processes.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

export async function openHost(guilds = [newGuild('Home')]) {
  const discord = await Simulator.start(guilds);
  discord.responseDeadlineMs = 20_000;
  const database = await scratchDatabase();
  const env = { ...discord.environment, DATABASE_URL: database.url };
  await register(parseConfig(env), {}, () => {});
  const bots = [];
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.kill()));
    await discord.close();
    await database.remove();
  });
  return {
    discord,
    database,
    env,
    freePort,
    member: (more = {}) => ({ id: newId(), name: 'Someone', guild: guilds[0], ...more }),
    async launch(more = {}) {
      const bot = await launchBot({ env: { ...env, ...more } });
      bots.push(bot);
      return bot;
    },
  };
}
