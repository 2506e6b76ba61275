// Servers and members, and how Discord describes them to a bot.
import { PermissionsBitField, type PermissionsString, SnowflakeUtil } from 'discord.js';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  readonly roleId: string;
  /** What the bot may do there. By default, what the invite link asks for. */
  readonly appPermissions?: readonly PermissionsString[];
}

/** Someone using Discord, and where. */
export interface Actor extends User {
  /** Null in a DM. */
  readonly guild: Guild | null;
  /** A thread, or a channel other than the server's own. */
  readonly channelId?: string;
  /** The language of their Discord; en-US by default. */
  readonly locale?: string;
  readonly permissions?: readonly PermissionsString[];
  readonly roles?: readonly string[];
  /** They have installed the app for themselves, and the server has not. */
  readonly userInstall?: boolean;
}

const JOINED = '2026-01-01T00:00:00.000Z';

const IN_DMS: readonly PermissionsString[] = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];
const INVITED: readonly PermissionsString[] = [...IN_DMS, 'CreatePublicThreads', 'SendMessagesInThreads'];

export function appPermissionsIn(guild: Guild | null): PermissionsBitField {
  return new PermissionsBitField(guild ? (guild.appPermissions ?? INVITED) : IN_DMS);
}

export function channelOf({ channelId, guild, id }: Actor): string {
  return channelId ?? guild?.channelId ?? id;
}

export function newId(): string {
  return String(SnowflakeUtil.generate());
}

export function newGuild(name: string, id = newId()): Guild {
  return { id, name, channelId: newId(), roleId: newId() };
}

export function userPayload({ id, name, bot }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}

export function memberPayload({ permissions = [], roles = [] }: Pick<Actor, 'permissions' | 'roles'>): object {
  const bits = new PermissionsBitField(['ViewChannel', 'SendMessages', ...permissions]).bitfield;
  return { roles, joined_at: JOINED, flags: 0, permissions: String(bits) };
}

export function channelPayload({ id, channelId }: Guild): object {
  return { id: channelId, guild_id: id, type: 0, name: 'word-games', permissions: '0' };
}

export function rolePayload(id: string, name: string): object {
  return { id, name, permissions: '0', position: 0, flags: 0, colors: { primary_color: 0 } };
}

export function guildPayload(guild: Guild): object {
  const roles = [rolePayload(guild.id, '@everyone'), rolePayload(guild.roleId, 'Judges')];
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at: JOINED,
    features: [],
    roles,
    channels: [channelPayload(guild)],
  };
}
