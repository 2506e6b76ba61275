// What a handler gets: the services, who is calling, and the ways to answer.
import type { APIEmbed, Interaction } from 'discord.js';
import type { Result } from '../../core/result.ts';
import { settingsOf } from '../db/guilds.ts';
import type { Services } from '../feature.ts';
import { within } from '../ops/within.ts';
import type { PostKey } from '../posts/post.ts';
import type { Posts } from '../posts/posts.ts';
import { addNote } from '../posts/store.ts';
import { localeOf } from '../text/locales.ts';
import { say } from '../text/messages.ts';
import { type Actor, actorOf, type Caller, isInServer } from './actor.ts';
import type { Answer } from './answer.ts';
import { COLORS, type Form, notice, type View, wordFor } from './view.ts';

/** A reply goes out in the member's language rather than wait for a database that has stalled. */
const LANGUAGE_PATIENCE_MS = 500;

/** Enough for autocomplete, which cannot answer with a message. */
export interface Context {
  /** To hand to a feature's actions. The linter keeps a command from reaching into it. */
  readonly services: Services;
  readonly interaction: Interaction;
  readonly caller: Caller;
  /** Undefined outside a server that has added the bot. */
  readonly member: Actor | undefined;
}

export interface Call extends Context {
  /** For the commands that the router keeps to servers. */
  readonly actor: Actor;
  readonly isOnPrivateMessage: boolean;
  readonly pressedEmbed: Pick<APIEmbed, 'fields'> | undefined;
  reply(view: View): Promise<void>;
  /** A private reply that lasts until a feature calls `deleteNotes` on its subject. */
  replyWithNote(view: View, subject: string): Promise<void>;
  /** Replaces the message that was pressed. One that shows stored state goes through `update` instead. */
  replace(view: View): Promise<void>;
  ask(form: Form): Promise<void>;
  defer(visibility: 'private' | 'public'): Promise<void>;
  /** Answers with a post, as a new message. */
  publish(post: PostKey): Promise<void>;
  /** Answers a press on a post's own message by bringing that message up to date. */
  update(post: PostKey): Promise<void>;
}

export function contextOf(interaction: Interaction, services: Services): Context {
  const caller = { userId: interaction.user.id, guildId: interaction.guildId };
  const member = isInServer(interaction) ? actorOf(interaction, services.now()) : undefined;
  return { services, interaction, caller, member };
}

export function callOf(context: Context, answer: Answer, posts: Posts): Call {
  const { services, caller, member, interaction } = context;
  const locale = localeOf(interaction.locale);
  const language = () =>
    within(LANGUAGE_PATIENCE_MS, settingsOf(services.db, caller.guildId)).then(
      (settings) => settings.language,
      () => null,
    );
  const actor = member as Actor;
  const call: Call = {
    ...context,
    actor,
    isOnPrivateMessage: answer.isOnPrivateMessage,
    pressedEmbed: 'message' in interaction ? interaction.message?.embeds[0] : undefined,
    reply: async (view) => void (await answer.send(await wordFor(view, locale, language), false)),
    async replyWithNote(view, subject) {
      const { tokenRef } = await answer.send(view(locale), false);
      const { guildId, destination } = actor;
      await services.database.write(guildId, (db) => addNote(db, guildId, subject, destination, tokenRef as string));
    },
    replace: async (view) =>
      void (await answer.replace(answer.isOnPrivateMessage ? view(locale) : await wordFor(view, locale, language))),
    async ask(form) {
      if (!(await answer.ask(form(locale)))) await call.reply(notice(say('too-late-for-form'), COLORS.waiting));
    },
    defer: (visibility) => answer.defer(visibility === 'private'),
    publish: (post) => posts.show(answer, post, 'send', actor.destination),
    update: (post) => posts.show(answer, post, 'replace', actor.destination),
  };
  return call;
}

/** The view for an action's result, or for its refusal. */
export function either<Value, Problem>(
  result: Result<Value, Problem>,
  view: (value: Value) => View,
  refuse: (problem: Problem) => View,
): View {
  return result.ok ? view(result.value) : refuse(result.problem);
}
