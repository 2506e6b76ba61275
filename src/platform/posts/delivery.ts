// The ways to reach a post's message when no interaction is waiting for it.
import { createHash } from 'node:crypto';
import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Post } from '../db/schema.ts';
import type { Api, Payload } from '../discord/api.ts';
import { GRACE_MS, ORIGINAL } from './outbox.ts';

/** Discord allows 15 minutes. */
export const TOKEN_MS = 14.5 * 60_000;

export type Route = 'token' | 'channel';

const FINAL: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

export function isUnsent({ tokenRef, messageId }: Post): boolean {
  return tokenRef === null && messageId === null;
}

/** Whether its first showing is the answer to an interaction that still has time for it. */
export function awaitsAnswer({ shown, tokenRef, tokenAt }: Post, now: number): boolean {
  return shown === 0 && tokenRef === ORIGINAL && now < tokenAt + GRACE_MS;
}

/** Whether trying the same route again would be in vain. */
export function isFinal(error: unknown): boolean {
  return error instanceof DiscordAPIError && FINAL.includes(error.code);
}

/** In the order to try them. Edits by token count against no limit of the bot's; a new message belongs in the channel. */
export function routesTo(post: Post, now: number): Route[] {
  const tokenLives = post.token !== null && now - post.tokenAt < TOKEN_MS;
  const routes = isUnsent(post)
    ? [post.canPost && 'channel', tokenLives && 'token']
    : [tokenLives && post.tokenRef && 'token', post.canPost && post.messageId && 'channel'];
  return routes.filter(Boolean) as Route[];
}

/** Returns what there is to remember about the message. */
export async function deliver(api: Api, post: Post, route: Route, payload: Payload): Promise<Partial<Post>> {
  const { id, channelId, messageId, token, tokenRef, tokenAt } = post;
  if (!isUnsent(post)) {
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
