// Where a tournament's messages go, and the call that ends every change to it.
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { findDestination, saveDestination } from '../../platform/posts/outbox.ts';
import type { Destination } from '../../platform/posts/post.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { DEADLINES } from './kinds.ts';

interface OnTournament {
  readonly id: string;
}

/**
 * Has `takeStep` run in a transaction of its own, straight after this one. So one change may end several matches, as a
 * ruling or a deletion can, before anything is paired from them.
 */
export function advance(change: Change, { id }: OnTournament): Promise<void> {
  return setDeadline(change, DEADLINES.step({ id }), change.now());
}

/** Its thread, or with none its channel. */
export async function homeOf(db: Db, { id }: OnTournament): Promise<Destination> {
  return (await findDestination(db, id)) as Destination;
}

export async function channelOf(db: Db, { id }: OnTournament): Promise<Destination> {
  return homeOf(db, { id: `${id}/channel` });
}

export async function settleAt(change: Change, { id }: OnTournament, channel: Destination): Promise<void> {
  // A token would lead back to the channel, and not into a thread.
  for (const key of [id, `${id}/channel`]) await saveDestination(change, key, { ...channel, token: null });
}
