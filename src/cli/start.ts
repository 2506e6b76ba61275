import { startBot } from '../bot.ts';
import { parseConfig, readEnvironment } from '../platform/ops/config.ts';
import { createLog } from '../platform/ops/log.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';

/** Runs the bot until a signal ends it, or Discord does. */
export async function start(): Promise<never> {
  const config = parseConfig(readEnvironment());
  const log = createLog(config.logLevel);
  // Node's own report would print the whole error, with any token in it.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nobody waiting'));

  const bot = await startBot(config, log);
  const signalled = new Promise<undefined>((resolve) => {
    // `on`, not `once`: npm passes a signal on, so it may arrive twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
  const failure = await Promise.race([signalled, bot.failed]);
  log.info('Stopping');
  await bot.stop();
  if (failure) throw new OperatorError(failure);
  process.exit(0);
}
