// A compiled bot in a process of its own, on a simulator in this one.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { InteractionResponseType } from 'discord.js';
import { buildSync } from 'esbuild';
import { register } from '../src/cli/register.ts';
import { features } from '../src/features/index.ts';
import { MIGRATIONS } from '../src/migrations/index.ts';
import { inGuild } from '../src/platform/db/guilds.ts';
import { openDatabase } from '../src/platform/db/open.ts';
import type { Db } from '../src/platform/db/schema.ts';
import type { Change, Services } from '../src/platform/feature.ts';
import { parseConfig } from '../src/platform/ops/config.ts';
import { createLog } from '../src/platform/ops/log.ts';
import { Attachments } from '../src/search/attachments.ts';
import { Engine } from '../src/search/engine.ts';
import type { Values } from '../src/simulator/command-data.ts';
import type { Message } from '../src/simulator/messages.ts';
import { type Actor, type Guild, newGuild } from '../src/simulator/people.ts';
import type { RestRequest } from '../src/simulator/rest.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { scratchSqlite } from '../test/support/databases.ts';
import { PROGRAM } from '../test/support/processes.ts';
import { seeded } from '../test/support/random.ts';
import { answerOf, textOf, until } from '../test/support/reading.ts';
import { timed } from './figures.ts';
import { launch } from './launch.ts';
import { Members } from './members.ts';
import type { Reading } from './probe.ts';

export const PATIENCE_MS = 300_000;

export interface Rig {
  readonly discord: Simulator;
  readonly guilds: readonly [Guild, Guild];
  /** Of the first server. */
  readonly members: Members;
  readonly db: Db;
  /** As a new member, whose reply the simulator then forgets: it would otherwise keep every message of a long run. */
  run(path: string, values?: Values, as?: Partial<Actor>): Promise<Message>;
  /** A transaction of this process on the bot's database. */
  change<T>(guild: Guild, work: (change: Change) => Promise<T>): Promise<T>;
  /** Waits until no message is owed. */
  settled(): Promise<void>;
  probe(): Promise<Reading>;
  restart(whileDown?: () => Promise<void>): Promise<void>;
  /** Fails if the bot has logged an error. */
  close(): Promise<void>;
}

/** Measured processes run plain JavaScript: tsx would add to their memory. */
function compiled(name: string): string {
  const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
  const outfile = path(`../node_modules/.cache/bench/${name}.mjs`);
  buildSync({ entryPoints: [path(`${name}.ts`)], outfile, format: 'esm' });
  return outfile;
}

async function servicesOn(url: string): Promise<Services> {
  const database = await openDatabase(url, MIGRATIONS);
  return {
    ...{ database, db: database.reader, now: Date.now, random: seeded(1), features, log: createLog('error') },
    ...{ attachments: new Attachments(undefined), engine: new Engine(), owed: new Set() },
    countedUntil: Date.now,
    keyedHash: (text) => text,
    openThread: async () => 'refused',
    commandIds: async () => new Map(),
  };
}

export async function startRig(kind: 'ours' | 'bare' = 'ours'): Promise<Rig> {
  const guilds = [newGuild('One'), newGuild('Two')] as const;
  const discord = await Simulator.start(guilds);
  // A late response is counted, not refused.
  discord.responseDeadlineMs = PATIENCE_MS;
  const members = new Members(discord, guilds[0]);
  const scratch = scratchSqlite();
  const env = { ...discord.environment, DATABASE_URL: scratch.url };
  await register(parseConfig(env), {}, () => {});
  const services = await servicesOn(scratch.url);
  const program = kind === 'ours' ? [PROGRAM, 'start'] : [compiled('bare-bot')];
  const args = ['--expose-gc', '--max-old-space-size=512', '--import', compiled('probe'), ...program];
  let bot = await launch(args, env);

  async function stop(): Promise<void> {
    const { stdout } = await bot.kill();
    assert.equal(/^.*"level":"error".*$/m.exec(stdout)?.[0], undefined);
  }

  return {
    discord,
    guilds,
    members,
    db: services.db,
    async run(path, values, as) {
      const exchange = await members.answered(discord.app.slash(members.add('Someone', as), path, values));
      const answer = answerOf(exchange);
      discord.messages.delete(answer.id);
      discord.exchanges.delete(exchange.token);
      return answer;
    },
    change: (guild, work) => inGuild(services, guild.id, work),
    async settled() {
      const owed = services.db.selectFrom('posts').select('id').where('retryAt', 'is not', null).limit(1);
      await until('the owed messages', async () => !(await owed.executeTakeFirst()), PATIENCE_MS);
    },
    async probe() {
      const from = bot.output.stdout.length;
      bot.child.stdin.write('\n');
      return JSON.parse(await until('the probe', () => /^probe (.*)\n/m.exec(bot.output.stdout.slice(from))?.[1]));
    },
    async restart(whileDown) {
      await stop();
      await whileDown?.();
      bot = await launch(args, env);
    },
    async close() {
      await stop();
      await discord.close();
      services.engine.close();
      await services.database.close();
      await scratch.remove();
    },
  };
}

/** Asks /score every 100 ms during some work, and returns how long each whole answer took. */
export async function whileScoring<T>(rig: Rig, work: () => Promise<T>): Promise<[result: T, times: number[]]> {
  const score = async (): Promise<number> => {
    const [reply, ms] = await timed(() => rig.run('score', { word: 'zebra' }));
    assert.match(textOf(reply), /16 points/);
    return ms;
  };
  const asked: Promise<number>[] = [];
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  for (; !isDone; await Promise.race([sleep(100), working])) asked.push(score());
  return [await working, await Promise.all(asked)];
}

/** Counts from now on. A response that replaces the pressed message is an edit too. */
export function countEdits({ discord }: Rig): { edits: number; posts: number } {
  const counts = { edits: 0, posts: 0 };
  discord.on('request', ({ route, body }: RestRequest) => {
    const isUpdate = route.endsWith('/callback') && Object(body).type === InteractionResponseType.UpdateMessage;
    // An edit of a deferred private reply is that reply, and not a change to a public message.
    const token = /^PATCH \/webhooks\/\d+\/(\w+)/.exec(route)?.[1] ?? '';
    if (isUpdate || (route.startsWith('PATCH') && !discord.exchanges.get(token)?.original?.onlyFor)) counts.edits++;
    if (route.startsWith('POST /channels')) counts.posts++;
  });
  return counts;
}
