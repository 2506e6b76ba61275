// The ways to reach a post's message when no interaction is waiting for it, and what to do when they fail.
import { createHash } from 'node:crypto';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Api, Payload } from '../discord/api.ts';
import { GRACE_MS, NOTE, type OwedPost, TOKEN_MS } from './post.ts';
import type { Receipt } from './store.ts';

export type Route = 'token' | 'channel';

/**
 * `final`: the same request would fail again. `refused`: it may work later, as in a thread that is opened again.
 * `unreachable`: Discord did not answer. `removed`: the server has removed the bot. `held`: the bot did not ask.
 */
export type Failure = 'final' | 'refused' | 'unreachable' | 'removed' | 'held';

const LONGEST_PAUSE_MS = 6 * 60 * 60_000;
/** About two days' worth. */
const MOST_REFUSALS = 20;
/** These count as no try and never grow, so a message goes out as soon as Discord is back. */
const PAUSES = { unreachable: GRACE_MS, held: 60_000, removed: LONGEST_PAUSE_MS };

const GONE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

export function isForbidden(error: unknown): boolean {
  return error instanceof DiscordAPIError && (error.status === 403 || error.status === 401);
}

/** A new message that is forbidden, as in a locked thread, gets one try: each such answer counts toward Discord's ban. */
export function failureOf({ delivery }: OwedPost, error: unknown): Failure {
  if (!(error instanceof DiscordAPIError)) return 'unreachable';
  return GONE.includes(error.code) || (delivery === 'unsent' && isForbidden(error)) ? 'final' : 'refused';
}

/** When to try again after these failures, one for each route. Null gives the post up. */
export function nextTry(
  { refusals }: Pick<OwedPost, 'refusals'>,
  failures: readonly Failure[],
  now: number,
): { retryAt: number | null; refusals: number } {
  const excuse = (['unreachable', 'held', 'removed'] as const).find((failure) => failures.includes(failure));
  if (excuse) return { retryAt: now + PAUSES[excuse], refusals };
  const isHopeless = !failures.includes('refused') || refusals >= MOST_REFUSALS;
  const pause = Math.min(GRACE_MS * 2 ** refusals, LONGEST_PAUSE_MS);
  return { retryAt: isHopeless ? null : now + pause, refusals: refusals + 1 };
}

/** In the order to try them. Edits by token count against no limit of the bot's; a new message belongs in the channel. */
export function routesTo(post: OwedPost, now: number): Route[] {
  const tokenLives = post.token !== null && now - post.tokenAt < TOKEN_MS;
  const routes =
    post.delivery === 'unsent'
      ? [post.canPost && 'channel', tokenLives && 'token']
      : [tokenLives && post.tokenRef && 'token', post.canPost && post.messageId && 'channel'];
  return routes.filter(Boolean) as Route[];
}

export async function deliver(api: Api, post: OwedPost, route: Route, payload: Payload): Promise<Receipt> {
  const { id, channelId, messageId, token, tokenRef, tokenAt } = post;
  if (post.kind === NOTE) return api.deleteByToken(token as string, tokenRef as string).then(() => ({}));
  if (post.delivery !== 'unsent') {
    if (route === 'token') return { messageId: await api.editByToken(token as string, tokenRef as string, payload) };
    return api.edit(channelId, messageId as string, payload).then(() => ({}));
  }
  if (route === 'token') {
    const sent = await api.followUp(token as string, payload);
    return { messageId: sent.id, tokenRef: sent.id, channelId: sent.channel_id };
  }
  // If a crash loses the answer, Discord knows the second try by this and posts nothing more.
  const nonce = createHash('sha256').update(`${id} ${tokenAt}`).digest('hex').slice(0, 25);
  return { messageId: await api.post(channelId, payload, nonce), token: null };
}
