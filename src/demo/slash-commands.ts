// The registered commands as a member sees them: one entry for each that can be run, in their language.
import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord-api-types/v10';
import type { CommandBody, Described, Option } from '../simulator/limits.ts';

export interface SlashCommand {
  /** As the bot knows it, such as "settings show". */
  readonly path: string;
  readonly shownPath: string;
  readonly description: string;
  readonly options: readonly Option[];
}

export function nameIn(locale: string, { name, name_localizations: others }: Described): string {
  return others?.[locale as keyof typeof others] ?? name;
}

export function descriptionIn(locale: string, { description, description_localizations: others }: Described): string {
  return others?.[locale as keyof typeof others] ?? description ?? '';
}

export function slashCommands(commands: readonly CommandBody[], locale: string): SlashCommand[] {
  const entry = (last: Described & Pick<Option, 'options'>, ...above: Described[]): SlashCommand => ({
    path: [...above, last].map(({ name }) => name).join(' '),
    shownPath: [...above, last].map((part) => nameIn(locale, part)).join(' '),
    description: descriptionIn(locale, last),
    options: last.options ?? [],
  });
  return commands.flatMap((command) => {
    if (command.type !== ApplicationCommandType.ChatInput) return [];
    const subcommands = command.options?.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand) ?? [];
    return subcommands.length > 0 ? subcommands.map((subcommand) => entry(subcommand, command)) : [entry(command)];
  });
}

/** The command that a line starts with, by either of its names, and the rest of the line. */
export function commandIn(
  line: string,
  commands: readonly SlashCommand[],
): { command: SlashCommand; rest: string } | undefined {
  for (const command of commands) {
    const names = `${command.path}|${command.shownPath}`.replaceAll(' ', '\\s+');
    const match = new RegExp(`^\\s*/(?:${names})(?=\\s|$)`, 'iu').exec(line);
    if (match) return { command, rest: line.slice(match[0].length).trim() };
  }
  return undefined;
}
