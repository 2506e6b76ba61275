// A case from its opening to its end. All of this runs inside the server's transaction.

import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import { nextNumber, noteMentions } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change } from '../../platform/feature.ts';
import { answerWithPost, findPost, markStale, sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { lastRuling } from '../lexicon/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { FOLLOW_MS, playsWhere, releasePlay, updatePlay } from './plays.ts';
import type { CaseRow } from './schema.ts';
import { type Case, evidenceIn, findCase, selectOpenCases, updateCase } from './store.ts';

const CASE_LIFE_MS = 14 * DAY_MS;
export const MAX_OPEN_CASES = 3;
export const MAX_EVIDENCE = 20;
export const MAX_EVIDENCE_EACH = 2;

export type TooManyCases = { readonly code: 'too-many-cases'; readonly numbers: readonly number[] };
export type EvidenceProblem = { readonly code: 'evidence-full' | 'own-evidence-full' };

export async function openCase(
  change: Change,
  { destination }: Actor,
  about: Pick<CaseRow, 'tiles' | 'word' | 'reason' | 'memberId' | 'appealOf' | 'hiddenUntil'>,
): Promise<Result<Case, TooManyCases>> {
  const { db, guildId, now } = change;
  const theirs = await selectOpenCases(db, guildId).where('memberId', '=', about.memberId).execute();
  if (theirs.length >= MAX_OPEN_CASES)
    return fail({ code: 'too-many-cases', numbers: theirs.map(({ number }) => number) });

  const row = { ...about, id: randomUUID(), guildId, number: await nextNumber(change, 'cases'), at: now() };
  await db.insertInto('cases').values(row).execute();
  await noteMentions(change, 'cases', [row]);
  // The plays that follow the word's rulings are at stake too, so their players cannot close the case in their favour.
  await db
    .updateTable('judgedPlays')
    .set({ caseId: row.id })
    .where((play) => play.and({ guildId, tiles: row.tiles, word: row.word, dispute: 'ruled' }))
    .where('revealedAt', '>', now() - FOLLOW_MS)
    .execute();
  await answerWithPost(change, POSTS.card(row), destination);
  await setDeadline(change, DEADLINES.lapse(row), now() + CASE_LIFE_MS);
  if (row.hiddenUntil > now()) await setDeadline(change, DEADLINES.unhide(row), row.hiddenUntil);
  const { casesChannelId: channelId } = await settingsOf(db, guildId);
  if (channelId) await sendPost(change, POSTS.notice(row), { ...destination, channelId, canPost: 1, token: null });
  return ok((await findCase(db, guildId, row.id)) as Case);
}

/** A hidden case's card was private. Now the channel gets one. */
export async function unhideCase(change: Change, id: string): Promise<void> {
  const [found, post] = [await findCase(change.db, change.guildId, id), await findPost(change.db, POSTS.card({ id }))];
  if (found?.ending === null && post) await sendPost(change, POSTS.card(found), post);
}

export async function addEvidenceTo(
  change: Change,
  caseId: string,
  memberId: string,
  reason: string,
): Promise<Result<void, EvidenceProblem>> {
  const { db, guildId, now } = change;
  const pieces = (await evidenceIn(db, caseId)).filter((piece) => piece.reason !== null);
  const own = pieces.filter((piece) => piece.memberId === memberId);
  // A form that is sent twice has one effect.
  if (own.some((piece) => piece.reason === reason)) return ok(undefined);
  if (own.length >= MAX_EVIDENCE_EACH) return fail({ code: 'own-evidence-full' });
  if (pieces.length >= MAX_EVIDENCE) return fail({ code: 'evidence-full' });
  const row = { guildId, number: await nextNumber(change, 'evidence'), caseId, memberId, reason, at: now() };
  await db.insertInto('evidence').values(row).execute();
  await noteMentions(change, 'evidence', [row]);
  return ok(await markStale(change, POSTS.card({ id: caseId })));
}

export async function endCase(
  change: Change,
  id: string,
  ending: Pick<CaseRow, 'ending' | 'rulingNumber'>,
): Promise<void> {
  await updateCase(change, id, ending);
  for (const kind of [DEADLINES.lapse, DEADLINES.unhide]) await setDeadline(change, kind({ id }), null);
}

/** The plays that followed the rulings before the case go on doing so. */
export async function dropCase(change: Change, id: string, ending: 'withdrawn' | 'lapsed'): Promise<void> {
  await endCase(change, id, { ending, rulingNumber: null });
  for (const play of await playsWhere(change.db, { caseId: id }))
    await (play.dispute === 'open' ? releasePlay(change, play) : updatePlay(change, play, { caseId: null }));
}

/** If another member's dispute waits for the case too, it becomes theirs. Returns whether it stays open. */
export async function withdrawFrom(change: Change, { id, memberId }: Case): Promise<boolean> {
  const waiting = (await playsWhere(change.db, { caseId: id })).filter(({ dispute }) => dispute === 'open');
  const heir = waiting.find(({ disputedBy }) => disputedBy !== memberId)?.disputedBy;
  if (!heir) return dropCase(change, id, 'withdrawn').then(() => false);
  for (const play of waiting.filter(({ disputedBy }) => disputedBy === memberId)) await releasePlay(change, play);
  await updateCase(change, id, { memberId: heir, reason: null });
  return true;
}

export async function rulingInForce({ db, guildId }: Change, subject: Pick<CaseRow, 'tiles' | 'word'>) {
  const last = await lastRuling(db, guildId, subject);
  return last?.inForce ? last : undefined;
}
