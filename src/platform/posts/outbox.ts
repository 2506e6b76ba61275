// What a feature does with its posts.
import { channelMention, messageLink } from 'discord.js';
import type { Db } from '../db/schema.ts';
import type { Change } from '../feature.ts';
import type { Destination, NewPostKey, PostAddress, PostKey } from './post.ts';
import { addPost, deletePost, noteChange, noteIdsOf, readPost } from './store.ts';

export { findDestination, postIdsInThread, saveDestination } from './store.ts';

export function findPost(db: Db, { postId }: PostKey): Promise<PostAddress | undefined> {
  return readPost(db, postId);
}

/** Whether Discord shows the post's newest state. */
export async function isUpToDate(db: Db, { postId }: PostKey): Promise<boolean> {
  return (await readPost(db, postId))?.delivery === 'current';
}

/** A post that the answer to this interaction will show. It takes over from an earlier message of the same key. */
export async function answerWithPost(change: Change, key: NewPostKey, destination: Destination): Promise<void> {
  await addPost(change, key, destination, 'answering');
  change.owed.add(key.postId);
}

/** A new message of the bot's own: in the channel if it may post there, else as a follow-up while the token lives. */
export async function sendPost(change: Change, key: NewPostKey, destination: Destination): Promise<void> {
  await addPost(change, key, destination, 'unsent');
  change.owed.add(key.postId);
}

/** An edit notifies nobody, so a ping goes out as a new message, where another post is. */
export async function sendBeside(change: Change, key: NewPostKey, neighbour: PostKey): Promise<void> {
  const destination = await findPost(change.db, neighbour);
  if (destination) await sendPost(change, key, destination);
}

/** The post is edited once the change is committed. */
export async function markStale(change: Change, { postId }: PostKey): Promise<void> {
  await noteChange(change, postId, false);
  change.owed.add(postId);
}

/** For a change that many make at once: the sweep shows them all in one edit, within a few seconds. */
export function markStaleForLater(change: Change, { postId }: PostKey): Promise<void> {
  return noteChange(change, postId, true);
}

/** Deletes the notes that `call.replyWithNote` sent on a subject, if their tokens still live. True if there were any. */
export async function deleteNotes(change: Change, subject: string): Promise<boolean> {
  const postIds = await noteIdsOf(change, subject);
  for (const postId of postIds) await markStale(change, { postId });
  return postIds.length > 0;
}

export function dropPost({ db }: Change, { postId }: PostKey): Promise<void> {
  return deletePost(db, postId);
}

/** A Markdown link to a post's message, or its channel where the message is not known. */
export function linkTo(post: PostAddress | undefined, label: string): string | undefined {
  if (!post?.messageId) return post && channelMention(post.channelId);
  return `[${label}](${messageLink(post.channelId, post.messageId, post.guildId)})`;
}
