// Reads a line such as "/score word:zebra", and refuses what Discord's own input box would.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Option } from '../simulator/limits.ts';
import { CHANNEL_NAME, type Interaction, ROLE_NAME, type Setting, type Typed } from './protocol.ts';
import { commandIn, nameIn, type SlashCommand, slashCommands } from './slash-commands.ts';

type NameAndValue = readonly [name: string, value: Typed];

/** The values that an option is limited to, each under every name that it may be typed by. */
function namedValues(
  { type, choices }: Option,
  { members, bot, guild }: Setting,
  locale: string,
): NameAndValue[] | undefined {
  if (choices)
    return choices.flatMap((choice) =>
      [String(choice.value), nameIn(locale, choice)].map((name): NameAndValue => [name, choice.value]),
    );
  if (type === OptionType.Boolean) return [true, false].map((value) => [String(value), value]);
  if (type === OptionType.User) return [...members, bot].map(({ name, id }) => [`@${name}`, { userId: id }]);
  if (type === OptionType.Role) return [[`@${ROLE_NAME}`, guild.roleId]];
  if (type === OptionType.Channel) return [[`#${CHANNEL_NAME}`, guild.channelId]];
  return undefined;
}

function numberOf(text: string, { name, type, min_value = -Infinity, max_value = Infinity }: Option): number {
  const value = Number(text);
  if (type === OptionType.Integer && !Number.isSafeInteger(value)) throw new Error(`${name} takes a whole number.`);
  if (!Number.isFinite(value)) throw new Error(`${name} takes a number.`);
  if (value < min_value) throw new Error(`${name} is at least ${min_value}.`);
  if (value > max_value) throw new Error(`${name} is at most ${max_value}.`);
  return value;
}

function typedValue(text: string, option: Option, setting: Setting, locale: string): Typed {
  const { name, type, max_length = 6000 } = option;
  const named = namedValues(option, setting, locale);
  if (named) {
    const plain = (typed: string): string => typed.toLowerCase().replace(/^[@#]/, '');
    const found = named.find(([candidate]) => plain(candidate) === plain(text));
    if (!found) throw new Error(`${name} takes one of: ${[...new Set(named.map(([shown]) => shown))].join(', ')}.`);
    return found[1];
  }
  if (type === OptionType.Attachment) throw new Error(`${name} takes a file, so pick the command from the list.`);
  if (type !== OptionType.String) return numberOf(text, option);
  if ([...text].length > max_length) throw new Error(`${name} takes at most ${max_length} characters.`);
  return text;
}

/** A value runs to the next option's name. Text before any name is the first option's, as in Discord. */
function splitOptions(rest: string, { shownPath, options }: SlashCommand, locale: string): Map<Option, string> {
  const texts = new Map<Option, string>();
  let current: Option | undefined;
  for (const part of rest ? rest.split(/(?<=\s)(?=[^\s:]+:)/) : []) {
    const label = /^([^\s:]+):/.exec(part)?.[1]?.toLowerCase();
    const named = options.find((option) => label === option.name || label === nameIn(locale, option));
    if (label && !named && !current) throw new Error(`/${shownPath} has no option ${label}.`);
    if (named && texts.has(named)) throw new Error(`${label} is given twice.`);
    current = named ?? current ?? options[0];
    if (!current) throw new Error(`/${shownPath} takes no options.`);
    texts.set(current, named ? part.slice(part.indexOf(':') + 1) : (texts.get(current) ?? '') + part);
  }
  return texts;
}

export function readCommand(line: string, setting: Setting, locale: string): Interaction {
  const commands = slashCommands(setting.commands, locale);
  const found = commandIn(line, commands);
  if (!found) {
    const [start = ''] = line.trim().toLowerCase().split(/\s/);
    const near = commands.map(({ shownPath }) => `/${shownPath}`).filter((path) => path.startsWith(start));
    throw new Error(near.length > 0 ? `Choose one of: ${near.join(', ')}.` : `There is no command ${start}.`);
  }
  const { command, rest } = found;
  const texts = splitOptions(rest, command, locale);
  const values: Record<string, Typed> = {};
  for (const option of command.options) {
    const text = texts.get(option)?.trim();
    if (text) values[option.name] = typedValue(text, option, setting, locale);
    else if (option.required) throw new Error(`/${command.shownPath} needs ${nameIn(locale, option)}.`);
  }
  return { kind: 'slash', path: command.path, values };
}
