// Keeps the messages that show stored state in step with the database.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import pLimit from 'p-limit';
import { hasRemovedBot, inGuild, settingsOf } from '../db/guilds.ts';
import type { Post } from '../db/schema.ts';
import type { Answer } from '../discord/answer.ts';
import type { Api } from '../discord/api.ts';
import { payloadOf, WITHOUT_BUTTONS } from '../discord/payload.ts';
import { type Message, wordFor } from '../discord/view.ts';
import { handlersOf, type PostHandler, type Services, type Thread } from '../feature.ts';
import { Queues } from '../ops/queues.ts';
import { awaitsAnswer, deliver, isFinal, isUnsent, type Route, routesTo } from './delivery.ts';
import { dropPost, findPost, GRACE_MS, markShown, notePost, ORIGINAL, type Place, postpone } from './outbox.ts';

const LONGEST_PAUSE_MS = 6 * 60 * 60_000;
/** About two days' worth. Each refusal counts toward Discord's limit on invalid requests. */
const MOST_RETRIES = 20;

export class Posts {
  readonly #api: Api;
  readonly #services: Services;
  readonly #handlers: Record<Post['kind'], PostHandler>;
  /** A post's edits go one at a time, each drawn when its turn comes, so that a late one cannot undo a newer. */
  readonly #byPost = new Queues();
  readonly #byLane = new Queues();
  readonly #refreshes = new Queues();
  readonly #drawing = pLimit(2);

  constructor(api: Api, services: Services) {
    this.#api = api;
    this.#services = services;
    this.#handlers = handlersOf(services.features, 'posts');
  }

  /** Answers an interaction with the post: as a new message, or in place of the one that was pressed. */
  show(answer: Answer, id: string, how: 'send' | 'replace', { locale: _, ...place }: Place): Promise<void> {
    return this.#byPost.run(id, async () => {
      const post = await findPost(this.#services.db, id);
      const message = post && (await this.#draw(post));
      if (!post || !message || message === 'retired')
        return how === 'replace' ? answer.acknowledge() : Promise.reject(new Error(`Post ${id} has nothing to show`));
      // A press on a private copy must not take the post away from the public message that has since replaced it.
      const isCopy = how === 'replace' && answer.isOnPrivateMessage && !message.private;
      if (isCopy) return void (await answer.replace({ ...message, ping: [] }));
      const handle = await answer[how](how === 'send' ? message : { ...message, ping: [] }).catch(async (error) => {
        // The press's token may be the only way left to reach the message.
        if (how === 'replace' && answer.isAcknowledged)
          await notePost(this.#services, post, { ...place, tokenRef: ORIGINAL });
        throw error;
      });
      await markShown(this.#services, post, { ...place, ...handle });
    });
  }

  /** Other work on a post, such as opening its thread, may end with the post still owed. */
  isRefreshing(id: string): boolean {
    return this.#refreshes.has(id);
  }

  /**
   * Sends those of the posts that are owed. Never rejects: the change is stored, and the sweep tries again.
   * `endedToken` is that of an interaction whose handler has ended, and so will show nothing more.
   */
  async refresh(ids: Iterable<string>, endedToken?: string): Promise<void> {
    const inTurn = (id: string): Promise<void> =>
      this.#refreshes
        .run(id, () => this.#byPost.run(id, () => this.#catchUp(id, endedToken)))
        .catch((err) => this.#services.log.warn({ err, post: id }, 'A message could not be brought up to date'));
    await Promise.all(Array.from(ids, inTurn));
  }

  openThread(id: string, name: string): Promise<Thread> {
    return this.#byPost.run(id, async (): Promise<Thread> => {
      const post = await findPost(this.#services.db, id);
      if (!post?.messageId) return post?.retryAt ? 'not-yet' : 'refused';
      const { channelId, messageId } = post;
      // A thread takes its message's id.
      return this.#api.startThread(channelId, messageId, name).then(
        () => ({ id: messageId }),
        (error) => {
          if (!(error instanceof DiscordAPIError)) throw error;
          return error.code === RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage ? { id: messageId } : 'refused';
        },
      );
    });
  }

  async #draw(post: Post): Promise<Message | 'retired' | undefined> {
    const view = await this.#handlers[post.kind].draw(this.#services, post);
    if (!view || view === 'retired') return view;
    return wordFor(view, post.locale, async () => (await settingsOf(this.#services.db, post.guildId)).language);
  }

  async #catchUp(id: string, endedToken?: string): Promise<void> {
    const post = await findPost(this.#services.db, id);
    if (!post || post.retryAt === null) return;
    // Discord refuses a token until its interaction is answered, and the post would then be taken for unseen.
    if (awaitsAnswer(post, this.#services.now()) && post.token !== endedToken) return;
    let hopeless = true;
    for (const route of routesTo(post, this.#services.now())) {
      // Discord would refuse. The post stays owed, in case the bot is added again.
      if (route === 'channel' && (await hasRemovedBot(this.#services.db, post.guildId))) {
        hopeless = false;
        continue;
      }
      // Discord may hold a channel's edits for a long time, which must not delay its new messages.
      const lane = route === 'channel' ? `${post.channelId} ${isUnsent(post)}` : id;
      try {
        return await this.#byLane.run(lane, () => this.#send(id, route));
      } catch (err) {
        this.#services.log.warn({ err, post: id, route }, 'A message could not be sent or edited');
        hopeless &&= isFinal(err);
      }
    }
    await this.#giveWay(post, hopeless || post.retries >= MOST_RETRIES);
  }

  async #send(id: string, route: Route): Promise<void> {
    // A few at a time, with a pause before each: after a restart, hundreds may be owed at once.
    const { post, payload } = await this.#drawing(async () => {
      await letOthersRun();
      const post = await findPost(this.#services.db, id);
      const message = post && post.retryAt !== null && (await this.#draw(post));
      if (message === 'retired') return { post, payload: post && !isUnsent(post) && WITHOUT_BUTTONS };
      return { post, payload: message && (await payloadOf(isUnsent(post) ? message : { ...message, ping: [] })) };
    });
    if (!post || post.retryAt === null) return;
    const handle = payload && (await deliver(this.#api, post, route, payload));
    const isDone = !handle || payload === WITHOUT_BUTTONS || this.#handlers[post.kind].notice;
    await (!isDone ? markShown(this.#services, post, handle) : this.#drop(post));
  }

  /** Tries again later, or stops. A post that is given up is still drawn anew by the next press on it. */
  async #giveWay(post: Post, forGood: boolean): Promise<void> {
    const services = this.#services;
    const { notice, unseen } = this.#handlers[post.kind];
    const pause = Math.min(GRACE_MS * 2 ** post.retries, LONGEST_PAUSE_MS);
    if (forGood && notice) return this.#drop(post);
    await postpone(services, post, forGood ? null : services.now() + pause);
    if (!unseen || post.shown > 0) return;
    // What this puts behind is left to the sweep.
    await inGuild({ ...services, owed: new Set() }, post.guildId, async (change) => {
      // A press may have given the post a new way to be shown, while the old one was failing.
      const current = await findPost(change.db, post.id);
      if (current?.token === post.token && current.shown === 0) await unseen(change, post, forGood);
    });
  }

  #drop({ id, guildId }: Post): Promise<void> {
    return inGuild(this.#services, guildId, (change) => dropPost(change, id));
  }
}
