// One server of the simulator, as the demo's members see and use it.

import { DISCORD_LOCALES, LOCALES, languageName } from '../platform/text/locales.ts';
import type { Value, Values } from '../simulator/command-data.ts';
import type { Exchange } from '../simulator/exchange.ts';
import { type Attachment, blankMessage, type Message } from '../simulator/messages.ts';
import { type Actor, channelOf, type Guild, newId, type User } from '../simulator/people.ts';
import type { Simulator } from '../simulator/simulator.ts';
import type { Clock } from './clock.ts';
import type { Action, Interaction, Reaction, Setting, ShownFile, ShownMessage, Status, Typed } from './protocol.ts';
import { readCommand } from './typed-command.ts';

/** With the moderator, enough for a full bracket of eight. */
const PLAYERS = ['Amber', 'Blue', 'Coral', 'Fern', 'Indigo', 'Olive', 'Slate'];

/** A PNG's size is at a fixed place in its header. */
function sizeOf({ name, data }: Attachment): ShownFile['size'] {
  return name.endsWith('.png') ? { width: data.readUInt32BE(16), height: data.readUInt32BE(20) } : undefined;
}

export class Chat {
  readonly members: readonly Actor[];
  readonly #discord: Simulator;
  readonly #guild: Guild;
  readonly #clock: Clock;
  readonly #locales = new Map<string, string>();
  /** The bot is not told, and can go on editing them. */
  readonly #dismissed = new Set<string>();

  constructor(discord: Simulator, guild: Guild, clock: Clock) {
    this.#discord = discord;
    this.#guild = guild;
    this.#clock = clock;
    this.members = [
      ...PLAYERS.map((name) => ({ id: newId(), name, guild })),
      { id: newId(), name: 'Moderator', guild, permissions: ['ManageMessages', 'ManageGuild'] },
    ];
    for (const member of this.members) discord.users.set(member.id, member);
  }

  get setting(): Setting {
    const { bot, commands } = this.#discord;
    const languages = LOCALES.map((locale) => ({ locale: DISCORD_LOCALES[locale][0], name: languageName(locale) }));
    return { guild: this.#guild, bot, members: this.members, languages, commands: commands.get('global') ?? [] };
  }

  statusOf(viewer: Actor): Status {
    const threads = [...this.#discord.threads.values()].map(({ id, name }) => ({ id, name }));
    return { locale: this.#localeOf(viewer), aheadMs: this.#clock.aheadMs, threads };
  }

  messagesOf(viewer: Actor): ShownMessage[] {
    return this.#visibleTo(viewer).map(({ attachments, ...message }) => ({
      ...message,
      files: attachments.map((file) => ({
        name: file.name,
        description: file.description,
        url: `/file?as=${viewer.id}&id=${file.id}`,
        size: sizeOf(file),
      })),
    }));
  }

  file(viewer: Actor, id: string | null): Attachment | undefined {
    return this.#visibleTo(viewer)
      .flatMap(({ attachments }) => attachments)
      .find((file) => file.id === id);
  }

  async act(member: Actor, action: Action): Promise<Reaction> {
    const actor = { ...member, locale: this.#localeOf(member) };
    if (action.kind === 'type' && action.text.trimStart().startsWith('/'))
      return this.act(actor, readCommand(action.text, this.setting, actor.locale));
    if (action.kind === 'type') this.#say(actor, action.text);
    else if (action.kind === 'dismiss') this.#dismissed.add(action.messageId);
    else if (action.kind === 'language') this.#locales.set(actor.id, action.locale);
    else if (action.kind === 'wait') {
      this.#clock.aheadMs += action.ms;
      await this.#discord.gateway.askForHeartbeat();
    } else {
      const { form, token, choices, choiceNames = [] } = await this.#interact(actor, action);
      const named = choices?.map((value, index) => ({ name: choiceNames[index] as string, value }));
      return { form, ticket: form && token, choices: named };
    }
    return {};
  }

  #say(author: Actor, text: string): void {
    const message = blankMessage({ channelId: channelOf(author), author });
    this.#discord.channels.add({ ...message, content: this.#withMentions(text) });
  }

  #interact(actor: Actor, action: Interaction): Promise<Exchange> {
    const { app, exchanges } = this.#discord;
    switch (action.kind) {
      case 'slash':
        return app.slash(actor, action.path, this.#valuesOf(action.values));
      case 'autocomplete':
        return app.autocomplete(actor, action.path, this.#valuesOf(action.values), action.focused);
      case 'press':
        return app.press(actor, this.#message(action.messageId), action.customId);
      case 'select':
        return app.select(actor, this.#message(action.messageId), action.customId, action.values);
      case 'selectMember':
        return app.selectMember(actor, this.#message(action.messageId), action.customId, this.#user(action.id));
      case 'selectRole':
        return app.selectRole(actor, this.#message(action.messageId), action.customId, action.id);
      case 'submit':
        return app.submit(exchanges.get(action.ticket) as Exchange, action.values);
      case 'messageMenu':
        return app.messageMenu(actor, action.name, this.#message(action.targetId).content);
      case 'userMenu':
        return app.userMenu(actor, action.name, this.#user(action.targetId));
    }
  }

  #localeOf({ id }: Actor): string {
    return this.#locales.get(id) ?? 'en-US';
  }

  #visibleTo(viewer: Actor): Message[] {
    return [...this.#discord.messages.values()].filter(
      ({ id, onlyFor }) => !onlyFor || (onlyFor === viewer.id && !this.#dismissed.has(id)),
    );
  }

  #message(id: string): Message {
    const message = this.#discord.messages.get(id);
    if (!message) throw new Error('That message was deleted.');
    return message;
  }

  #user(id: string): User {
    return this.#discord.users.get(id) ?? this.#discord.bot;
  }

  /** As Discord does, a known @name in a text becomes a mention. */
  #withMentions(typed: string): string {
    return [...this.members, this.#discord.bot].reduce(
      (text, { id, name }) => text.replace(new RegExp(`@${name}\\b`, 'gi'), `<@${id}>`),
      typed,
    );
  }

  #valueOf(typed: Typed): Value {
    if (typeof typed !== 'object') return typeof typed === 'string' ? this.#withMentions(typed) : typed;
    return 'userId' in typed
      ? this.#user(typed.userId)
      : { name: typed.name, data: Buffer.from(typed.base64, 'base64') };
  }

  #valuesOf(values: Record<string, Typed>): Values {
    return Object.fromEntries(Object.entries(values).map(([name, typed]) => [name, this.#valueOf(typed)]));
  }
}
