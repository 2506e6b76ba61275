import { InteractionResponseType, MessageFlags, type RepliableInteraction } from 'discord.js';
import { ORIGINAL, type Post } from '../posts/post.ts';
import type { Api, Payload } from './api.ts';
import { formOf, payloadOf } from './payload.ts';
import { type Form, type Message, pingsAnyone } from './view.ts';

/** Discord waits three seconds, of which a busy event loop may have used some before the handler began. */
const PATIENCE_MS = 1000;
/** With this many answers on their way, the next goes without its picture. Its text has the whole answer. */
const BUSY = 50;

type Handle = Pick<Post, 'messageId' | 'tokenRef'>;
type State = 'open' | 'thinking-privately' | 'thinking' | 'answered';

const withFlags = ({ body, files }: Payload, isPrivate?: boolean): Payload => ({
  body: { ...body, flags: isPrivate ? MessageFlags.Ephemeral : undefined },
  files,
});

/** Answers one interaction in whichever way is still open, and defers by itself when the handler is slow. */
export class Answer {
  readonly #api: Api;
  readonly #interaction: RepliableInteraction;
  readonly #timer: NodeJS.Timeout;
  #state: State = 'open';
  #deferring: Promise<unknown> | undefined;

  constructor(api: Api, interaction: RepliableInteraction) {
    this.#api = api;
    this.#interaction = interaction;
    this.#timer = setTimeout(() => {
      this.#deferring = this.acknowledge();
      // Whatever is sent next meets this failure.
      this.#deferring.catch(() => {});
    }, PATIENCE_MS);
  }

  get isAcknowledged(): boolean {
    return this.#state !== 'open';
  }

  get #pressed(): { id: string; isPrivate: boolean } | undefined {
    const message = 'message' in this.#interaction ? this.#interaction.message : null;
    return message ? { id: message.id, isPrivate: message.flags.has(MessageFlags.Ephemeral) } : undefined;
  }

  get isOnPrivateMessage(): boolean {
    return this.#pressed?.isPrivate ?? false;
  }

  /** Tells Discord that the interaction has arrived, and promises as little as it can. */
  async acknowledge(): Promise<void> {
    if (!this.#pressed) return this.defer(true);
    if (!(await this.#isOpen())) return;
    await this.#api.respond(this.#interaction, InteractionResponseType.DeferredMessageUpdate);
    this.#state = 'answered';
  }

  /** For work that is known to be slow. */
  async defer(isPrivate: boolean): Promise<void> {
    if (!(await this.#isOpen())) return;
    const flags = withFlags({ body: {}, files: [] }, isPrivate);
    await this.#api.respond(this.#interaction, InteractionResponseType.DeferredChannelMessageWithSource, flags);
    this.#state = isPrivate ? 'thinking-privately' : 'thinking';
  }

  /** A new message. */
  send(message: Message, wantsId = true): Promise<Handle> {
    const [api, { token }] = [this.#api, this.#interaction];
    const handle = (id: string | null | undefined, tokenRef: string): Handle => ({
      messageId: (!message.private && id) || null,
      tokenRef,
    });
    return this.#withPayload(message, async (payload) => {
      const flagged = withFlags(payload, message.private);
      if (this.#state === 'open') {
        const type = InteractionResponseType.ChannelMessageWithSource;
        return handle(await api.respond(this.#interaction, type, flagged, wantsId), ORIGINAL);
      }
      // A deferred reply can neither change who sees it nor ping, so one that does not fit makes way for a follow-up.
      if (this.#state === (message.private ? 'thinking-privately' : 'thinking') && !pingsAnyone(message))
        return handle(await api.editByToken(token, ORIGINAL, payload), ORIGINAL);
      if (this.#state !== 'answered') await api.deleteByToken(token, ORIGINAL);
      this.#state = 'answered';
      const { id } = await api.followUp(token, flagged);
      return handle(id, id);
    });
  }

  /** In place of the message that was pressed. */
  replace(message: Message): Promise<Handle> {
    const pressed = this.#pressed;
    if (!pressed) return this.send(message);
    return this.#withPayload(message, async (payload) => {
      await (this.#state === 'open'
        ? this.#api.respond(this.#interaction, InteractionResponseType.UpdateMessage, payload)
        : this.#api.editByToken(this.#interaction.token, ORIGINAL, payload));
      return { messageId: pressed.isPrivate ? null : pressed.id, tokenRef: ORIGINAL };
    });
  }

  /** False if it is too late: only a first response can open a form. */
  async ask(form: ReturnType<Form>): Promise<boolean> {
    if (!(await this.#isOpen())) return false;
    await this.#api.respond(this.#interaction, InteractionResponseType.Modal, { body: formOf(form) });
    this.#state = 'answered';
    return true;
  }

  async #isOpen(): Promise<boolean> {
    clearTimeout(this.#timer);
    if (this.#deferring !== undefined) await this.#deferring;
    return this.#state === 'open';
  }

  async #withPayload(message: Message, request: (payload: Payload) => Promise<Handle>): Promise<Handle> {
    await this.#isOpen();
    const lightened = this.#api.answersUnderWay++ < BUSY ? message : { ...message, picture: undefined };
    try {
      const handle = await request(await payloadOf(lightened));
      this.#state = 'answered';
      return handle;
    } finally {
      this.#api.answersUnderWay--;
    }
  }
}
