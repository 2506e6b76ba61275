// Turns a command as a member fills it in into what Discord sends the bot.
import { createHash } from 'node:crypto';
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { CommandBody, Option } from './limits.ts';
import { mentionedIn, type Upload } from './messages.ts';
import {
  appPermissionsIn,
  channelPayload,
  channelsOf,
  type Guild,
  memberPayload,
  newId,
  rolePayload,
  type User,
  userPayload,
} from './people.ts';

/** A role or a channel is given by its id. */
export type Value = string | number | boolean | User | Upload;
export type Values = Readonly<Record<string, Value | undefined>>;

interface Surroundings {
  readonly guild: Guild | null;
  readonly host: (upload: Upload) => string;
  readonly users: ReadonlyMap<string, User>;
  readonly focused?: string;
}

type Resolved = [id: string, payloads: Record<string, object>];

function resolveUser(user: User): Resolved {
  return [user.id, { users: userPayload(user), members: memberPayload({}) }];
}

function resolveChannel(channelId: string, guild: Guild): Resolved {
  const isKnown = channelsOf(guild).some(({ id }) => id === channelId);
  const app_permissions = isKnown ? String(appPermissionsIn(guild, channelId).bitfield) : '0';
  return [channelId, { channels: { ...channelPayload(guild, channelId), app_permissions } }];
}

/** The same at every registration, as Discord keeps a command's id. */
export function commandIdOf({ type, name }: Pick<CommandBody, 'type' | 'name'>): string {
  return String(10n ** 18n + BigInt(createHash('md5').update(`${type} ${name}`).digest().readUIntBE(0, 6)));
}

function resolve(option: Option, value: Value, { guild, host }: Surroundings): Resolved | undefined {
  if (option.type === OptionType.Role && guild) return [String(value), { roles: rolePayload(guild, String(value)) }];
  if (option.type === OptionType.Channel && guild) return resolveChannel(String(value), guild);
  if (typeof value !== 'object') return undefined;
  if ('id' in value) return resolveUser(value);
  const id = newId();
  return [id, { attachments: { id, filename: value.name, size: value.data.length, url: host(value) } }];
}

function resolveMentions(value: Value, { users }: Surroundings): Resolved[] {
  const ids = typeof value === 'string' ? mentionedIn(value) : [];
  return ids.flatMap((id) => users.get(id) ?? []).map(resolveUser);
}

export function commandData(
  command: CommandBody,
  subcommand: string | undefined,
  values: Values,
  surroundings: Surroundings,
): object {
  const top = command.type === 1 ? (command.options ?? []) : [];
  const declared = subcommand ? top.find(({ name }) => name === subcommand)?.options : top;
  const missing = declared?.find(({ name, required }) => required && values[name] === undefined);
  // Autocomplete is asked for while the command is still being filled in.
  if (missing && !surroundings.focused) throw new Error(`/${command.name} needs its option ${missing.name}`);
  const resolved: Record<string, Record<string, object>> = {};
  const options = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = declared?.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`/${command.name} has no option ${name}`);
    const own = resolve(option, value, surroundings);
    for (const [id, payloads] of own ? [own] : resolveMentions(value, surroundings))
      for (const [kind, payload] of Object.entries(payloads)) resolved[kind] = { ...resolved[kind], [id]: payload };
    return [{ name, type: option.type, value: own?.[0] ?? value, focused: name === surroundings.focused || undefined }];
  });
  const nested = subcommand ? [{ name: subcommand, type: OptionType.Subcommand, options }] : options;
  return { id: commandIdOf(command), name: command.name, type: command.type, options: nested, resolved };
}
