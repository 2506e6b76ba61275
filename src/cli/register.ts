// Deploys the one list of commands.
import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { definitions } from '../../commands/definitions.ts';
import type { Definition } from '../platform/discord/definitions.ts';
import { registeredCommands } from '../platform/discord/registered-commands.ts';
import type { BotConfig } from '../platform/ops/config.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';
import { explainFailure, inviteLink, isRefusal, readApplication, restFor } from './application.ts';
import { warningsIn } from './checks/finding.ts';
import { checkClientId, checkPortal } from './checks/portal.ts';

type Print = (line: string) => void;

export interface RegisterOptions {
  readonly global?: boolean;
  readonly dryRun?: boolean;
}

const USER_INSTALL_HINT =
  'User installs are off for this app, so the commands work in servers and in DMs with the bot only. To switch them on, tick User Install in the Developer Portal, under Installation › Installation Contexts, and register again.';

/** Contexts and install types belong to global commands alone. */
function forGuild({ contexts: _contexts, integration_types: _types, ...definition }: Definition): Definition {
  return definition;
}

function withoutUserInstall(definition: Definition): Definition {
  const contexts = definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel);
  return { ...definition, contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
}

async function deployGlobally(rest: REST, application: APIApplication, print: Print): Promise<void> {
  const { id, integration_types_config: installs } = application;
  // An app with Activities has an Entry Point command, and Discord refuses a list that leaves it out.
  const entryPoints = (await registeredCommands(rest, id)).filter(
    ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
  );
  const put = (own: readonly Definition[]): Promise<unknown> =>
    rest.put(Routes.applicationCommands(id), { body: [...own, ...entryPoints] });
  // Where the app does not say whether user installs are on, Discord's answer tells.
  if (!installs || ApplicationIntegrationType.UserInstall in installs) {
    try {
      await put(definitions);
      return;
    } catch (error) {
      if (!isRefusal(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
    }
  }
  await put(definitions.map(withoutUserInstall));
  print(USER_INSTALL_HINT);
}

/** False if the bot is not in that server. */
async function deployToServer(rest: REST, id: string, guildId: string, body: readonly Definition[]): Promise<boolean> {
  try {
    await rest.put(Routes.applicationGuildCommands(id, guildId), { body });
    return true;
  } catch (error) {
    if (isRefusal(error, RESTJSONErrorCodes.MissingAccess)) return false;
    throw error;
  }
}

/** Resolves with the application's id. */
async function deploy(config: BotConfig, global: boolean, print: Print): Promise<string> {
  const rest = restFor(config);
  const application = await readApplication(rest);
  const clientId = checkClientId(application, config);
  if (clientId.level === 'failure') throw new OperatorError(clientId.text);
  for (const { level, text } of warningsIn(checkPortal(application)))
    print(`${level === 'failure' ? 'Warning' : 'Note'}: ${text}`);

  const [{ id }, { guildId }] = [application, config];
  if (global) await deployGlobally(rest, application, print);
  // After a global deploy, the server's own copies would show beside the global ones.
  const isInServer = guildId && (await deployToServer(rest, id, guildId, global ? [] : definitions.map(forGuild)));
  if (!global && !isInServer)
    throw new OperatorError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then register again:\n${inviteLink(id)}`,
    );
  return id;
}

export async function register(config: BotConfig, options: RegisterOptions, print: Print): Promise<void> {
  const global = options.global || !config.guildId;
  const summary = `${definitions.length} commands ${global ? 'globally' : `in server ${config.guildId}`}`;
  if (options.dryRun) {
    print(JSON.stringify(global ? definitions : definitions.map(forGuild), null, 2));
    print(`Dry run: would register ${summary}. Nothing was sent.`);
    if (config.clientId) print(`Invite the bot: ${inviteLink(config.clientId)}`);
    return;
  }
  const applicationId = await deploy(config, global, print).catch((error) => {
    throw error instanceof OperatorError ? error : new OperatorError(explainFailure(error));
  });
  print(`Registered ${summary}.`);
  print(`Invite the bot: ${inviteLink(applicationId)}`);
}
