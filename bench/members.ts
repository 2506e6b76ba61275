// Members of one simulated Discord. Each action resolves once the bot's whole answer is on their screen.
import { EventEmitter, once } from 'node:events';
import { InteractionResponseType } from 'discord.js';
import type { Values } from '../src/simulator/command-data.ts';
import type { Exchange } from '../src/simulator/exchange.ts';
import type { Message } from '../src/simulator/messages.ts';
import { type Actor, type Guild, newId } from '../src/simulator/people.ts';
import type { RestRequest } from '../src/simulator/rest.ts';
import type { Simulator } from '../src/simulator/simulator.ts';
import { answerOf, buttonId } from '../test/support/reading.ts';

const DEFERRALS: readonly unknown[] = [
  InteractionResponseType.DeferredChannelMessageWithSource,
  InteractionResponseType.DeferredMessageUpdate,
];
const SLOWEST_MS = 300_000;

export class Members {
  readonly discord: Simulator;
  readonly #guild: Guild;
  /** Emits a token when its interaction is followed up, and a channel's id when the bot posts there. */
  readonly #news = new EventEmitter().setMaxListeners(0);

  constructor(discord: Simulator, guild: Guild) {
    this.discord = discord;
    this.#guild = guild;
    discord.on('request', ({ route }: RestRequest) => {
      const [, token, channelId] =
        /^(?:(?:POST|PATCH) \/webhooks\/\d+\/(\w+)|POST \/channels\/(\d+)\/messages$)/.exec(route) ?? [];
      this.#news.emit(token ?? channelId ?? '');
    });
  }

  /** With every permission. A new member has used up no rate limit. */
  add(name = 'Someone', more: Partial<Actor> = {}): Actor {
    return { id: newId(), name, guild: this.#guild, permissions: ['Administrator'], ...more };
  }

  /** A channel's public messages, oldest first. */
  screenOf(channelId: string): Message[] {
    const shown: Message[] = [];
    for (const message of this.discord.messages.values())
      if (message.channelId === channelId && !message.onlyFor) shown.push(message);
    return shown;
  }

  async run(actor: Actor, path: string, values: Values = {}): Promise<Message> {
    return answerOf(await this.answered(this.discord.app.slash(actor, path, values)));
  }

  press(actor: Actor, message: Message, label: string): Promise<Exchange> {
    return this.answered(this.discord.app.press(actor, message, buttonId(message, label)));
  }

  submit(opened: Exchange, values: Readonly<Record<string, string>>): Promise<Exchange> {
    return this.answered(this.discord.app.submit(opened, values));
  }

  async answered(responding: Promise<Exchange>): Promise<Exchange> {
    const exchange = await responding;
    if (DEFERRALS.includes(exchange.responseType)) await this.#next(exchange.token);
    return exchange;
  }

  nextPostIn(channelId: string): Promise<void> {
    return this.#next(channelId);
  }

  async #next(news: string): Promise<void> {
    await once(this.#news, news, { signal: AbortSignal.timeout(SLOWEST_MS) });
  }
}

/** Of the duel, round, game or case that a button belongs to. */
export function subjectOf(message: Message, label: string): string {
  return buttonId(message, label).split(':')[2] as string;
}
