// Puts the parts together. `tripleword start` runs this as a process; the demo and the tests run it in theirs.
import { createHmac, randomInt } from 'node:crypto';
import type { Server } from 'node:http';
import { Client, Events } from 'discord.js';
import { commands } from '../commands/index.ts';
import { features } from './features/index.ts';
import { greetNewServers } from './features/welcome/index.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { openDatabase } from './platform/db/open.ts';
import { Api } from './platform/discord/api.ts';
import { clientOptions, fatalClose, isConnected, restOptions } from './platform/discord/client.ts';
import { commandIdFinder } from './platform/discord/command-links.ts';
import { watchConnection } from './platform/discord/connection.ts';
import { logIn } from './platform/discord/login.ts';
import { reconcileGuilds, watchGuilds } from './platform/discord/presence.ts';
import { createRouter } from './platform/discord/router.ts';
import type { Services } from './platform/feature.ts';
import type { BotConfig } from './platform/ops/config.ts';
import { Jobs } from './platform/ops/jobs.ts';
import type { Log } from './platform/ops/log.ts';
import { serveStatus } from './platform/ops/status-server.ts';
import { within } from './platform/ops/within.ts';
import { Posts } from './platform/posts/posts.ts';
import { forgetOldTokens } from './platform/posts/store.ts';
import { forgetOldOutages } from './platform/schedule/outages.ts';
import { Scheduler } from './platform/schedule/scheduler.ts';
import { countFailing } from './platform/schedule/store.ts';
import { Uptime } from './platform/schedule/uptime.ts';
import { Attachments } from './search/attachments.ts';
import { Engine } from './search/engine.ts';

const SWEEP_MS = 500;
const CLEAN_UP_MS = 10 * 60_000;
/** A shutdown waits this long twice, and briefly for the gateway and the database: within Docker's ten seconds. */
const DRAIN_MS = 3500;
const GOODBYE_MS = 1000;

export interface Bot {
  readonly services: Services;
  readonly client: Client;
  readonly jobs: Jobs;
  /** Resolves with the reason if Discord shuts the bot out. */
  readonly failed: Promise<string>;
  /** Starts on the deadlines and messages that are due. The bot calls this and `cleanUp` by itself. */
  sweep(): Promise<void>;
  cleanUp(): Promise<void>;
  /** Lets replies in flight finish. */
  stop(): Promise<void>;
}

export type World = Pick<Services, 'now' | 'random'>;

const REAL_WORLD: World = { now: Date.now, random: (below) => randomInt(below) };

export async function startBot(config: BotConfig, log: Log, world = REAL_WORLD): Promise<Bot> {
  const database = await openDatabase(config.databaseUrl, MIGRATIONS);
  const db = database.reader;
  const client = new Client(clientOptions(config));
  // Nothing asks for it before the login.
  const applicationId = (): string => (client as Client<true>).application.id;
  const api = new Api(client.rest, restOptions(config.apiUrl), applicationId);
  const services: Services = {
    ...world,
    db,
    database,
    log,
    features,
    attachments: new Attachments(config.apiUrl),
    engine: new Engine(),
    owed: new Set(),
    countedUntil: (guildId) => uptime.countedUntil(guildId),
    keyedHash: (text) => createHmac('sha256', config.token).update(text).digest('hex'),
    openThread: (under, name) => posts.openThread(under, name),
    commandIds: commandIdFinder(client.rest, applicationId),
  };
  const jobs = new Jobs(log);
  // Metrics cost memory and time, so they are kept only where someone can read them.
  const metrics = config.http && new (await import('./platform/ops/metrics.ts')).Metrics(() => countFailing(db));
  const posts: Posts = new Posts(api, services);
  const uptime: Uptime = new Uptime(services);
  const checkConnection = watchConnection(client, uptime, world.now);
  const scheduler = new Scheduler(services, { jobs, posts, metrics, uptime });
  const route = createRouter(commands, { services, api, posts, metrics });
  const failed = fatalClose(client);
  let status: Server | undefined;

  const sweepDeadlines = async (): Promise<void> => {
    jobs.run(checkConnection());
    jobs.run(scheduler.sweep());
  };
  const sweepPosts = async (): Promise<void> => jobs.run(posts.refresh(await posts.claimOverdue()));
  const sweep = (): Promise<void> => sweepDeadlines().then(sweepPosts);

  async function cleanUp(): Promise<void> {
    await reconcileGuilds(client, services);
    await forgetOldTokens(services);
    await forgetOldOutages(services);
    for (const { personalData } of Object.values(features)) await personalData.outsideServers?.expire?.(services);
    // A deletion does this itself, but cannot while a backup is reading.
    await database.dropOldCopies();
  }

  async function stop(): Promise<void> {
    const waitFor = (ms: number, work: Promise<void>, what: string): Promise<void> =>
      within(ms, work).catch(() => log.warn(`${what} did not end in time`));
    jobs.stopRepeating();
    scheduler.stop();
    jobs.run(uptime.saveAll());
    await waitFor(DRAIN_MS, jobs.settled(), 'Some work');
    await waitFor(GOODBYE_MS, client.destroy(), 'The gateway');
    // Once more, for what arrived during the first wait.
    await waitFor(DRAIN_MS, jobs.settled(), 'Some work');
    status?.close().closeAllConnections();
    api.close();
    services.engine.close();
    services.attachments.close();
    await waitFor(GOODBYE_MS, database.close(), 'The database');
  }

  client.on(Events.InteractionCreate, (interaction) => jobs.run(route(interaction)));
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed'));
  watchGuilds(client, services, (job) => jobs.run(job));
  greetNewServers(client, services, { jobs, posts });

  try {
    const checks = {
      gateway: () => isConnected(client),
      deadlines: () => scheduler.isMoving,
      database: async () => void (await db.selectFrom('guilds').select('id').limit(1).execute()),
    };
    status = config.http && metrics && (await serveStatus(config.http, checks, metrics));
    await uptime.load(config.shards?.count ?? 1, config.shards?.ids ?? [0]);
    await logIn(client, config.token, config.shards?.count ?? 1, failed, log);
  } catch (error) {
    await stop();
    throw error;
  }
  // Apart, so that a query for posts that hangs holds up no deadline.
  jobs.repeat(SWEEP_MS, sweepDeadlines);
  jobs.repeat(SWEEP_MS, sweepPosts);
  jobs.repeat(CLEAN_UP_MS, cleanUp);
  log.info({ bot: client.user?.tag, servers: client.guilds.cache.size, shards: config.shards?.ids }, 'Ready');
  return { services, client, jobs, failed, sweep, cleanUp, stop };
}
