// The revealed plays of every game, and where each stands in a dispute.

import { DAY_MS } from '../../core/calendar.ts';
import { batchesOf } from '../../platform/db/pages.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import type { Stake } from '../lexicon/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import type { JudgedPlay, Plays } from './schema.ts';

export const DISPUTE_MS = DAY_MS;
export const FOLLOW_MS = 30 * DAY_MS;

export type RevealedPlay = Omit<JudgedPlay, 'guildId' | 'revealedAt' | 'dispute' | 'disputedBy' | 'caseId'>;

/** How a disputed play stands: in an open case, under a ruling, or as a ruling left it that is now removed. */
export type DisputeStatus = 'open' | 'ruled' | 'removed';

export interface Disputes {
  /** By the play's key. */
  readonly statuses: ReadonlyMap<string, DisputeStatus>;
  /** When the last chance to dispute a play ends. Undefined if there is none. */
  readonly until: number | undefined;
}

export function gameOf({ features }: Services, { game }: JudgedPlay): Plays {
  return features[game].plays as Plays;
}

export async function stakeIn(services: Services, play: JudgedPlay): Promise<Stake> {
  return {
    player: play.memberId,
    players: await gameOf(services, play).playersOf(services, play),
    dealtAt: play.dealtAt,
  };
}

/** A play that a member brought into a case with nothing to win by it is still free: they might withdraw. */
export function isDisputable({ dispute, disputedBy, memberId, valid, revealedAt }: JudgedPlay, now: number): boolean {
  const isFree = dispute === 'none' || (dispute === 'open' && (disputedBy === memberId) === (valid === 1));
  return isFree && now < revealedAt + DISPUTE_MS;
}

export function playsWhere(
  db: Db,
  match: Partial<Pick<JudgedPlay, 'sourceId' | 'caseId' | 'memberId' | 'tiles' | 'word'>>,
): Promise<JudgedPlay[]> {
  return db
    .selectFrom('judgedPlays')
    .selectAll()
    .where((row) => row.and(match))
    .orderBy('revealedAt')
    .orderBy('key')
    .execute();
}

/** The plays of one source, as they are revealed. */
export async function recordPlays(change: Change, plays: readonly RevealedPlay[]): Promise<void> {
  const { db, guildId, now } = change;
  const rows = plays.map((play) => ({ ...play, guildId, revealedAt: now(), dispute: 'none' as const }));
  for (const batch of batchesOf(rows)) await db.insertInto('judgedPlays').values(batch).execute();
  if (rows[0]) await setDeadline(change, DEADLINES.disputeWindow(rows[0]), now() + DISPUTE_MS);
}

/** Takes Dispute off a message when its day is over. */
export async function dropUndisputed(change: Change, sourceId: string): Promise<void> {
  await change.db
    .deleteFrom('judgedPlays')
    .where((row) => row.and({ sourceId, dispute: 'none' }))
    .execute();
  await markStale(change, sourcePost(sourceId));
}

/** For a void result: nothing is at stake in it any more, so its plays leave their cases and follow no ruling. */
export async function dropPlays(change: Change, sourceId: string): Promise<void> {
  const plays = await change.db
    .deleteFrom('judgedPlays')
    .where('sourceId', '=', sourceId)
    .returning('caseId')
    .execute();
  await markStale(change, sourcePost(sourceId));
  for (const id of new Set(plays.flatMap(({ caseId }) => caseId ?? []))) await markStale(change, POSTS.card({ id }));
}

/** The play stays as it is, and follows no later ruling unless it is disputed again. */
export async function releasePlay(change: Change, play: JudgedPlay): Promise<void> {
  await updatePlay(change, play, { caseId: null, dispute: 'none', disputedBy: null });
  if (change.now() >= play.revealedAt + DISPUTE_MS) await dropUndisputed(change, play.sourceId);
}

/** Whether a new ruling on its word would score it again. */
export function followsRulings({ dispute, revealedAt }: JudgedPlay, now: number): boolean {
  return dispute === 'open' || (dispute === 'ruled' && now < revealedAt + FOLLOW_MS);
}

export async function updatePlay(change: Change, before: JudgedPlay, changes: Partial<JudgedPlay>): Promise<void> {
  const { sourceId, key } = before;
  await change.db
    .updateTable('judgedPlays')
    .set(changes)
    .where((row) => row.and({ sourceId, key }))
    .execute();
  const after = { ...before, ...changes };
  if (after.valid !== before.valid) await gameOf(change, after).rescore(change, after);
  await markStale(change, sourcePost(sourceId));
}

/** What a source's message says about disputes. `isOpenTo` leaves out the plays that nobody could dispute. */
export async function disputesOn(
  { db, now }: Services,
  sourceId: string,
  isOpenTo: (play: JudgedPlay) => boolean = () => true,
): Promise<Disputes> {
  const rows = await db
    .selectFrom('judgedPlays as play')
    .leftJoin('rulings', (join) =>
      join
        .onRef('rulings.guildId', '=', 'play.guildId')
        .onRef('rulings.tiles', '=', 'play.tiles')
        .onRef('rulings.word', '=', 'play.word')
        .on('inForce', '=', 1),
    )
    .selectAll('play')
    .select('verdict')
    .where('sourceId', '=', sourceId)
    .execute();
  const ends = rows
    .filter((play) => isDisputable(play, now()) && isOpenTo(play))
    .map(({ revealedAt }) => revealedAt + DISPUTE_MS);
  const statuses = rows.flatMap(({ key, dispute, verdict }): [string, DisputeStatus][] =>
    dispute === 'none' ? [] : [[key, dispute === 'ruled' && !verdict ? 'removed' : dispute]],
  );
  return { statuses: new Map(statuses), until: ends.length > 0 ? Math.max(...ends) : undefined };
}
