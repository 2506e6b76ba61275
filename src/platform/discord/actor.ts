// Who is behind an interaction, and what they and the bot may do where it happened.
import {
  type APIGuildMember,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  type GuildMember,
  type PermissionsBitField,
  type User,
} from 'discord.js';
import type { Member } from '../db/members.ts';
import type { Destination } from '../posts/post.ts';
import { localeOf } from '../text/locales.ts';

/** Someone anywhere. The server is null in a DM. */
export interface Caller {
  readonly userId: string;
  readonly guildId: string | null;
}

/** Someone in a server that has added the bot. */
export interface Actor extends Member {
  /** Where the interaction happened. */
  readonly destination: Destination;
  readonly roles: readonly string[];
  readonly managesMessages: boolean;
  readonly managesServer: boolean;
  /** Whether the bot may start a thread here, and post in it. */
  readonly canThread: boolean;
}

/** discord.js hands over the raw member where the server is not in its cache. */
type AnyMember = GuildMember | Pick<APIGuildMember, 'nick'> | null | undefined;

export function nameOf(user: User, member: AnyMember): string {
  return (member && ('nickname' in member ? member.nickname : member.nick)) ?? user.displayName;
}

/** False in a DM, and in a server where only the member has installed the app. */
export function isInServer({ guildId, authorizingIntegrationOwners }: BaseInteraction): boolean {
  return guildId !== null && Boolean(authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]);
}

/** A server that installed the commands alone has no bot in it, whatever the permissions say. */
export function mayPost(
  { guild }: BaseInteraction,
  permissions: Readonly<PermissionsBitField> | null | undefined,
  inThread = false,
): boolean {
  const send = inThread ? 'SendMessagesInThreads' : 'SendMessages';
  return guild !== null && (permissions?.has(['ViewChannel', send, 'EmbedLinks', 'AttachFiles']) ?? false);
}

export function actorOf(interaction: BaseInteraction, receivedAt: number): Actor {
  const { guildId, user, member, memberPermissions, appPermissions, channel, channelId, token, locale } = interaction;
  if (!guildId) throw new Error('A member was asked for outside a server');
  const canPost = mayPost(interaction, appPermissions, channel?.isThread());
  const takesThreads = channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
  return {
    guildId,
    userId: user.id,
    name: nameOf(user, member),
    destination: {
      channelId: channelId ?? '',
      locale: localeOf(locale),
      canPost: canPost ? 1 : 0,
      token,
      tokenAt: receivedAt,
    },
    roles: Array.isArray(member?.roles) ? member.roles : [...(member?.roles.cache.keys() ?? [])],
    // `has` is true for an Administrator too.
    managesMessages: memberPermissions?.has('ManageMessages') ?? false,
    managesServer: memberPermissions?.has('ManageGuild') ?? false,
    canThread: canPost && takesThreads && appPermissions.has(['CreatePublicThreads', 'SendMessagesInThreads']),
  };
}
