// Servers and members, and how Discord describes them to a bot.
import { OverwriteType, PermissionsBitField, type PermissionsString, SnowflakeUtil } from 'discord.js';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** What its overwrites take away from the bot. */
  readonly denied?: readonly PermissionsString[];
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  readonly roleId: string;
  /** What the bot may do there. By default, what the invite link asks for. */
  readonly appPermissions?: readonly PermissionsString[];
  /** Further channels, listed above the server's own. */
  readonly channels?: readonly Channel[];
  readonly systemChannelId?: string;
  /** Whether anyone may ping its role. By default they may. */
  readonly isRoleMentionable?: boolean;
  /** When it added the bot. By default, long ago. */
  joinedAt?: number;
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

const LONG_AGO = '2020-01-01T00:00:00.000Z';

const IN_DMS: readonly PermissionsString[] = ['ViewChannel', 'SendMessages', 'EmbedLinks', 'AttachFiles'];
const INVITED: readonly PermissionsString[] = [...IN_DMS, 'CreatePublicThreads', 'SendMessagesInThreads'];

export function channelsOf(guild: Guild): Channel[] {
  return [...(guild.channels ?? []), { id: guild.channelId, name: 'word-games' }];
}

export function appPermissionsIn(guild: Guild | null, channelId?: string): PermissionsBitField {
  const denied = guild?.channels?.find(({ id }) => id === channelId)?.denied ?? [];
  return new PermissionsBitField(guild ? (guild.appPermissions ?? INVITED) : IN_DMS).remove(denied);
}

export function isMentionable(guild: Guild): boolean {
  return guild.isRoleMentionable !== false || appPermissionsIn(guild).has('MentionEveryone');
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
  return { roles, joined_at: LONG_AGO, flags: 0, permissions: String(bits) };
}

export function channelPayload(guild: Guild, id: string): object {
  const channels = channelsOf(guild);
  const position = channels.findIndex((channel) => channel.id === id);
  const { name = 'elsewhere', denied } = channels[position] ?? {};
  const overwrite = {
    id: guild.id,
    type: OverwriteType.Role,
    allow: '0',
    deny: String(PermissionsBitField.resolve(denied ?? [])),
  };
  return {
    id,
    guild_id: guild.id,
    type: 0,
    name,
    position: position < 0 ? channels.length : position,
    permissions: '0',
    permission_overwrites: denied ? [overwrite] : [],
  };
}

/** The role that has the server's id is @everyone, which gives the bot its permissions. */
export function rolePayload(guild: Guild, id: string): object {
  const isEveryone = id === guild.id;
  return {
    id,
    name: isEveryone ? '@everyone' : 'Judges',
    permissions: isEveryone ? String(appPermissionsIn(guild).bitfield) : '0',
    mentionable: !isEveryone && guild.isRoleMentionable !== false,
    position: Number(!isEveryone),
    flags: 0,
    colors: { primary_color: 0 },
  };
}

export function guildPayload(guild: Guild, bot: User): object {
  const joined_at = new Date(guild.joinedAt ?? LONG_AGO).toISOString();
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    joined_at,
    system_channel_id: guild.systemChannelId ?? null,
    system_channel_flags: 0,
    features: [],
    roles: [guild.id, guild.roleId].map((id) => rolePayload(guild, id)),
    members: [{ user: userPayload(bot), roles: [], joined_at, flags: 0 }],
    channels: channelsOf(guild).map(({ id }) => channelPayload(guild, id)),
  };
}
