import { type Running, runNode } from '../test/support/processes.ts';
import { until } from '../test/support/reading.ts';

/** On a crowded machine a start has taken over 20 seconds. */
const SLOWEST_START_MS = 300_000;

export async function launch(args: readonly string[], env: Record<string, string>): Promise<Running> {
  const bot = runNode(args, { env });
  const isReady = (): boolean => {
    if (bot.child.exitCode !== null) throw new Error(`The bot ended: ${bot.output.stderr}`);
    return bot.output.stdout.includes('"Ready"');
  };
  await until('the bot to be ready', isReady, SLOWEST_START_MS);
  return bot;
}
