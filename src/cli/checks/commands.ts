// Whether Discord offers this release's commands.
import { isDeepStrictEqual } from 'node:util';
import { type APIApplicationCommand, ApplicationCommandType, type REST, RESTJSONErrorCodes } from 'discord.js';
import { definitions } from '../../../commands/definitions.ts';
import { registeredCommands } from '../../platform/discord/registered-commands.ts';
import { isRefusal } from '../application.ts';
import { type Finding, failure, note, passed } from './finding.ts';

/** What a member sees or a handler reads. Discord adds ids and defaults, and leaves out what is empty. */
const COMPARED = [
  'type',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'options',
  'choices',
  'value',
  'required',
  'autocomplete',
  'channel_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
];

function comparable(part: object): object {
  const entries = Object.entries(part).filter(([key, value]) => COMPARED.includes(key) && value && value.length !== 0);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, key === 'options' || key === 'choices' ? value.map(comparable) : value]),
  );
}

/** The names of those that are missing, changed or left over. */
function differingNames(registered: readonly APIApplicationCommand[]): string[] {
  const onlyIn = (some: readonly { name: string }[], others: readonly object[]): string[] =>
    some
      .filter((one) => !others.some((other) => isDeepStrictEqual(comparable(one), comparable(other))))
      .map(({ name }) => name);
  return [...new Set([...onlyIn(definitions, registered), ...onlyIn(registered, definitions)])];
}

async function botCommandsIn(rest: REST, applicationId: string, guildId?: string): Promise<APIApplicationCommand[]> {
  const registered = await registeredCommands(rest, applicationId, guildId).catch((error) => {
    // A server that the bot is not in has none.
    if (isRefusal(error, RESTJSONErrorCodes.MissingAccess)) return [];
    throw error;
  });
  return registered.filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint);
}

function checkScope(registered: readonly APIApplicationCommand[], where: string, remedy: string): Finding {
  const names = differingNames(registered);
  return names.length === 0
    ? passed(`The ${registered.length} commands registered ${where} are this release's.`)
    : failure(`The commands registered ${where} are out of date (${names.join(', ')}). Run ${remedy}.`);
}

export async function checkCommands(rest: REST, applicationId: string, guildId?: string): Promise<Finding[]> {
  const global = await botCommandsIn(rest, applicationId);
  const inServer = guildId ? await botCommandsIn(rest, applicationId, guildId) : [];
  const findings: Finding[] = [];
  if (global.length > 0) findings.push(checkScope(global, 'globally', guildId ? 'register --global' : 'register'));
  if (inServer.length > 0) findings.push(checkScope(inServer, `in server ${guildId}`, 'register'));
  if (findings.length === 2)
    findings.push(note(`Server ${guildId} shows each command twice. Run register --global to clear its copies.`));
  return findings.length > 0 ? findings : [failure('No commands are registered. Run register.')];
}
