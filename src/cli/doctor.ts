// Checks a set-up, one line for each check. Only the trial of a channel changes anything.
import { Api } from '../platform/discord/api.ts';
import { restOptions } from '../platform/discord/client.ts';
import { type BotConfig, type Environment, parseConfig, settingsFaults, settingsHint } from '../platform/ops/config.ts';
import { explainFailure, readApplication, restFor } from './application.ts';
import { tryChannel } from './checks/channel.ts';
import { checkCommands } from './checks/commands.ts';
import { type Finding, failure, lineOf, note, passed } from './checks/finding.ts';
import { checkDatabase, checkWordLists } from './checks/host.ts';
import { checkClientId, checkPortal } from './checks/portal.ts';
import { checkServers, readServers } from './checks/servers.ts';

export interface DoctorOptions {
  readonly channel?: string;
}

type Report = (...findings: Finding[]) => void;

async function checkDiscord(config: BotConfig, { channel }: DoctorOptions, report: Report): Promise<void> {
  const rest = restFor(config);
  const application = await readApplication(rest);
  const { id, name } = application;
  report(passed(`Discord takes the token, for the app ${JSON.stringify(name)}.`));
  report(checkClientId(application, config), ...checkPortal(application));
  report(...(await checkCommands(rest, id, config.guildId)));
  const servers = await readServers(rest);
  report(...checkServers(servers, id));
  if (!channel) return;
  const api = new Api(rest, restOptions(config.apiUrl), () => id);
  await tryChannel(channel, { rest, api, servers, report });
}

/** Resolves with whether nothing failed. */
export async function doctor(
  environment: Environment,
  options: DoctorOptions,
  print: (line: string) => void,
): Promise<boolean> {
  let isHealthy = true;
  const report: Report = (...findings) => {
    for (const finding of findings) print(lineOf(finding));
    isHealthy &&= findings.every(({ level }) => level !== 'failure');
  };

  const faults = settingsFaults(environment);
  if (faults.length > 0)
    report(
      ...faults.map(failure),
      note(`Discord and the database are checked once the settings are right. ${settingsHint()}`),
    );
  else {
    const config = parseConfig(environment);
    await checkDiscord(config, options, report).catch((error) => report(failure(explainFailure(error))));
    report(await checkDatabase(config.databaseUrl));
  }
  report(checkWordLists());
  return isHealthy;
}
