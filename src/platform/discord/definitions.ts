// Commands as Discord wants them registered.
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  type RESTPostAPIApplicationCommandsJSONBody,
  InteractionContextType as Where,
} from 'discord.js';
import type { Text } from '../text/catalogue.ts';
import { translationsOf } from '../text/locales.ts';
import type { Action, Command } from './command.ts';

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** The description of a command, a subcommand or an option, by the names that lead to it. */
export type Describe = (...path: string[]) => Text;

const SCOPES = {
  anywhere: {
    contexts: [Where.Guild, Where.BotDM, Where.PrivateChannel],
    integration_types: [Install.GuildInstall, Install.UserInstall],
  },
  servers: { contexts: [Where.Guild], integration_types: [Install.GuildInstall] },
};

export function definitionOf(command: Command, describe: Describe): Definition {
  const named = (...path: string[]): object => {
    const text = describe(...path);
    return { name: path.at(-1), description: text('en'), description_localizations: translationsOf(text) };
  };
  const optionsOf = ({ options }: Action, ...path: string[]): object[] =>
    Object.entries(options).map(([name, { definition, choices }]) => ({
      ...named(...path, name),
      ...definition,
      choices: choices?.map(({ value, name }) => ({
        value,
        name: name('en'),
        name_localizations: translationsOf(name),
      })),
    }));

  const { name, scope } = command;
  if ('onMessage' in command) return { name, type: ApplicationCommandType.Message, ...SCOPES[scope] };
  if ('onMember' in command) return { name, type: ApplicationCommandType.User, ...SCOPES[scope] };
  const options =
    'action' in command
      ? optionsOf(command.action, name)
      : Object.entries(command.subcommands).map(([subcommand, action]) => ({
          type: ApplicationCommandOptionType.Subcommand,
          ...named(name, subcommand),
          options: optionsOf(action, name, subcommand),
        }));
  return { type: ApplicationCommandType.ChatInput, ...named(name), options, ...SCOPES[scope] } as Definition;
}
