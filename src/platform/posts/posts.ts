// Keeps the messages that show stored state in step with the database.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import pLimit from 'p-limit';
import { hasRemovedBot, inGuild, settingsOf } from '../db/guilds.ts';
import type { Answer } from '../discord/answer.ts';
import type { Api, Payload } from '../discord/api.ts';
import { buttonsPayload, payloadOf } from '../discord/payload.ts';
import { type Message, wordFor } from '../discord/view.ts';
import type { Change, PostHandler, Services, ThreadAttempt } from '../feature.ts';
import { type Bound, indexByKind } from '../ids.ts';
import { Queues } from '../ops/queues.ts';
import { deliver, type Failure, failureOf, isForbidden, nextTry, type Route, routesTo } from './delivery.ts';
import {
  type Destination,
  GRACE_MS,
  isFirstShowing,
  isOwed,
  NOTE,
  ORIGINAL,
  type OwedPost,
  type Post,
  type PostKey,
} from './post.ts';
import { RequestBudget } from './request-budget.ts';
import { claimOverdue, deletePost, noteFailure, noteReceipt, noteShown, type Receipt, readPost } from './store.ts';

type Drawing = { readonly message: Message } | { readonly retirement: Payload } | undefined;

const silent = (message: Message): Message => ({ ...message, ping: undefined });

/** A stale note goes the way of a message's last edit, for which `deliver` deletes it. */
const NOTES: Bound<PostHandler> = {
  kind: NOTE,
  parse: String,
  handler: { isNotice: true, draw: async () => ({ buttonsLeft: () => [] }) },
};

export class Posts {
  readonly #api: Api;
  readonly #services: Services;
  readonly #handlerOf: (post: Post) => { handler: PostHandler; args: unknown };
  /** A post's edits go one at a time, each drawn when its turn comes, so that a late one cannot undo a newer. */
  readonly #byPost = new Queues();
  readonly #byChannel = new Queues();
  readonly #refreshes = new Queues();
  readonly #drawing = pLimit(2);
  readonly #budget = new RequestBudget();

  constructor(api: Api, services: Services) {
    this.#api = api;
    this.#services = services;
    this.#handlerOf = indexByKind([NOTES, ...Object.values(services.features).flatMap(({ posts = [] }) => posts)]);
  }

  /** Answers an interaction with the post: as a new message, or in place of the one that was pressed. */
  show(
    answer: Answer,
    { postId }: PostKey,
    how: 'send' | 'replace',
    { locale: _, ...from }: Destination,
  ): Promise<void> {
    const { db, database } = this.#services;
    return this.#byPost.run(postId, async () => {
      const post = await readPost(db, postId);
      const drawing = post && (await this.#draw(post));
      if (!post || !drawing || !('message' in drawing))
        return how === 'replace' ? answer.acknowledge() : Promise.reject(new Error(`${postId} has nothing to show`));
      const message = how === 'send' && isFirstShowing(post) ? drawing.message : silent(drawing.message);
      // A press on a private copy must not take the post away from the public message that has since replaced it.
      if (how === 'replace' && answer.isOnPrivateMessage && !message.private)
        return void (await answer.replace(message));
      const receipt = await answer[how](message).catch(async (error) => {
        // The press's token may be the only way left to reach the message.
        if (how === 'replace' && answer.isAcknowledged)
          await database.write(post.guildId, (trx) => noteReceipt(trx, post, { ...from, tokenRef: ORIGINAL }));
        throw error;
      });
      await this.#noteShown(post, { ...from, ...receipt });
    });
  }

  /** The overdue posts that this process should send. Opening a post's thread does not count as sending it. */
  async claimOverdue(): Promise<string[]> {
    return (await claimOverdue(this.#services)).filter((id) => !this.#refreshes.has(id));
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

  openThread({ postId }: PostKey, name: string): Promise<ThreadAttempt> {
    return this.#byPost.run(postId, async (): Promise<ThreadAttempt> => {
      const post = await readPost(this.#services.db, postId);
      if (!post?.messageId) return isOwed(post) ? 'not-yet' : 'refused';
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

  async #draw(post: Post): Promise<Drawing> {
    const { handler, args } = this.#handlerOf(post);
    const view = await handler.draw(this.#services, args, post);
    if (!view) return undefined;
    const language = async () => (await settingsOf(this.#services.db, post.guildId)).language;
    if (typeof view === 'function') return { message: await wordFor(view, post.locale, language) };
    return { retirement: buttonsPayload(view.buttonsLeft((await language()) ?? post.locale)) };
  }

  async #catchUp(id: string, endedToken?: string): Promise<void> {
    const { db, now } = this.#services;
    const post = await readPost(db, id);
    if (!isOwed(post)) return;
    // Discord refuses a token until its interaction is answered, which would look like a failed delivery.
    if (post.delivery === 'answering' && now() < post.tokenAt + GRACE_MS && post.token !== endedToken) return;
    const failures: Failure[] = [];
    for (const route of routesTo(post, now())) {
      // Discord may hold a channel's edits for a long time, which must not delay its new messages.
      const queue = route === 'channel' ? `${post.channelId} ${post.delivery}` : id;
      const failure = await this.#byChannel.run(queue, () => this.#tryRoute(post, route));
      if (!failure) return;
      failures.push(failure);
    }
    await this.#retryOrGiveUp(post, failures);
  }

  async #tryRoute(known: OwedPost, route: Route): Promise<Failure | undefined> {
    const { db, now, log } = this.#services;
    if (route === 'channel' && (await hasRemovedBot(db, known.guildId))) return 'removed';
    const canWait = known.refusals > 0 || this.#handlerOf(known).handler.canWait;
    if (route === 'channel' && canWait && this.#budget.isSpent(now())) return 'held';

    const request = await this.#drawing(() => this.#requestFor(known.id)).catch((err) => {
      log.warn({ err, post: known.id }, 'A message could not be drawn');
      return 'refused' as const;
    });
    if (!request || request === 'refused') return request;
    const { post, payload, isLast } = request;
    let receipt: Receipt;
    try {
      receipt = payload ? await deliver(this.#api, post, route, payload) : {};
    } catch (err) {
      log.warn({ err, post: post.id, route }, 'A message could not be sent or edited');
      if (isForbidden(err)) this.#budget.spend(now());
      return failureOf(post, err);
    }
    await (payload
      ? this.#noteShown(post, receipt, isLast)
      : this.#write(post, false, ({ db }) => deletePost(db, post.id)));
    return undefined;
  }

  /** Drawn a few at a time, with a pause before each: after a restart, hundreds may be owed at once. */
  async #requestFor(id: string): Promise<{ post: OwedPost; payload?: Payload; isLast?: boolean } | undefined> {
    await letOthersRun();
    const post = await readPost(this.#services.db, id);
    if (!isOwed(post)) return undefined;
    const [drawing, isNew] = [await this.#draw(post), post.delivery === 'unsent'];
    if (!drawing) return { post };
    if ('retirement' in drawing) return { post, payload: isNew ? undefined : drawing.retirement, isLast: true };
    const payload = await payloadOf(isNew ? drawing.message : silent(drawing.message));
    return { post, payload, isLast: this.#handlerOf(post).handler.isNotice };
  }

  #noteShown(post: Post, receipt: Receipt, isLast = false): Promise<void> {
    const { handler, args } = this.#handlerOf(post);
    const onDelivered = isFirstShowing(post) ? handler.onDelivered : undefined;
    return this.#write(post, onDelivered !== undefined, async (change) => {
      await (isLast ? deletePost(change.db, post.id) : noteShown(change.db, post, receipt, change.now()));
      await onDelivered?.(change, args);
    });
  }

  /** A post that is given up is still drawn anew by the next press on it. */
  #retryOrGiveUp(post: OwedPost, failures: readonly Failure[]): Promise<void> {
    const { handler, args } = this.#handlerOf(post);
    const onFailed = isFirstShowing(post) && !failures.includes('held') ? handler.onDeliveryFailed : undefined;
    return this.#write(post, onFailed !== undefined, async (change) => {
      const next = nextTry(post, failures, change.now());
      const isFinal = next.retryAt === null;
      // A press may have given the post a new way to be shown, while the old one was failing.
      if (!(await noteFailure(change.db, post, next))) return;
      if (isFinal && handler.isNotice) await deletePost(change.db, post.id);
      await onFailed?.(change, args, { post, isFinal });
    });
  }

  /** One post's own row needs no lock on its server. The posts that a feature's hook makes stale are left to the sweep. */
  #write({ guildId }: Post, callsFeature: boolean, work: (change: Change) => Promise<void>): Promise<void> {
    const services = { ...this.#services, owed: new Set<string>() };
    if (callsFeature) return inGuild(services, guildId, work);
    return services.database.write(guildId, (db) => work({ ...services, db, guildId }));
  }
}
