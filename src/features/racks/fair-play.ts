// No look-ups while a rack is open, one rack at a time, and no second go.
import type { Tile } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { resembles } from './rules/rack.ts';
import { addPastPlayer, hasPastPlayer, openRacksOf, publicRacksIn } from './store.ts';

export interface OtherRackOpen {
  readonly code: 'rack-open';
  readonly dueAt: number;
  readonly post: PostAddress | undefined;
}

export type SearchProblem = { readonly code: 'clock-runs' | 'rack-in-play' };

/** A clock that stands still in one server's outage must not bar a member everywhere for days, so this goes by its end. */
export async function runningRacks(
  { db, now }: Services,
  of: Parameters<typeof openRacksOf>[1],
): Promise<{ sourceId: string; dueAt: number }[]> {
  const running = [];
  for (const { sourceId, clock } of await openRacksOf(db, of)) {
    const dueAt = await dueAtOf(db, clock);
    if (dueAt && dueAt > now()) running.push({ sourceId, dueAt });
  }
  return running;
}

/** A member has one rack open at a time. */
export async function otherOpenRack(
  services: Services,
  memberIds: readonly string[],
  sourceId = '',
): Promise<OtherRackOpen | undefined> {
  const open = (await runningRacks(services, { memberIds })).find((rack) => rack.sourceId !== sourceId);
  return open && { code: 'rack-open', dueAt: open.dueAt, post: await findPost(services.db, sourcePost(open.sourceId)) };
}

/** Whether the caller has a rack open: in any server, so that a DM is no way round. */
export async function isBarred(services: Services, { userId }: Caller): Promise<boolean> {
  return (await runningRacks(services, { userId })).length > 0;
}

/** Why a caller may not search for the words of these tiles just now. */
export async function whyNoSearch(
  services: Services,
  caller: Caller,
  tiles: readonly Tile[],
): Promise<SearchProblem | undefined> {
  if (await isBarred(services, caller)) return { code: 'clock-runs' };
  const open = await publicRacksIn(services.db, caller.guildId ?? '');
  return open.some((rack) => resembles(rack, tiles)) ? { code: 'rack-in-play' } : undefined;
}

/** For a member who deletes their data. Whoever calls this must call `forgetPastPlayers` when the source ends. */
export function notePastPlayer(change: Change, sourceId: string, userId: string): Promise<void> {
  return addPastPlayer(change, { sourceId, hash: change.keyedHash(`${sourceId} ${userId}`) });
}

export function isPastPlayer({ db, keyedHash }: Services, sourceId: string, userId: string): Promise<boolean> {
  return hasPastPlayer(db, { sourceId, hash: keyedHash(`${sourceId} ${userId}`) });
}
