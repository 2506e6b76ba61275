// Restarts a club's bot with /healthz and /metrics.
import { startBot } from '../../src/bot.ts';
import { parseConfig } from '../../src/platform/ops/config.ts';
import { freePort } from './host.ts';

export async function monitor(club, databaseUrl = club.database.url) {
  const { log, now, random } = club.bot.services;
  const http = { HTTP_HOST: '127.0.0.1', HTTP_PORT: await freePort() };
  await club.bot.stop();
  const config = parseConfig({ ...club.discord.environment, ...http, DATABASE_URL: databaseUrl });
  club.bot = await startBot(config, log, { now, random });
  const get = (path) => fetch(`http://127.0.0.1:${http.HTTP_PORT}${path}`);
  return {
    metrics: async () => (await get('/metrics')).text(),
    async health() {
      const response = await get('/healthz');
      return { status: response.status, ...(await response.json()) };
    },
  };
}
