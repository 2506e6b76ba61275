// The revealed plays of every game, and where each stands in a dispute.

import { DAY_MS } from '../../core/calendar.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { dueAtOf, hasRunOut, startClock } from '../../platform/schedule/deadlines.ts';
import type { Stake } from '../lexicon/index.ts';
import { gameOf } from './hooks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import type { JudgedPlay } from './schema.ts';
import { deletePlays, insertPlays, playsWithVerdicts, savePlay } from './store/plays.ts';

const DISPUTE_MS = DAY_MS;
export const FOLLOW_MS = 30 * DAY_MS;

type RevealedPlay = Omit<JudgedPlay, 'guildId' | 'revealedAt' | 'dispute' | 'disputedBy' | 'caseId'>;

/** A disputed play is in an open case, under a ruling, or as it was left by a ruling that is now removed. */
export type DisputeStatus = 'open' | 'ruled' | 'removed';

export interface Disputes {
  /** By the play's key. */
  readonly statuses: ReadonlyMap<string, DisputeStatus>;
  /** When the last chance to dispute a play ends. Undefined if there is none. */
  readonly until: number | undefined;
}

export async function stakeIn(services: Services, play: JudgedPlay): Promise<Stake> {
  return {
    player: play.memberId,
    players: await gameOf(services, play).playersOf(services, play),
    dealtAt: play.dealtAt,
  };
}

/** A player gains if their own word that was not valid goes the other way, or another's that was. */
export function wouldGain(memberId: string | null, play: JudgedPlay): boolean {
  return (play.memberId === memberId) !== (play.valid === 1);
}

/** A play that a member brought into a case with nothing to gain by it is still unclaimed: they might withdraw. */
export function isUnclaimed(play: JudgedPlay): boolean {
  return play.dispute === 'none' || (play.dispute === 'open' && !wouldGain(play.disputedBy, play));
}

export function isUnderRuling({ dispute, verdict }: JudgedPlay & { verdict: string | null }): boolean {
  return dispute === 'ruled' && verdict !== null;
}

/** Whether a new ruling on its word would score it again. */
export function followsRulings({ dispute, revealedAt }: JudgedPlay, now: number): boolean {
  return dispute === 'open' || (dispute === 'ruled' && now < revealedAt + FOLLOW_MS);
}

/** When a source's day for disputes ends. Undefined once it has. */
export async function disputableUntil(services: Services, sourceId: string): Promise<number | undefined> {
  const clock = DEADLINES.disputeWindow({ sourceId });
  return (await hasRunOut(services, clock)) ? undefined : dueAtOf(services.db, clock);
}

/** The plays of one source, as they are revealed. Its day for disputes starts afresh. */
export async function recordPlays(change: Change, plays: readonly RevealedPlay[]): Promise<void> {
  const { guildId, now } = change;
  await insertPlays(
    change,
    plays.map((play) => ({ ...play, guildId, revealedAt: now(), dispute: 'none' })),
  );
  if (plays[0]) await startClock(change, DEADLINES.disputeWindow(plays[0]), DISPUTE_MS);
}

/** Takes Dispute off a message when its day is over. */
export async function dropUndisputed(change: Change, sourceId: string): Promise<void> {
  await deletePlays(change, { sourceId, dispute: 'none' });
  await markStale(change, sourcePost(sourceId));
}

/** For a void result: nothing is at stake in it any more, so its plays leave their cases and follow no ruling. */
export async function dropPlays(change: Change, sourceId: string): Promise<void> {
  const caseIds = await deletePlays(change, { sourceId });
  await markStale(change, sourcePost(sourceId));
  for (const id of caseIds) await markStale(change, POSTS.card({ id }));
}

/** The play stays as it is, and follows no later ruling unless it is disputed again. */
export async function releasePlay(change: Change, play: JudgedPlay): Promise<void> {
  await updatePlay(change, play, { caseId: null, dispute: 'none', disputedBy: null });
  if (!(await disputableUntil(change, play.sourceId))) await dropUndisputed(change, play.sourceId);
}

export async function updatePlay(change: Change, before: JudgedPlay, changes: Partial<JudgedPlay>): Promise<void> {
  await savePlay(change, before, changes);
  const after = { ...before, ...changes };
  if (after.valid !== before.valid) await gameOf(change, after).rescore(change, after);
  await markStale(change, sourcePost(before.sourceId));
}

/** What a source's message says about disputes. `isOpenTo` leaves out the plays that nobody could dispute. */
export async function disputesOn(
  { db }: Services,
  sourceId: string,
  isOpenTo: (play: JudgedPlay) => boolean = () => true,
): Promise<Disputes> {
  const plays = await playsWithVerdicts(db, sourceId);
  const statuses = plays.flatMap(({ key, dispute, verdict }): [string, DisputeStatus][] =>
    dispute === 'none' ? [] : [[key, dispute === 'ruled' && !verdict ? 'removed' : dispute]],
  );
  // On a play that is under a ruling, Dispute leads to Appeal.
  const isOpen = plays.some((play) => (isUnclaimed(play) || isUnderRuling(play)) && isOpenTo(play));
  return {
    statuses: new Map(statuses),
    until: isOpen ? await dueAtOf(db, DEADLINES.disputeWindow({ sourceId })) : undefined,
  };
}
