// The requests that the bot makes of Discord.
import {
  type APIMessage,
  type InteractionResponseType,
  MessageFlags,
  type RawFile,
  REST,
  type RESTOptions,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';

export interface Payload {
  readonly body: object;
  readonly files: RawFile[];
}

export class Api {
  readonly #bot: REST;
  /** Discord exempts an interaction's routes from the global limit, but discord.js would hold edits to it. */
  readonly #byToken: REST;
  readonly #applicationId: () => string;
  /** Answers to interactions that are on their way. */
  answersUnderWay = 0;

  constructor(bot: REST, options: Partial<RESTOptions>, applicationId: () => string) {
    this.#bot = bot;
    this.#byToken = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.#applicationId = applicationId;
  }

  /** Resolves with the message's id, if `wantsId`. */
  async respond(
    { id, token }: { readonly id: string; readonly token: string },
    type: InteractionResponseType,
    { body, files }: Partial<Payload> = {},
    wantsId = false,
  ): Promise<string | undefined> {
    const result = await this.#byToken.post(Routes.interactionCallback(id, token), {
      body: { type, data: body },
      files,
      auth: false,
      query: wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined,
    });
    return (result as Partial<RESTPostAPIInteractionCallbackWithResponseResult>).resource?.message?.id;
  }

  async followUp(token: string, payload: Payload): Promise<APIMessage> {
    const route = Routes.webhook(this.#applicationId(), token);
    return (await this.#byToken.post(route, { ...payload, auth: false })) as APIMessage;
  }

  /** Resolves with the message's id if it is public. */
  async editByToken(token: string, ref: string, payload: Payload): Promise<string | null> {
    const route = Routes.webhookMessage(this.#applicationId(), token, ref);
    const { id, flags = 0 } = (await this.#byToken.patch(route, { ...payload, auth: false })) as APIMessage;
    return flags & MessageFlags.Ephemeral ? null : id;
  }

  async deleteByToken(token: string, ref: string): Promise<void> {
    await this.#byToken.delete(Routes.webhookMessage(this.#applicationId(), token, ref), { auth: false });
  }

  async post(channelId: string, { body, files }: Payload, nonce: string): Promise<string> {
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    return ((await this.#bot.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  async edit(channelId: string, messageId: string, payload: Payload): Promise<void> {
    await this.#bot.patch(Routes.channelMessage(channelId, messageId), payload);
  }

  async startThread(channelId: string, messageId: string, name: string): Promise<void> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await this.#bot.post(Routes.threads(channelId, messageId), { body });
  }

  close(): void {
    this.#byToken.clearHashSweeper();
    this.#byToken.clearHandlerSweeper();
  }
}
