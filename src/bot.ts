// Puts the parts together. `main.ts` runs this as a process; the demo and the tests run it in theirs.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import { Client, DiscordjsErrorCodes, Events } from 'discord.js';
import { commands } from '../commands/index.ts';
import type { Services } from './actions/services.ts';
import { BAD_TOKEN, clientOptions, fatalClose, isConnected } from './discord/client.ts';
import type { Context } from './discord/command.ts';
import { Posts } from './discord/posts.ts';
import { watchGuilds } from './discord/presence.ts';
import { createRouter } from './discord/router.ts';
import { cleanUp, fireDeadlines } from './discord/sweep.ts';
import type { BotConfig } from './platform/ops/config.ts';
import { Jobs } from './platform/ops/jobs.ts';
import type { Log } from './platform/ops/log.ts';
import { Metrics } from './platform/ops/metrics.ts';
import { messageOf, OperatorError } from './platform/ops/operator-error.ts';
import { serveStatus } from './platform/ops/status-server.ts';
import { within } from './platform/ops/within.ts';
import { openDatabase, pingDatabase } from './storage/database.ts';
import { GraphCache } from './storage/word-lists.ts';

const SWEEP_MS = 1000;
const CLEAN_UP_MS = 10 * 60_000;
/** A shutdown waits this long twice, and for the gateway once: under the ten seconds that Docker allows. */
const DRAIN_MS = 4000;
const GOODBYE_MS = 1000;

export interface Bot {
  readonly context: Context;
  readonly client: Client;
  readonly jobs: Jobs;
  /** Resolves with the reason if Discord shuts the bot out. */
  readonly failed: Promise<string>;
  /** Lets replies in flight finish. */
  stop(): Promise<void>;
}

export type World = Pick<Services, 'now' | 'random'>;

const REAL_WORLD: World = { now: Date.now, random: (below) => randomInt(below) };

async function logIn(client: Client, token: string, failed: Promise<string>): Promise<void> {
  const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]).then(
    () => undefined,
    (error) =>
      error.code === DiscordjsErrorCodes.TokenInvalid ? BAD_TOKEN : `Cannot log in to Discord: ${messageOf(error)}`,
  );
  const reason = await Promise.race([failed, ready]);
  if (reason) throw new OperatorError(reason);
}

export async function startBot(config: BotConfig, log: Log, world = REAL_WORLD): Promise<Bot> {
  const db = await openDatabase(config.databaseUrl);
  const client = new Client(clientOptions(config));
  const services: Services = { db, graphs: new GraphCache(), ...world };
  const context: Context = { ...services, log, apiUrl: config.apiUrl, posts: new Posts(client, services, log) };
  const jobs = new Jobs(log);
  const metrics = new Metrics();
  const route = createRouter(commands, context, metrics);
  const failed = fatalClose(client);
  let status: Server | undefined;

  async function stop(): Promise<void> {
    const drain = (): Promise<void> =>
      within(DRAIN_MS, jobs.settled()).catch(() => log.warn('Some work has not finished'));
    jobs.stopRepeating();
    await drain();
    await within(GOODBYE_MS, client.destroy()).catch(() => log.warn('The gateway did not close in time'));
    // Once more, for what arrived during the first wait.
    await drain();
    status?.close().closeAllConnections();
    await db.destroy();
  }

  client.on(Events.InteractionCreate, (interaction) => jobs.run(route(interaction)));
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed'));
  watchGuilds(client, services, (job) => jobs.run(job));

  try {
    status =
      config.http &&
      (await serveStatus(
        config.http,
        { gateway: () => isConnected(client), database: () => pingDatabase(db) },
        metrics,
      ));
    await logIn(client, config.token, failed);
  } catch (error) {
    await stop();
    throw error;
  }
  // Edits run apart from the sweep, so that a slow one holds up no deadline.
  jobs.repeat(SWEEP_MS, async () => jobs.run(context.posts.refresh(...(await fireDeadlines(context)))));
  jobs.repeat(CLEAN_UP_MS, () => cleanUp(client, context));
  log.info({ bot: client.user?.tag, servers: client.guilds.cache.size, shards: config.shards?.ids }, 'Ready');
  return { context, client, jobs, failed, stop };
}
