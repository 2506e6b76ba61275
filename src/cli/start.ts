import type { REST } from 'discord.js';
import { startBot } from '../bot.ts';
import { type BotConfig, parseConfig, readEnvironment } from '../platform/ops/config.ts';
import { createLog, type Log } from '../platform/ops/log.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';
import { readApplication } from './application.ts';
import { checkCommands } from './checks/commands.ts';
import { warningsIn } from './checks/finding.ts';
import { checkClientId, checkPortal } from './checks/portal.ts';

/** A bot that is set up wrongly logs in as usual, and then hears nothing. */
async function warnOfSetUp(rest: REST, config: BotConfig, log: Log): Promise<void> {
  const application = await readApplication(rest);
  const findings = [
    checkClientId(application, config),
    ...checkPortal(application),
    ...(await checkCommands(rest, application.id, config.guildId)),
  ];
  for (const { level, text } of warningsIn(findings)) log[level === 'failure' ? 'warn' : 'info'](text);
}

/** Runs the bot until a signal ends it, or Discord does. */
export async function start(): Promise<never> {
  const config = parseConfig(readEnvironment());
  const log = createLog(config.logLevel);
  // Node's own report would print the whole error, with any token in it.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was rejected with nobody waiting'));

  const bot = await startBot(config, log);
  warnOfSetUp(bot.client.rest, config, log).catch((err) => log.warn({ err }, 'The set-up could not be checked'));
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
