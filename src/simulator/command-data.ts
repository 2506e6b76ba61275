// Turns a command as a member fills it in into what Discord sends the bot.
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandBody, Option } from './limits.ts';
import type { Upload } from './messages.ts';
import { channelPayload, type Guild, memberPayload, newId, rolePayload, type User, userPayload } from './people.ts';

/** A role or a channel is given by its id. */
export type Value = string | number | boolean | User | Upload;
export type Values = Readonly<Record<string, Value | undefined>>;

interface Surroundings {
  readonly guild: Guild | null;
  readonly host: (upload: Upload) => string;
  readonly focused?: string;
}

function resolve(
  option: Option,
  value: Value,
  { guild, host }: Surroundings,
): [id: string, resolved: Record<string, object>] | undefined {
  if (option.type === OptionType.Role) return [String(value), { roles: rolePayload(String(value), 'Judges') }];
  if (option.type === OptionType.Channel && guild)
    return [String(value), { channels: channelPayload({ ...guild, channelId: String(value) }) }];
  if (typeof value !== 'object') return undefined;
  if ('id' in value) return [value.id, { users: userPayload(value), members: memberPayload({}) }];
  const id = newId();
  return [id, { attachments: { id, filename: value.name, size: value.data.length, url: host(value) } }];
}

export function commandData(
  command: CommandBody,
  subcommand: string | undefined,
  values: Values,
  surroundings: Surroundings,
): object {
  const top = command.type === 1 ? (command.options ?? []) : [];
  const declared = subcommand ? top.find(({ name }) => name === subcommand)?.options : top;
  const resolved: Record<string, Record<string, object>> = {};
  const options = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = declared?.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`/${command.name} has no option ${name}`);
    const [id, parts = {}] = resolve(option, value, surroundings) ?? [];
    for (const [kind, payload] of Object.entries(parts))
      resolved[kind] = { ...resolved[kind], [id as string]: payload };
    return [{ name, type: option.type, value: id ?? value, focused: name === surroundings.focused || undefined }];
  });
  const nested = subcommand ? [{ name: subcommand, type: OptionType.Subcommand, options }] : options;
  return { id: newId(), name: command.name, type: command.type, options: nested, resolved };
}
