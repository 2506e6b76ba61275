// Deploys the one list of commands.
import {
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  OAuth2Routes,
  PermissionsBitField,
  REST,
  type RESTGetCurrentApplicationResult,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { commands } from '../../commands/index.ts';
import { describe } from '../../commands/shared/descriptions.ts';
import { BAD_TOKEN, restOptions } from '../platform/discord/client.ts';
import { type Definition, definitionOf } from '../platform/discord/definitions.ts';
import type { BotConfig } from '../platform/ops/config.ts';
import { messageOf, OperatorError } from '../platform/ops/operator-error.ts';

type Target = Pick<BotConfig, 'token' | 'clientId' | 'guildId' | 'apiUrl'>;
type Print = (line: string) => void;

export interface RegisterOptions {
  readonly global?: boolean;
  readonly dryRun?: boolean;
}

const USER_INSTALL_HINT =
  'User installs are off for this app, so the commands work in servers and in DMs with the bot only. To switch them on, tick User Install in the Developer Portal, under Installation › Installation Contexts, and register again.';

export function inviteLink(clientId: string): string {
  const permissions = new PermissionsBitField([
    'ViewChannel',
    'SendMessages',
    'EmbedLinks',
    'AttachFiles',
    'CreatePublicThreads',
    'SendMessagesInThreads',
  ]).bitfield;
  return `${OAuth2Routes.authorizationURL}?client_id=${clientId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Contexts and install types belong to global commands alone. */
function forGuild({ contexts: _contexts, integration_types: _types, ...definition }: Definition): Definition {
  return definition;
}

function withoutUserInstall(definition: Definition): Definition {
  const contexts = definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel);
  return { ...definition, contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
}

function isRefusal(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

async function deployGlobally(
  rest: REST,
  clientId: string,
  definitions: readonly Definition[],
  print: Print,
): Promise<void> {
  const put = (body: readonly Definition[]): Promise<unknown> =>
    rest.put(Routes.applicationCommands(clientId), { body });
  const { integration_types_config: installs } = (await rest.get(
    Routes.currentApplication(),
  )) as RESTGetCurrentApplicationResult;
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

async function deploy(
  { token, clientId, guildId, apiUrl }: Target,
  global: boolean,
  definitions: readonly Definition[],
  print: Print,
): Promise<void> {
  const rest = new REST(restOptions(apiUrl)).setToken(token);
  if (global) await deployGlobally(rest, clientId, definitions, print);
  if (!guildId) return;
  // After a global deploy, the server's own copies would show beside the global ones.
  await rest
    .put(Routes.applicationGuildCommands(clientId, guildId), { body: global ? [] : definitions.map(forGuild) })
    .catch((error) => {
      // A server that the bot is not in has no copies to clear.
      if (!global || !isRefusal(error, RESTJSONErrorCodes.MissingAccess)) throw error;
    });
}

function explain(error: unknown, { clientId }: Target, global: boolean): string {
  if (!(error instanceof DiscordAPIError)) return `Cannot reach Discord: ${messageOf(error)}`;
  if (error.status === 401) return BAD_TOKEN;
  if (error.status !== 403 && error.status !== 404) return `Discord refused the commands: ${error.message}`;
  const sameApp = `Discord refused access (${error.message}). Check that DISCORD_CLIENT_ID and DISCORD_TOKEN are from the same app.`;
  return global
    ? sameApp
    : `${sameApp}\nThe bot must also be in the server that DISCORD_GUILD_ID names. Invite it, then register again:\n${inviteLink(clientId)}`;
}

export async function register(target: Target, options: RegisterOptions, print: Print): Promise<void> {
  const definitions = commands.map((command) => definitionOf(command, describe));
  const global = options.global || !target.guildId;
  const summary = `${definitions.length} commands ${global ? 'globally' : `in server ${target.guildId}`}`;
  if (options.dryRun) {
    print(JSON.stringify(global ? definitions : definitions.map(forGuild), null, 2));
    print(`Dry run: would register ${summary}. Nothing was sent.`);
  } else {
    await deploy(target, global, definitions, print).catch((error) => {
      throw new OperatorError(explain(error, target, global));
    });
    print(`Registered ${summary}.`);
  }
  print(`Invite the bot: ${inviteLink(target.clientId)}`);
}
