import {
  type APIInteractionDataResolvedGuildMember,
  type APIInteractionGuildMember,
  type BaseInteraction,
  type GuildMember,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Context } from '../../src/discord/command.ts';
import { settingsOf } from '../../src/storage/guilds.ts';
import type { Member } from '../../src/storage/members.ts';
import type { Origin } from '../../src/storage/posts.ts';

/** discord.js hands over the raw member where the server is not in its cache. */
type AnyMember = GuildMember | APIInteractionGuildMember | APIInteractionDataResolvedGuildMember | null | undefined;

export function memberOf({ guildId }: BaseInteraction, user: User, member: AnyMember): Member {
  if (!guildId) throw new Error('A member was asked for outside a server');
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { guildId, userId: user.id, name: nickname ?? user.displayName };
}

export function actorOf(interaction: BaseInteraction): Member {
  return memberOf(interaction, interaction.user, interaction.member);
}

export function originOf(interaction: BaseInteraction): Origin {
  return { guildId: actorOf(interaction).guildId, channelId: interaction.channelId ?? '', token: interaction.token };
}

export async function isModerator(
  { guildId, member, memberPermissions }: BaseInteraction,
  { db }: Context,
): Promise<boolean> {
  // `has` is true for an Administrator too.
  if (memberPermissions?.has(PermissionFlagsBits.ManageMessages)) return true;
  const { moderatorRoleId } = await settingsOf(db, guildId);
  if (!moderatorRoleId || !member) return false;
  return Array.isArray(member.roles) ? member.roles.includes(moderatorRoleId) : member.roles.cache.has(moderatorRoleId);
}
