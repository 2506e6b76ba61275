// One channel of the simulator, as the demo's members see and use it.

import type { Value, Values } from '../simulator/command-data.ts';
import type { Exchange } from '../simulator/exchange.ts';
import { type Attachment, blankMessage, type Message } from '../simulator/messages.ts';
import { type Actor, type Guild, newId, type User } from '../simulator/people.ts';
import type { Simulator } from '../simulator/simulator.ts';
import type { Action, Reaction, Screen, Typed } from './protocol.ts';

export class Chat {
  readonly members: readonly Actor[];
  readonly #discord: Simulator;
  readonly #guild: Guild;

  constructor(discord: Simulator, guild: Guild) {
    this.#discord = discord;
    this.#guild = guild;
    this.members = [
      { id: newId(), name: 'Amber', guild },
      { id: newId(), name: 'Blue', guild },
      { id: newId(), name: 'Moderator', guild, permissions: ['ManageMessages', 'ManageGuild'] },
    ];
  }

  screenOf(viewer: Actor): Screen {
    const { bot, commands } = this.#discord;
    const messages = this.#visibleTo(viewer).map(({ attachments, ...message }) => ({
      ...message,
      files: attachments.map(({ id, name, description }) => ({
        name,
        description,
        url: `/file?as=${viewer.id}&id=${id}`,
      })),
    }));
    return { guild: this.#guild, bot, members: this.members, commands: commands.get('global') ?? [], messages };
  }

  file(viewer: Actor, id: string | null): Attachment | undefined {
    return this.#visibleTo(viewer)
      .flatMap(({ attachments }) => attachments)
      .find((file) => file.id === id);
  }

  async act(actor: Actor, action: Action): Promise<Reaction> {
    if (action.kind === 'say') {
      const message = { ...blankMessage({ channelId: this.#guild.channelId, author: actor }), content: action.text };
      this.#discord.messages.set(message.id, message);
      return {};
    }
    const { form, token, choices } = await this.#interact(actor, action);
    return { form, ticket: form && token, choices };
  }

  #interact(actor: Actor, action: Exclude<Action, { kind: 'say' }>): Promise<Exchange> {
    const { app, messages, exchanges } = this.#discord;
    switch (action.kind) {
      case 'slash':
        return app.slash(actor, action.path, this.#valuesOf(action.values));
      case 'autocomplete':
        return app.autocomplete(actor, action.path, this.#valuesOf(action.values), action.focused);
      case 'press':
        return app.press(actor, messages.get(action.messageId) as Message, action.customId);
      case 'submit':
        return app.submit(exchanges.get(action.ticket) as Exchange, action.values);
      case 'menu': {
        const message = messages.get(action.targetId);
        return message
          ? app.messageMenu(actor, action.name, message.content)
          : app.userMenu(actor, action.name, this.#user(action.targetId));
      }
    }
  }

  #visibleTo(viewer: Actor): Message[] {
    return [...this.#discord.messages.values()].filter(({ onlyFor }) => !onlyFor || onlyFor === viewer.id);
  }

  #user(id: string): User {
    return this.members.find((member) => member.id === id) ?? this.#discord.bot;
  }

  /** As Discord does, a known @name in a text becomes a mention. */
  #valueOf(typed: Typed): Value {
    if (typeof typed === 'object')
      return 'userId' in typed
        ? this.#user(typed.userId)
        : { name: typed.name, data: Buffer.from(typed.base64, 'base64') };
    if (typeof typed !== 'string') return typed;
    return [...this.members, this.#discord.bot].reduce(
      (text, { id, name }) => text.replace(new RegExp(`@${name}\\b`, 'gi'), `<@${id}>`),
      typed,
    );
  }

  #valuesOf(values: Record<string, Typed>): Values {
    return Object.fromEntries(Object.entries(values).map(([name, typed]) => [name, this.#valueOf(typed)]));
  }
}
