// A compiled bot in a process of its own, on a simulator in this one.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { register } from '../src/cli/register.ts';
import { parseConfig } from '../src/platform/ops/config.ts';
import type { Values } from '../src/simulator/command-data.ts';
import type { Message } from '../src/simulator/messages.ts';
import { type Actor, type Guild, newGuild, newId } from '../src/simulator/people.ts';
import { Simulator } from '../src/simulator/simulator.ts';
import { scratchSqlite } from '../test/support/databases.ts';
import { PROGRAM, runNode, whenReady } from '../test/support/processes.ts';
import { answerOf, until } from '../test/support/reading.ts';
import type { Reading } from './probe.ts';

export interface Rig {
  readonly discord: Simulator;
  readonly guilds: readonly [Guild, Guild];
  readonly databaseUrl: string;
  /** As a new member with every permission, so that no rate limit applies. Waits for a deferred reply. */
  run(path: string, values?: Values, as?: Partial<Actor>): Promise<Message>;
  probe(): Promise<Reading>;
  close(): Promise<void>;
}

/** Measured processes run plain JavaScript: tsx would add to their memory. */
function compiled(name: string): string {
  const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
  const outfile = path(`../node_modules/.cache/bench/${name}.mjs`);
  buildSync({ entryPoints: [path(`${name}.ts`)], outfile, format: 'esm' });
  return outfile;
}

export async function startRig(kind: 'ours' | 'bare' = 'ours'): Promise<Rig> {
  const guilds = [newGuild('One'), newGuild('Two')] as const;
  const discord = await Simulator.start(guilds);
  discord.responseDeadlineMs = 30_000;
  const database = scratchSqlite();
  const env = { ...discord.environment, DATABASE_URL: database.url };
  await register(parseConfig(env), {}, () => {});
  const program = kind === 'ours' ? [PROGRAM, 'start'] : [compiled('bare-bot')];
  const bot = await whenReady(
    runNode(['--expose-gc', '--max-old-space-size=512', '--import', compiled('probe'), ...program], { env }),
  );

  return {
    discord,
    guilds,
    databaseUrl: database.url,
    async run(path, values, as) {
      const exchange = await discord.app.slash(
        { id: newId(), name: 'Someone', guild: guilds[0], permissions: ['Administrator'], ...as },
        path,
        values,
      );
      const answer = answerOf(exchange);
      await until('the deferred reply', () => !answer.loading, 300_000);
      // The simulator would otherwise keep every message of a long run.
      discord.messages.delete(answer.id);
      discord.exchanges.delete(exchange.token);
      return answer;
    },
    async probe() {
      bot.output.stdout = '';
      bot.child.stdin.write('\n');
      return JSON.parse(await until('the probe', () => /^probe (.*)\n/m.exec(bot.output.stdout)?.[1]));
    },
    async close() {
      await bot.kill();
      await discord.close();
      await database.remove();
    },
  };
}
