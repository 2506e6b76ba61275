// Keeps the messages that show stored state (cases, duels, daily plays) in step with the database.
import { type Client, DiscordAPIError, MessageFlags, type RequestData, Routes } from 'discord.js';
import type { Services } from '../actions/services.ts';
import type { Log } from '../platform/ops/log.ts';
import { findPost, markShown, type Post, saveHandle, TOKEN_MS } from '../storage/posts.ts';
import type { View } from '../views/view.ts';
import type { Invocation, Press } from './command.ts';
import { partsOf } from './message.ts';
import { viewOfPost } from './post-views.ts';
import { isOnPrivateMessage } from './reply.ts';

async function requestFor(view: View): Promise<RequestData> {
  const { files, allowedMentions, ...parts } = await partsOf(view);
  const attachments = files.map(({ name, description }, id) => ({ id, filename: name, description }));
  return {
    body: { ...parts, attachments, allowed_mentions: allowedMentions },
    files: files.map(({ name, attachment }) => ({ name, data: attachment })),
  };
}

export class Posts {
  readonly #client: Client;
  readonly #services: Services;
  readonly #log: Log;
  /** The last edit queued for each post. Edits go one at a time, so that a late one cannot undo a newer. */
  readonly #queues = new Map<string, Promise<void>>();

  constructor(client: Client, services: Services, log: Log) {
    this.#client = client;
    this.#services = services;
    this.#log = log;
  }

  /** Answers an interaction with the post, as a new message. */
  async publish(interaction: Invocation | Press, id: string): Promise<void> {
    const { db, now } = this.#services;
    const current = await this.#read(id);
    if (!current) throw new Error(`Post ${id} has nothing to show`);
    const { post, view } = current;
    const flags = view.private ? MessageFlags.Ephemeral : undefined;
    const { resource } = await interaction.reply({ ...(await partsOf(view)), flags, withResponse: true });
    await saveHandle(db, id, {
      token: interaction.token,
      tokenAt: now(),
      messageId: view.private ? null : resource?.message?.id,
    });
    if (!(await markShown(db, id, post.version))) await this.refresh(id);
  }

  /** Answers a press on the post's own message by bringing that message up to date. */
  async update(interaction: Press, id: string): Promise<void> {
    await interaction.deferUpdate();
    const { message, token } = interaction;
    const messageId = isOnPrivateMessage(interaction) ? null : message?.id;
    await saveHandle(this.#services.db, id, { token, tokenAt: this.#services.now(), messageId });
    await this.refresh(id);
  }

  /** Never rejects: the change is stored, and the sweep tries a failed edit again. */
  async refresh(...ids: readonly string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.#catchUpInTurn(id)));
  }

  /** A message of the bot's own in a channel. Failing to send it is no reason to fail a command. */
  async announce(channelId: string, view: View): Promise<void> {
    await this.#client.rest
      .post(Routes.channelMessages(channelId), await requestFor(view))
      .catch((err) => this.#log.warn({ err, channel: channelId }, 'A notice could not be sent'));
  }

  async #catchUpInTurn(id: string): Promise<void> {
    const turn = (this.#queues.get(id) ?? Promise.resolve())
      .then(() => this.#catchUp(id))
      .catch((err) => this.#log.warn({ err, post: id }, 'An edit failed'));
    this.#queues.set(id, turn);
    await turn;
    if (this.#queues.get(id) === turn) this.#queues.delete(id);
  }

  async #read(id: string): Promise<{ post: Post; view: View } | undefined> {
    const post = await findPost(this.#services.db, id);
    const view = post && (await viewOfPost(this.#services, post));
    return view && { post, view };
  }

  /** Checks after each edit, since another process may have sent a newer one meanwhile. */
  async #catchUp(id: string): Promise<void> {
    for (let current = await this.#read(id); current; current = await this.#read(id)) {
      await this.#edit(current.post, await requestFor({ ...current.view, ping: [] }));
      if (await markShown(this.#services.db, id, current.post.version)) return;
    }
  }

  /** By the latest token while it lives, else by the channel. If Discord refuses both, the message stays as it is. */
  async #edit({ id, token, tokenAt, channelId, messageId }: Post, request: RequestData): Promise<void> {
    const { rest, application } = this.#client;
    const tokenLives = token && application && this.#services.now() - tokenAt < TOKEN_MS;
    const attempts = [
      tokenLives && (() => rest.patch(Routes.webhookMessage(application.id, token), { ...request, auth: false })),
      messageId && (() => rest.patch(Routes.channelMessage(channelId, messageId), request)),
    ];
    for (const attempt of attempts) {
      try {
        if (attempt) return void (await attempt());
      } catch (err) {
        if (!(err instanceof DiscordAPIError)) throw err;
        this.#log.warn({ err, post: id }, 'Discord refused an edit');
      }
    }
  }
}
