// Channels and threads, and what the bot may do in them with its own token.
import type { PermissionsString } from 'discord.js';
import { checked, MESSAGE, POST, THREAD } from './limits.ts';
import { blankMessage, type Message, type Upload, write } from './messages.ts';
import { appPermissionsIn, channelPayload, type Guild, type User } from './people.ts';
import { Refusal } from './refusal.ts';

export interface Thread {
  /** The id of the message that it starts from. */
  readonly id: string;
  readonly guild: Guild;
  readonly name: string;
  archived: boolean;
  locked: boolean;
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

function demand(guild: Guild, ...needed: (PermissionsString | false)[]): void {
  if (!appPermissionsIn(guild).has(needed.filter((permission) => permission !== false)))
    throw new Refusal(403, 50013, 'Missing Permissions');
}

function demandForContent(guild: Guild, body: unknown, uploads: readonly Upload[]): void {
  const { embeds = [] } = checked(MESSAGE, body);
  demand(guild, embeds.length > 0 && 'EmbedLinks', uploads.length > 0 && 'AttachFiles');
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
    return channelPayload({ ...guild, channelId: id });
  }

  /** Shows a new message. One that everyone sees reopens an archived thread. */
  add(message: Message): void {
    const thread = this.#account.threads.get(message.channelId);
    if (thread && !message.onlyFor) thread.archived = false;
    this.#account.messages.set(message.id, message);
  }

  post(channelId: string, body: unknown, uploads: readonly Upload[]): Message {
    const { guild, thread } = this.#reach(channelId);
    demand(guild, thread ? 'SendMessagesInThreads' : 'SendMessages');
    demandForContent(guild, body, uploads);
    if (thread?.locked) throw new Refusal(403, 160005, 'Thread is locked');
    const { nonce, enforce_nonce, message_reference: reference } = checked(POST, body);
    const at = this.#account.now();
    const earlier = enforce_nonce && nonce !== undefined && this.#nonces.get(nonce);
    if (earlier && at - earlier.at <= NONCE_LIFE_MS) return earlier.message;

    const replyTo = reference && this.#find(channelId, reference.message_id)?.id;
    if (reference?.fail_if_not_exists && !replyTo)
      throw new Refusal(400, 50035, 'Invalid Form Body: message_reference: Unknown message');
    const message = blankMessage({ channelId, author: this.#account.bot, replyTo });
    write(message, body, uploads, 'send');
    this.add(message);
    if (nonce !== undefined) this.#nonces.set(nonce, { message, at });
    return message;
  }

  edit(channelId: string, messageId: string, body: unknown, uploads: readonly Upload[]): Message {
    const { guild, thread } = this.#reach(channelId);
    const message = this.#find(channelId, messageId);
    if (!message) throw new Refusal(404, 10008, 'Unknown Message');
    if (thread?.archived) throw new Refusal(400, 50083, 'Thread is archived');
    demandForContent(guild, body, uploads);
    write(message, body, uploads, 'edit');
    return message;
  }

  startThread(channelId: string, id: string, body: unknown): ThreadPayload {
    const { guild, thread: outer } = this.#reach(channelId);
    const { threads } = this.#account;
    if (outer) throw new Refusal(400, 50024, 'Cannot execute action on this channel type');
    demand(guild, 'CreatePublicThreads');
    if (!this.#find(channelId, id)) throw new Refusal(404, 10008, 'Unknown Message');
    if (threads.has(id)) throw new Refusal(400, 160004, 'A thread has already been created for this message');
    const thread = { id, guild, name: checked(THREAD, body).name, archived: false, locked: false };
    threads.set(id, thread);
    this.#parents.set(id, channelId);
    return this.#threadPayload(thread);
  }

  #reach(channelId: string): { guild: Guild; thread?: Thread } {
    const { guilds, threads, channelAccess } = this.#account;
    const thread = threads.get(channelId);
    if (!thread && this.#parents.has(channelId)) throw new Refusal(404, 10003, 'Unknown Channel');
    const guildId = thread?.guild.id ?? this.#guildIds.get(channelId);
    const guild = guilds.find((known) => known.channelId === channelId || known.id === guildId);
    if (!channelAccess || !guild || !appPermissionsIn(guild).has('ViewChannel'))
      throw new Refusal(403, 50001, 'Missing Access');
    return { guild, thread };
  }

  #find(channelId: string, id: string): Message | undefined {
    const message = this.#account.messages.get(id);
    return message?.channelId === channelId && !message.onlyFor ? message : undefined;
  }

  #threadPayload({ id, guild, name, archived, locked }: Thread): ThreadPayload {
    return {
      id,
      guild_id: guild.id,
      parent_id: this.#parents.get(id) ?? guild.channelId,
      owner_id: this.#account.bot.id,
      type: 11,
      name,
      thread_metadata: { archived, locked },
    };
  }
}
