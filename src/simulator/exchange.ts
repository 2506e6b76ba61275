import { randomBytes } from 'node:crypto';
import { InteractionResponseType, InteractionType, MessageFlags } from 'discord.js';
import { CHOICES, checked, FORM, type FormBody } from './limits.ts';
import { blankMessage, type Message, type Upload, write } from './messages.ts';
import { type Actor, channelOf, newId, type User } from './people.ts';
import { Refusal } from './refusal.ts';

export const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;

const Response = InteractionResponseType;
const REPLIES = [Response.ChannelMessageWithSource, Response.DeferredChannelMessageWithSource];
const UPDATES = [Response.DeferredMessageUpdate, Response.UpdateMessage];

export interface Opening {
  readonly type: InteractionType;
  readonly actor: Actor;
  readonly bot: User;
  readonly at: number;
  readonly command?: string;
  /** The message whose button was pressed. */
  readonly source?: Message;
  readonly messages: Map<string, Message>;
  readonly onMessage: (message: Message) => void;
}

/** One interaction, and all that the bot has answered to it. */
export class Exchange {
  readonly id = newId();
  readonly token = randomBytes(24).toString('hex');
  readonly opening: Opening;
  responseType?: InteractionResponseType;
  expired = false;
  /** What the token calls @original: the reply, or the pressed message after an update. */
  original?: Message;
  /** The new messages: the reply and the follow-ups. */
  readonly sent: Message[] = [];
  form?: FormBody;
  /** The values that autocomplete offered, and the names that a member sees for them. */
  choices?: (string | number)[];
  choiceNames?: string[];
  #followUps = 0;

  constructor(opening: Opening) {
    this.opening = opening;
  }

  get channelId(): string {
    const { actor, source } = this.opening;
    return source?.channelId ?? channelOf(actor);
  }

  #allowedResponses(): InteractionResponseType[] {
    const { type, source } = this.opening;
    if (type === InteractionType.ApplicationCommandAutocomplete) return [Response.ApplicationCommandAutocompleteResult];
    return [...REPLIES, ...(source ? UPDATES : []), ...(type === InteractionType.ModalSubmit ? [] : [Response.Modal])];
  }

  #send(body: { flags?: number } | undefined, uploads: readonly Upload[], deferred = false): Message {
    const { actor, bot, command, onMessage } = this.opening;
    const onlyFor = (body?.flags ?? 0) & MessageFlags.Ephemeral ? actor.id : undefined;
    const prompt = command && this.sent.length === 0 ? { by: actor, command } : undefined;
    const message = blankMessage({ channelId: this.channelId, author: bot, onlyFor, prompt, answerTo: actor.id });
    if (deferred) message.loading = true;
    else write(message, body, uploads, actor.guild);
    this.sent.push(message);
    onMessage(message);
    return message;
  }

  respond({ type, data }: { type: InteractionResponseType; data?: object }, uploads: readonly Upload[]): void {
    if (this.expired) throw new Refusal(404, 10062, 'Unknown interaction');
    if (this.responseType) throw new Refusal(400, 40060, 'Interaction has already been acknowledged');
    if (!this.#allowedResponses().includes(type))
      throw new Refusal(400, 50035, `Invalid Form Body: response type ${type} does not fit`);

    const { source } = this.opening;
    if (REPLIES.includes(type))
      this.original = this.#send(data, uploads, type === Response.DeferredChannelMessageWithSource);
    if (type === Response.UpdateMessage && source) write(source, data, uploads);
    if (UPDATES.includes(type)) this.original = source;
    if (type === Response.Modal) this.form = checked(FORM, data);
    if (type === Response.ApplicationCommandAutocompleteResult) {
      const { choices } = checked(CHOICES, data);
      this.choices = choices.map(({ value }) => value);
      this.choiceNames = choices.map(({ name }) => name);
    }
    this.responseType = type;
  }

  followUp(body: object, uploads: readonly Upload[]): Message {
    if (this.original?.loading) return this.edit('@original', body, uploads);
    if (this.opening.actor.userInstall && this.#followUps >= USER_INSTALL_FOLLOW_UPS)
      throw new Refusal(400, 40094, 'Too many follow-up messages');
    const message = this.#send(body, uploads);
    this.#followUps++;
    return message;
  }

  /** `id` is a follow-up's id, or "@original". */
  edit(id: string, body: object, uploads: readonly Upload[]): Message {
    const message = this.#find(id);
    write(message, body, uploads);
    return message;
  }

  delete(id: string): void {
    const message = this.#find(id);
    this.opening.messages.delete(message.id);
    if (this.sent.includes(message)) this.sent.splice(this.sent.indexOf(message), 1);
    if (message === this.original) this.original = undefined;
  }

  #find(id: string): Message {
    const message = id === '@original' ? this.original : [this.original, ...this.sent].find((own) => own?.id === id);
    if (!message || !this.opening.messages.has(message.id)) throw new Refusal(404, 10008, 'Unknown Message');
    return message;
  }
}
