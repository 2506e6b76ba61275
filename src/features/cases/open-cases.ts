// What members do in a case that is open: join it, add evidence and withdraw.
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { findPost, markStale } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { POSTS } from './kinds.ts';
import { withdrawFrom } from './lifecycle.ts';
import { addJoin, type Case, findCase } from './store/cases.ts';
import { type Evidence, evidenceIn, insertEvidence } from './store/evidence.ts';

const MAX_EVIDENCE = 20;
const MAX_EVIDENCE_EACH = 2;

type EvidenceProblem = { readonly code: 'evidence-full' | 'own-evidence-full' };
export type OpenCaseProblem = EvidenceProblem | { readonly code: 'bad-reason' | 'case-closed' | 'not-asker' };

export interface Joined {
  readonly kind: 'joined';
  readonly case: Case;
  readonly post: PostAddress | undefined;
  readonly withPlay: boolean;
  readonly evidence: 'none' | 'added' | EvidenceProblem['code'];
}

export function whyNoEvidence(pieces: readonly Evidence[], memberId: string): EvidenceProblem | undefined {
  if (pieces.filter((piece) => piece.memberId === memberId).length >= MAX_EVIDENCE_EACH)
    return { code: 'own-evidence-full' };
  return pieces.length >= MAX_EVIDENCE ? { code: 'evidence-full' } : undefined;
}

async function addPiece(
  change: Change,
  id: string,
  memberId: string,
  reason: string,
): Promise<Result<void, EvidenceProblem>> {
  const pieces = await evidenceIn(change.db, id);
  // A form that is sent twice has one effect.
  if (pieces.some((piece) => piece.memberId === memberId && piece.reason === reason)) return ok(undefined);
  const problem = whyNoEvidence(pieces, memberId);
  if (problem) return fail(problem);
  await insertEvidence(change, id, memberId, reason);
  return ok(await markStale(change, POSTS.card({ id })));
}

/** A second dispute on a word, whose reason becomes evidence. */
export async function joinCase(
  change: Change,
  open: Case,
  memberId: string,
  reason: string | null,
  withPlay: boolean,
): Promise<Joined> {
  if (memberId !== open.memberId) await addJoin(change, open.id, memberId);
  const added = reason ? await addPiece(change, open.id, memberId, reason) : undefined;
  if (withPlay) await markStale(change, POSTS.card(open));
  const evidence = !added ? 'none' : added.ok ? 'added' : added.problem.code;
  return { kind: 'joined', case: open, post: await findPost(change.db, POSTS.card(open)), withPlay, evidence };
}

export async function caseIfOpen(
  { db }: Services,
  { guildId }: Actor,
  id: string,
): Promise<Result<Case, { code: 'case-closed' }>> {
  const found = await findCase(db, guildId, id);
  return found?.ending === null ? ok(found) : fail({ code: 'case-closed' });
}

/** Asked before the form is shown, so that nobody types evidence in vain. */
export async function caseToAddTo(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<Case, OpenCaseProblem>> {
  const open = await caseIfOpen(services, actor, id);
  const problem = open.ok && whyNoEvidence(await evidenceIn(services.db, id), await memberIdOf(services.db, actor));
  return problem ? fail(problem) : open;
}

export async function addEvidence(
  services: Services,
  actor: Actor,
  id: string,
  typed: string | undefined,
): Promise<Result<void, OpenCaseProblem>> {
  const reason = freeText(typed, MAX_REASON_LENGTH);
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const open = await caseIfOpen(change, actor, id);
    return open.ok ? addPiece(change, id, await saveMember(change, actor), reason) : open;
  });
}

export function withdrawCase(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ passedOn: boolean }, OpenCaseProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await caseIfOpen(change, actor, id);
    if (!open.ok) return open;
    return open.value.by.userId === actor.userId
      ? ok({ passedOn: await withdrawFrom(change, open.value) })
      : fail({ code: 'not-asker' });
  });
}
