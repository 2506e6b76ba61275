// A command's options: each says how it is registered and how it is read, so a handler's argument types follow.
import {
  ChannelType,
  type CommandInteractionOption,
  type Interaction,
  ApplicationCommandOptionType as Type,
  type User,
} from 'discord.js';
import type { Attachment } from '../../words/upload/download.ts';
import type { Member } from '../db/members.ts';
import type { Text } from '../text/catalogue.ts';
import { mayPost, nameOf } from './actor.ts';

export interface Option<Value> {
  readonly definition: { readonly type: Type; readonly required?: boolean } & Record<string, unknown>;
  readonly choices?: readonly { readonly value: string; readonly name: Text }[];
  read(given: CommandInteractionOption | null, interaction: Interaction): Value;
}

export type Options = Readonly<Record<string, Option<unknown>>>;
export type Values<Of extends Options> = { [Name in keyof Of]: ReturnType<Of[Name]['read']> };

export interface Picked extends Member {
  readonly kind: 'member' | 'this-bot' | 'other-bot';
}

export interface Channel {
  readonly id: string;
  readonly canPost: boolean;
}

function plain<Value>(definition: Option<Value>['definition']): Option<Value | undefined> {
  return { definition, read: (given) => given?.value as Value | undefined };
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...(option as Option<Value>), definition: { ...option.definition, required: true } };
}

export function suggested<Value>(option: Option<Value>): Option<Value> {
  return { ...option, definition: { ...option.definition, autocomplete: true } };
}

export const text = (most: number): Option<string | undefined> => plain({ type: Type.String, max_length: most });
export const flag: Option<boolean | undefined> = plain({ type: Type.Boolean });
export const role: Option<string | undefined> = plain({ type: Type.Role });

export function integer(least: number, most: number): Option<number | undefined> {
  return plain({ type: Type.Integer, min_value: least, max_value: most });
}

export function choice<Value extends string>(
  values: readonly Value[],
  nameFor: (value: Value) => Text = (value) => () => value,
): Option<Value | undefined> {
  return {
    definition: { type: Type.String },
    choices: values.map((value) => ({ value, name: nameFor(value) })),
    read: (given) => values.find((value) => value === given?.value),
  };
}

export const file: Option<Attachment | undefined> = {
  definition: { type: Type.Attachment },
  read: (given) => given?.attachment,
};

export function pickedBy(
  { guildId, client }: Interaction,
  { user, member }: { user: User; member: Parameters<typeof nameOf>[1] },
): Picked {
  const kind = user.id === client.user.id ? 'this-bot' : user.bot ? 'other-bot' : 'member';
  return { kind, guildId: guildId ?? '', userId: user.id, name: nameOf(user, member) };
}

/** A mention in a text option may come without its user. The name is then learned when they act. */
export function mentioned(interaction: Interaction, userId: string): Picked {
  const { client, guildId } = interaction;
  const { users, members } = (interaction.isChatInputCommand() && interaction.options.resolved) || {};
  const user = [interaction.user, client.user, users?.get(userId)].find((known) => known?.id === userId);
  const member = user === interaction.user ? interaction.member : members?.get(userId);
  return user
    ? pickedBy(interaction, { user, member })
    : { kind: 'member', guildId: guildId ?? '', userId, name: null };
}

export const member: Option<Picked | undefined> = {
  definition: { type: Type.User },
  read: (given, interaction) => given?.user && pickedBy(interaction, { user: given.user, member: given.member }),
};

export const channel: Option<Channel | undefined> = {
  definition: { type: Type.Channel, channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement] },
  read(given, interaction) {
    if (!given?.channel) return undefined;
    const permissions = 'appPermissions' in given.channel ? given.channel.appPermissions : null;
    return { id: given.channel.id, canPost: mayPost(interaction, permissions) };
  },
};
