import { allowWord } from '../core/duel-rules.ts';
import type { Case, Decision, Ruling, RulingProblem } from '../core/records.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { closeCase, duelsInCase, findCase, findOpenCase, playedInCase } from '../storage/cases.ts';
import { findDuel } from '../storage/duels.ts';
import { type Member, saveMember } from '../storage/members.ts';
import { markBehind } from '../storage/posts.ts';
import { addRuling, rulingByNumber, rulingInForce, type Subject } from '../storage/rulings.ts';
import { saveDuel } from './duel-changes.ts';
import { inGuild, type Services } from './services.ts';

export interface Judgement {
  readonly verdict: Decision;
  readonly reason: string;
}

export interface Ruled {
  readonly ruling: Ruling;
  /** The case card and the duels whose messages are now behind. */
  readonly changedPosts: readonly string[];
}

async function record(
  { db, now }: Services,
  actor: Member,
  { guildId, tiles, word }: Subject,
  entry: Pick<Ruling, 'verdict' | 'reason' | 'caseNumber'>,
): Promise<Ruling> {
  const number = await addRuling(db, {
    guildId,
    tiles,
    word,
    ...entry,
    memberId: await saveMember(db, actor),
    at: now(),
  });
  return (await rulingByNumber(db, guildId, number)) as Ruling;
}

/** The case, if it is open and this moderator has no stake in it. */
export async function caseToRule(
  { db }: Services,
  actor: Member,
  caseId: string,
): Promise<Result<Case, RulingProblem>> {
  const found = await findCase(db, actor.guildId, caseId);
  if (!found || found.rulingNumber !== null) return fail({ code: 'case-closed' });
  return (await playedInCase(db, caseId, actor.userId)) ? fail({ code: 'own-duel' }) : ok(found);
}

async function decideCase(
  services: Services,
  actor: Member,
  caseId: string,
  judgement: Judgement,
): Promise<Result<Ruled, RulingProblem>> {
  const { db, now } = services;
  const open = await caseToRule(services, actor, caseId);
  if (!open.ok) return open;
  const ruling = await record(services, actor, open.value, { ...judgement, caseNumber: open.value.number });
  await closeCase(db, caseId, ruling.number);
  await markBehind(db, caseId, now());

  const duelIds = judgement.verdict === 'allow' ? await duelsInCase(db, caseId) : [];
  for (const id of duelIds) {
    const stored = await findDuel(db, actor.guildId, id);
    if (stored) await saveDuel(services, stored, allowWord(stored.duel, ruling.word));
  }
  return ok({ ruling, changedPosts: [caseId, ...duelIds] });
}

/** The ruling, the closed case and every rescored duel are one transaction. */
export function ruleOnCase(
  outside: Services,
  actor: Member,
  caseId: string,
  judgement: Judgement,
): Promise<Result<Ruled, RulingProblem>> {
  return inGuild(outside, actor.guildId, (services) => decideCase(services, actor, caseId, judgement));
}

export function ruleOnWord(
  outside: Services,
  actor: Member,
  subject: Subject,
  judgement: Judgement,
): Promise<Result<Ruled, RulingProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const open = await findOpenCase(services.db, subject);
    if (open) return decideCase(services, actor, open.id, judgement);
    return ok({ ruling: await record(services, actor, subject, { ...judgement, caseNumber: null }), changedPosts: [] });
  });
}

export function removeRuling(
  outside: Services,
  actor: Member,
  subject: Subject,
): Promise<Result<Ruling, RulingProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    if (!(await rulingInForce(services.db, subject))) return fail({ code: 'no-ruling' });
    return ok(await record(services, actor, subject, { verdict: 'remove', reason: null, caseNumber: null }));
  });
}
