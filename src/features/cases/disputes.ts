// What members do: dispute a word or a play, appeal, add evidence and withdraw.

import { DAY_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { tilesIn } from '../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import { type Names, namesIn } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { findPost, markStale } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { type Ruling, readWord, rulingByNumber, type Subject, wordJudgeFor } from '../lexicon/index.ts';
import { POSTS } from './kinds.ts';
import {
  addEvidenceTo,
  type EvidenceProblem,
  openCase,
  rulingInForce,
  type TooManyCases,
  withdrawFrom,
} from './lifecycle.ts';
import { gameOf, isDisputable, playsWhere, stakeIn, updatePlay } from './plays.ts';
import type { JudgedPlay } from './schema.ts';
import { type Case, findCase, findOpenCase, selectCases } from './store.ts';

const APPEAL_EVERY_MS = 30 * DAY_MS;

export type DisputeProblem =
  | TooManyCases
  | EvidenceProblem
  | {
      readonly code:
        | 'bad-reason'
        | 'case-closed'
        | 'not-asker'
        | 'not-a-player'
        | 'nothing-to-dispute'
        | 'ruling-changed';
    }
  | { readonly code: 'appealed-lately'; readonly until: number };

export type Disputed =
  | { readonly kind: 'opened'; readonly case: Case }
  | {
      readonly kind: 'joined';
      readonly case: Case;
      readonly post: PostAddress | undefined;
      readonly withPlay: boolean;
      readonly evidence: 'none' | 'added' | EvidenceProblem['code'];
    }
  | { readonly kind: 'ruled'; readonly ruling: Ruling; readonly names: Names; readonly withPlay: boolean }
  | { readonly kind: 'choice'; readonly plays: readonly JudgedPlay[]; readonly memberId: string };

type Outcome = Promise<Result<Disputed, DisputeProblem>>;

/** Applies the ruling that stands for a play. Returns whether that settles it. */
async function applyStandingRuling(change: Change, play: JudgedPlay, disputedBy: string): Promise<boolean> {
  const set = TILE_SETS[play.tiles];
  const judgeWord = await wordJudgeFor(change, change.guildId, set, await stakeIn(change, play));
  const { valid, ruled, setAside } = judgeWord(tilesIn(set, play.word), play.memberId);
  const settled = ruled && !setAside;
  await updatePlay(change, play, {
    disputedBy,
    dispute: settled ? 'ruled' : 'open',
    ...(ruled && { valid: valid ? 1 : 0 }),
  });
  return settled;
}

async function joinCase(
  change: Change,
  open: Case,
  memberId: string,
  reason: string | null,
  withPlay: boolean,
): Promise<Disputed> {
  const added = reason ? await addEvidenceTo(change, open.id, memberId, reason) : undefined;
  if (withPlay) await markStale(change, POSTS.card(open));
  const evidence = !added ? 'none' : added.ok ? 'added' : added.problem.code;
  return { kind: 'joined', case: open, post: await findPost(change.db, POSTS.card(open)), withPlay, evidence };
}

async function dispute(
  change: Change,
  actor: Actor,
  subject: Subject,
  plays: readonly JudgedPlay[],
  reason: string | null,
): Outcome {
  const { db, guildId } = change;
  const [open, ruling] = [await findOpenCase(db, guildId, subject), await rulingInForce(change, subject)];
  const withPlay = plays.length > 0;
  // Someone who only looks at a ruling or a case is not stored.
  const memberId = withPlay || (open ? reason : !ruling) ? await saveMember(change, actor) : '';
  const waiting: JudgedPlay[] = [];
  for (const play of plays) if (!(await applyStandingRuling(change, play, memberId))) waiting.push(play);
  if (ruling && !open && waiting.length === 0)
    return ok({ kind: 'ruled', ruling, withPlay, names: await namesIn(db, guildId, [ruling]) });

  const hiddenUntil = Math.max(0, ...plays.map((play) => play.hiddenUntil));
  const { tiles, word } = subject;
  const found = open
    ? ok(open)
    : await openCase(change, actor, { tiles, word, reason, memberId, appealOf: null, hiddenUntil });
  if (!found.ok) return found;
  for (const play of plays) await updatePlay(change, play, { caseId: found.value.id });
  return ok(open ? await joinCase(change, open, memberId, reason, withPlay) : { kind: 'opened', case: found.value });
}

/** The plays of one word stand or fall together, wherever a source has several. */
async function samePlays(
  { db, now }: Change,
  { sourceId, word }: Pick<JudgedPlay, 'sourceId' | 'word'>,
): Promise<JudgedPlay[]> {
  return (await playsWhere(db, { sourceId, word })).filter((play) => isDisputable(play, now()));
}

/** The tiles with which the member has lately played a word, which need not be their usual ones. */
export async function tilesPlayedWith(
  { db, now }: Services,
  actor: Actor,
  typed: string,
): Promise<TileSetKey | undefined> {
  const own = await playsWhere(db, { memberId: await memberIdOf(db, actor) });
  return own.findLast((play) => {
    const read = readWord(TILE_SETS[play.tiles], typed);
    return isDisputable(play, now()) && read.ok && read.value.join('') === play.word;
  })?.tiles;
}

/** It brings along any play of the word that the member has made in the last day. */
export async function disputeWord(services: Services, actor: Actor, subject: Subject, typedReason = ''): Outcome {
  if ([...typedReason].length > MAX_REASON_LENGTH) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const own = await playsWhere(change.db, { memberId: await memberIdOf(change.db, actor), ...subject });
    const plays: JudgedPlay[] = [];
    for (const sourceId of new Set(own.map((play) => play.sourceId)))
      plays.push(...(await samePlays(change, { sourceId, ...subject })));
    return dispute(change, actor, subject, plays, freeText(typedReason, MAX_REASON_LENGTH) ?? null);
  });
}

/** A player may dispute their own word that was not valid, or another's that was. `key` picks one of several. */
export function disputePlay(services: Services, actor: Actor, sourceId: string, key?: string): Outcome {
  return inGuild(services, actor.guildId, async (change) => {
    const memberId = await memberIdOf(change.db, actor);
    const all = await playsWhere(change.db, { sourceId });
    if (all[0] && !(await gameOf(change, all[0]).playersOf(change, all[0])).includes(memberId))
      return fail({ code: 'not-a-player' });
    const wanted = all
      .filter((play) => isDisputable(play, change.now()) && (play.memberId === memberId) !== (play.valid === 1))
      .filter((play) => key === undefined || play.key === key)
      .sort((a, b) => a.valid - b.valid || b.points - a.points);
    const plays = wanted.filter((play, index) => wanted.findIndex(({ word }) => word === play.word) === index);
    const [play] = plays;
    if (!play) return fail({ code: 'nothing-to-dispute' });
    if (plays.length > 1) return ok({ kind: 'choice', plays, memberId });
    return dispute(change, actor, { tiles: play.tiles, word: play.word }, await samePlays(change, play), null);
  });
}

/** The ruling, if it can be appealed now. */
export async function rulingToAppeal(
  { db, now }: Services,
  { guildId }: Actor,
  number: number,
): Promise<Result<Ruling, DisputeProblem>> {
  const ruling = await rulingByNumber(db, guildId, number);
  if (!ruling?.inForce) return fail({ code: 'ruling-changed' });
  const lately = await selectCases(db, guildId)
    .where((row) => row.and({ tiles: ruling.tiles, word: ruling.word }))
    .where('appealOf', 'is not', null)
    .where('at', '>', now() - APPEAL_EVERY_MS)
    .executeTakeFirst();
  return lately?.ending ? fail({ code: 'appealed-lately', until: lately.at + APPEAL_EVERY_MS }) : ok(ruling);
}

export async function appeal(
  services: Services,
  actor: Actor,
  number: number,
  typedReason: string | undefined,
): Outcome {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const ruling = await rulingToAppeal(change, actor, number);
    if (!ruling.ok) return ruling;
    const { tiles, word } = ruling.value;
    const memberId = await saveMember(change, actor);
    const open = await findOpenCase(change.db, actor.guildId, ruling.value);
    if (open) return ok(await joinCase(change, open, memberId, reason, false));
    const hiddenUntil = Math.max(
      0,
      ...(await playsWhere(change.db, { memberId, tiles, word })).map((play) => play.hiddenUntil),
    );
    const opened = await openCase(change, actor, { tiles, word, reason, memberId, appealOf: number, hiddenUntil });
    return opened.ok ? ok({ kind: 'opened', case: opened.value }) : opened;
  });
}

export async function caseIfOpen(
  { db }: Services,
  { guildId }: Actor,
  id: string,
): Promise<Result<Case, { code: 'case-closed' }>> {
  const found = await findCase(db, guildId, id);
  return found?.ending === null ? ok(found) : fail({ code: 'case-closed' });
}

export async function addEvidence(
  services: Services,
  actor: Actor,
  id: string,
  typed: string | undefined,
): Promise<Result<void, DisputeProblem>> {
  const reason = freeText(typed, MAX_REASON_LENGTH);
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const open = await caseIfOpen(change, actor, id);
    return open.ok ? addEvidenceTo(change, id, await saveMember(change, actor), reason) : open;
  });
}

export function withdrawCase(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ passedOn: boolean }, DisputeProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await caseIfOpen(change, actor, id);
    if (!open.ok) return open;
    return open.value.by.userId === actor.userId
      ? ok({ passedOn: await withdrawFrom(change, open.value) })
      : fail({ code: 'not-asker' });
  });
}
