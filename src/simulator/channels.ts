// Channels and threads, and what the bot may do in them with its own token.
import type { PermissionsBitField, PermissionsString } from 'discord.js';
import { checked, MESSAGE, POST, THREAD } from './limits.ts';
import { blankMessage, type Message, type Upload, write } from './messages.ts';
import { appPermissionsIn, channelPayload, channelsOf, type Guild, newId, type User } from './people.ts';
import { Refusal } from './refusal.ts';

export interface Thread {
  /** The id of the message that it starts from. */
  readonly id: string;
  readonly guild: Guild;
  readonly name: string;
  archived: boolean;
  locked: boolean;
  /** A private thread that the bot is not in. It starts from no message. */
  readonly isPrivate?: boolean;
}

type ThreadPayload = { guild_id: string } & Record<string, unknown>;

interface Account {
  readonly bot: User;
  readonly guilds: readonly Guild[];
  readonly messages: Map<string, Message>;
  readonly threads: Map<string, Thread>;
  readonly channelAccess: boolean;
  now(): number;
}

/** The documentation says "the past few minutes". */
const NONCE_LIFE_MS = 2 * 60_000;

function demand(granted: PermissionsBitField, ...needed: (PermissionsString | false)[]): void {
  if (!granted.has(needed.filter((permission) => permission !== false)))
    throw new Refusal(403, 50013, 'Missing Permissions');
}

function demandForContent(granted: PermissionsBitField, body: unknown, uploads: readonly Upload[]): void {
  const { embeds = [] } = checked(MESSAGE, body);
  demand(granted, embeds.length > 0 && 'EmbedLinks', uploads.length > 0 && 'AttachFiles');
}

export class Channels {
  readonly #account: Account;
  /** The server of each further channel that a member has used. */
  readonly #guildIds = new Map<string, string>();
  /** The channel of each thread ever made, so that a deleted one is told from one that the bot cannot see. */
  readonly #parents = new Map<string, string>();
  readonly #nonces = new Map<string, { message: Message; at: number }>();

  constructor(account: Account) {
    this.#account = account;
  }

  /** A member acts in a channel. Returns it as their interaction describes it. */
  enter(guild: Guild, id: string): object {
    const thread = this.#account.threads.get(id);
    if (thread?.locked) throw new Error('The thread is locked');
    if (thread) return this.#threadPayload(thread);
    if (this.#parents.has(id)) throw new Error('The thread was deleted');
    if (!this.#guildIds.has(id)) this.#guildIds.set(id, guild.id);
    return channelPayload(guild, id);
  }

  /** Members can use the bot's commands there, by its id as their `channelId`. The bot is not told of it. */
  openPrivateThread(guild: Guild): Thread {
    const thread = { id: newId(), guild, name: 'private', archived: false, locked: false, isPrivate: true };
    this.#account.threads.set(thread.id, thread);
    this.#parents.set(thread.id, guild.channelId);
    return thread;
  }

  /** What the bot may do in a channel, or in a thread's parent. */
  permissionsIn(guild: Guild | null, channelId: string): PermissionsBitField {
    return appPermissionsIn(guild, this.#parents.get(channelId) ?? channelId);
  }

  /** Shows a new message. One that everyone sees reopens an archived thread. */
  add(message: Message): void {
    const thread = this.#account.threads.get(message.channelId);
    if (thread && !message.onlyFor) thread.archived = false;
    message.sentAt = this.#account.now();
    this.#account.messages.set(message.id, message);
  }

  post(channelId: string, body: unknown, uploads: readonly Upload[]): Message {
    const { guild, thread, granted } = this.#reach(channelId);
    demand(granted, thread ? 'SendMessagesInThreads' : 'SendMessages');
    demandForContent(granted, body, uploads);
    if (thread?.locked) throw new Refusal(403, 160005, 'Thread is locked');
    const { nonce, enforce_nonce, message_reference: reference } = checked(POST, body);
    const at = this.#account.now();
    const earlier = enforce_nonce && nonce !== undefined && this.#nonces.get(nonce);
    if (earlier && at - earlier.at <= NONCE_LIFE_MS) return earlier.message;

    const replyTo = reference && this.#find(channelId, reference.message_id)?.id;
    if (reference?.fail_if_not_exists && !replyTo)
      throw new Refusal(400, 50035, 'Invalid Form Body: message_reference: Unknown message');
    const message = blankMessage({ channelId, author: this.#account.bot, replyTo });
    write(message, body, uploads, guild);
    this.add(message);
    if (nonce !== undefined) this.#nonces.set(nonce, { message, at });
    return message;
  }

  edit(channelId: string, messageId: string, body: unknown, uploads: readonly Upload[]): Message {
    const { thread, granted } = this.#reach(channelId);
    const message = this.#find(channelId, messageId);
    if (!message) throw new Refusal(404, 10008, 'Unknown Message');
    if (thread?.archived) throw new Refusal(400, 50083, 'Thread is archived');
    demandForContent(granted, body, uploads);
    write(message, body, uploads);
    return message;
  }

  startThread(channelId: string, id: string, body: unknown): ThreadPayload {
    const { guild, thread: outer, granted } = this.#reach(channelId);
    const { threads } = this.#account;
    if (outer) throw new Refusal(400, 50024, 'Cannot execute action on this channel type');
    demand(granted, 'CreatePublicThreads');
    if (!this.#find(channelId, id)) throw new Refusal(404, 10008, 'Unknown Message');
    if (threads.has(id)) throw new Refusal(400, 160004, 'A thread has already been created for this message');
    const thread = { id, guild, name: checked(THREAD, body).name, archived: false, locked: false };
    threads.set(id, thread);
    this.#parents.set(id, channelId);
    return this.#threadPayload(thread);
  }

  describe(channelId: string): object {
    const { guild, thread } = this.#reach(channelId);
    return thread ? this.#threadPayload(thread) : channelPayload(guild, channelId);
  }

  deleteMessage(channelId: string, id: string): void {
    this.#reach(channelId);
    if (!this.#find(channelId, id)) throw new Refusal(404, 10008, 'Unknown Message');
    this.#account.messages.delete(id);
  }

  deleteThread(id: string): ThreadPayload {
    const { thread, granted } = this.#reach(id);
    if (!thread) throw new Refusal(403, 50013, 'Missing Permissions');
    demand(granted, 'ManageThreads');
    this.#account.threads.delete(id);
    return this.#threadPayload(thread);
  }

  #reach(channelId: string): { guild: Guild; thread?: Thread; granted: PermissionsBitField } {
    const { guilds, threads, channelAccess } = this.#account;
    const thread = threads.get(channelId);
    if (!thread && this.#parents.has(channelId)) throw new Refusal(404, 10003, 'Unknown Channel');
    const guildId = thread?.guild.id ?? this.#guildIds.get(channelId);
    const guild = guilds.find((known) => known.id === guildId || channelsOf(known).some(({ id }) => id === channelId));
    const granted = this.permissionsIn(guild ?? null, channelId);
    if (!channelAccess || !guild || thread?.isPrivate || !granted.has('ViewChannel'))
      throw new Refusal(403, 50001, 'Missing Access');
    return { guild, thread, granted };
  }

  #find(channelId: string, id: string): Message | undefined {
    const message = this.#account.messages.get(id);
    return message?.channelId === channelId && !message.onlyFor ? message : undefined;
  }

  #threadPayload({ id, guild, name, archived, locked, isPrivate }: Thread): ThreadPayload {
    return {
      id,
      guild_id: guild.id,
      parent_id: this.#parents.get(id) ?? guild.channelId,
      owner_id: this.#account.bot.id,
      type: isPrivate ? 12 : 11,
      name,
      thread_metadata: { archived, locked },
    };
  }
}
