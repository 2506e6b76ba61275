// A case from its opening to its end. All of this runs inside the server's transaction.

import { randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { settingsOf } from '../../platform/db/guilds.ts';
import { nextNumber } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, findPost, markStale, sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline, startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import { hideUntil } from './hiding.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { FOLLOW_MS, releasePlay, updatePlay } from './plays.ts';
import type { CaseRow } from './schema.ts';
import {
  type Case,
  deleteJoins,
  findCase,
  hasPingedRoleSince,
  insertCase,
  joinersOf,
  openCasesOf,
  updateCase,
} from './store/cases.ts';
import { attachRuledPlays, playsWhere } from './store/plays.ts';

const CASE_LIFE_MS = 14 * DAY_MS;
const MAX_OPEN_CASES = 3;
const PING_ROLE_EVERY_MS = HOUR_MS;

export type TooManyCases = { readonly code: 'too-many-cases'; readonly numbers: readonly number[] };

export async function whyNoNewCase(
  { db }: Services,
  guildId: string,
  memberId: string,
): Promise<TooManyCases | undefined> {
  const numbers = (await openCasesOf(db, guildId, memberId)).map(({ number }) => number);
  return numbers.length >= MAX_OPEN_CASES ? { code: 'too-many-cases', numbers } : undefined;
}

export async function openCase(
  change: Change,
  { destination }: Actor,
  about: Pick<CaseRow, 'tiles' | 'word' | 'reason' | 'memberId' | 'appealOf'>,
): Promise<Result<Case, TooManyCases>> {
  const { db, guildId, now } = change;
  const problem = await whyNoNewCase(change, guildId, about.memberId);
  if (problem) return fail(problem);

  const { casesChannelId: channelId, moderatorRoleId } = await settingsOf(db, guildId);
  const mayPing = channelId && !(await hasPingedRoleSince(db, guildId, now() - PING_ROLE_EVERY_MS));
  const row: CaseRow = {
    ...about,
    id: randomUUID(),
    guildId,
    number: await nextNumber(change, 'cases'),
    at: now(),
    ending: null,
    rulingNumber: null,
    hiddenUntil: await hideUntil(change, { ...about, isAppeal: about.appealOf !== null }),
    pingedRoleId: mayPing ? moderatorRoleId : null,
  };
  await insertCase(change, row);
  // The plays that follow the word's rulings are at stake too, so their players cannot close the case in their favour.
  await attachRuledPlays(change, row, now() - FOLLOW_MS);
  await answerWithPost(change, POSTS.card(row), destination);
  await startClock(change, DEADLINES.lapse(row), CASE_LIFE_MS);
  if (row.hiddenUntil > now()) await setDeadline(change, DEADLINES.unhide(row), row.hiddenUntil);
  if (channelId) await sendPost(change, POSTS.notice(row), { ...destination, channelId, canPost: 1, token: null });
  return ok((await findCase(db, guildId, row.id)) as Case);
}

/** A hidden case's card was private. Now the channel gets one. */
export async function unhideCase(change: Change, id: string): Promise<void> {
  const [found, post] = [await findCase(change.db, change.guildId, id), await findPost(change.db, POSTS.card({ id }))];
  if (found?.ending === null && post) await sendPost(change, POSTS.card(found), post);
}

/** A ruling has scored the case's plays already. Without one, those that waited for it stay as they are. */
export async function endCase(
  change: Change,
  { id, guildId, tiles, word }: CaseRow,
  ending: 'withdrawn' | 'lapsed' | { readonly rulingNumber: number },
): Promise<void> {
  const isRuled = typeof ending === 'object';
  await updateCase(change, id, isRuled ? { ...ending, ending: 'ruled' } : { ending });
  await deleteJoins(change, id);
  await stopClock(change, DEADLINES.lapse({ id }));
  await setDeadline(change, DEADLINES.unhide({ id }), null);
  await markStale(change, POSTS.card({ id }));

  const plays = await playsWhere(change.db, { guildId, tiles, word });
  for (const play of plays.filter(({ caseId }) => caseId === id && !isRuled))
    await (play.dispute === 'open' ? releasePlay(change, play) : updatePlay(change, play, { caseId: null }));
  const sourceIds = [...new Set(plays.map(({ sourceId }) => sourceId))];
  for (const { onCaseEnded } of Object.values(change.features)) await onCaseEnded?.(change, sourceIds);
}

export async function lapseCase(change: Change, id: string): Promise<void> {
  const found = await findCase(change.db, change.guildId, id);
  if (found) await endCase(change, found, 'lapsed');
}

/** The case passes to a member whose disputed play waits for it, else to the first who joined. Returns whether it did. */
export async function withdrawFrom(change: Change, open: Case): Promise<boolean> {
  const { id, memberId } = open;
  const waiting = await playsWhere(change.db, { caseId: id, dispute: 'open' });
  const others = [...waiting.map(({ disputedBy }) => disputedBy), ...(await joinersOf(change.db, id))];
  const heir = others.find((other) => other && other !== memberId);
  if (!heir) {
    await endCase(change, open, 'withdrawn');
    return false;
  }
  for (const play of waiting.filter(({ disputedBy }) => disputedBy === memberId)) await releasePlay(change, play);
  await deleteJoins(change, id, memberId);
  await updateCase(change, id, { memberId: heir, reason: null });
  await markStale(change, POSTS.card(open));
  return true;
}
