// Who has a rack open, and so may not look words up.

import type { Tile } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { resembles } from './rules.ts';
import { decodeRack } from './schema.ts';

export interface Clock {
  readonly memberId: string;
  readonly until: number;
}

export interface RackOpen {
  readonly code: 'rack-open';
  readonly until: number;
  readonly post: PostAddress | undefined;
}

/** These are now all the clocks that run for a source. */
export async function setClocks({ db }: Change, sourceId: string, clocks: readonly Clock[]): Promise<void> {
  await db.deleteFrom('openRounds').where('sourceId', '=', sourceId).execute();
  if (clocks.length > 0)
    await db
      .insertInto('openRounds')
      .values(clocks.map((clock) => ({ ...clock, sourceId })))
      .execute();
}

/** A member has one rack open at a time. */
export async function otherOpenRack(
  { db, now }: Services,
  memberIds: readonly string[],
  sourceId = '',
): Promise<RackOpen | undefined> {
  const open = await db
    .selectFrom('openRounds')
    .selectAll()
    .where('memberId', 'in', memberIds)
    .where('until', '>', now())
    .where('sourceId', '!=', sourceId)
    .executeTakeFirst();
  return open && { code: 'rack-open', until: open.until, post: await findPost(db, sourcePost(open.sourceId)) };
}

/** In any server, so that a DM is no way round. */
export async function isBarred({ db, now }: Services, { userId }: Caller): Promise<boolean> {
  const row = await db
    .selectFrom('members')
    .innerJoin('openRounds', 'openRounds.memberId', 'members.id')
    .select('until')
    .where('userId', '=', userId)
    .where('until', '>', now())
    .executeTakeFirst();
  return row !== undefined;
}

/** Null when the source has no rack open any more. */
export async function setPublicRack(
  { db, guildId }: Change,
  sourceId: string,
  open: { rack: readonly Tile[]; until: number } | null,
): Promise<void> {
  await db.deleteFrom('publicRacks').where('sourceId', '=', sourceId).execute();
  if (open)
    await db
      .insertInto('publicRacks')
      .values({ sourceId, guildId, rack: JSON.stringify(open.rack), until: open.until })
      .execute();
}

export type SearchProblem = { readonly code: 'clock-runs' | 'rack-in-play' };

/** Why a caller may not search for the words of these tiles just now. */
export async function whyNoSearch(
  services: Services,
  caller: Caller,
  tiles: readonly Tile[],
): Promise<SearchProblem | undefined> {
  const { db, now } = services;
  if (await isBarred(services, caller)) return { code: 'clock-runs' };
  const open = await db
    .selectFrom('publicRacks')
    .select('rack')
    .where('guildId', '=', caller.guildId ?? '')
    .where('until', '>', now())
    .execute();
  return open.some(({ rack }) => resembles(decodeRack(rack), tiles)) ? { code: 'rack-in-play' } : undefined;
}
