// An appeal is a new case against a ruling that is in force.
import { DAY_MS, HOUR_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { type Ruling, rulingByNumber } from '../lexicon/index.ts';
import { DEADLINES } from './kinds.ts';
import { openCase, type TooManyCases, whyNoNewCase } from './lifecycle.ts';
import { type Joined, joinCase, type OpenCaseProblem, whyNoEvidence } from './open-cases.ts';
import type { AppealDraft } from './schema.ts';
import { type Case, findCase, findOpenCase, lastDecidedAppealAt } from './store/cases.ts';
import { deleteAppealDraft, draftedReason, saveAppealDraft } from './store/drafts.ts';
import { evidenceIn } from './store/evidence.ts';

const APPEAL_EVERY_MS = 30 * DAY_MS;

export type AppealProblem =
  | TooManyCases
  | OpenCaseProblem
  | { readonly code: 'ruling-changed' | 'still-hidden' }
  | { readonly code: 'appealed-lately'; readonly until: number };

/** Until when a ruling cannot be appealed. Undefined if it can be now. */
export async function noAppealUntil({ db, now }: Services, ruling: Ruling): Promise<number | undefined> {
  const at = await lastDecidedAppealAt(db, ruling.guildId, ruling);
  return at !== undefined && at + APPEAL_EVERY_MS > now() ? at + APPEAL_EVERY_MS : undefined;
}

/** A reason that was typed in /dispute waits for the form of Appeal. */
export async function keepForAppeal(change: Change, draft: AppealDraft): Promise<void> {
  await saveAppealDraft(change, draft);
  await setDeadline(change, DEADLINES.draftLapse(draft), change.now() + HOUR_MS);
}

async function appealable(services: Services, guildId: string, number: number): Promise<Result<Ruling, AppealProblem>> {
  const ruling = await rulingByNumber(services.db, guildId, number);
  if (!ruling?.inForce) return fail({ code: 'ruling-changed' });
  const until = await noAppealUntil(services, ruling);
  return until ? fail({ code: 'appealed-lately', until }) : ok(ruling);
}

/** Asked before the form is shown, so that nobody types in vain. A button that anyone can see names its case. */
export async function startAppeal(
  services: Services,
  actor: Actor,
  number: number,
  caseId: string,
): Promise<Result<{ ruling: Ruling; reason: string | undefined }, AppealProblem>> {
  const { db, now } = services;
  const memberId = await memberIdOf(db, actor);
  const from = await findCase(db, actor.guildId, caseId);
  if (from && from.hiddenUntil > now() && from.memberId !== memberId) return fail({ code: 'still-hidden' });
  const ruling = await appealable(services, actor.guildId, number);
  if (!ruling.ok) return ruling;
  const open = await findOpenCase(db, actor.guildId, ruling.value);
  const problem = open
    ? whyNoEvidence(await evidenceIn(db, open.id), memberId)
    : await whyNoNewCase(services, actor.guildId, memberId);
  return problem ? fail(problem) : ok({ ruling: ruling.value, reason: await draftedReason(db, memberId, number) });
}

export async function appeal(
  services: Services,
  actor: Actor,
  number: number,
  typedReason: string | undefined,
): Promise<Result<Joined | { kind: 'opened'; case: Case }, AppealProblem>> {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const ruling = await appealable(change, actor.guildId, number);
    if (!ruling.ok) return ruling;
    const { tiles, word } = ruling.value;
    const memberId = await saveMember(change, actor);
    await deleteAppealDraft(change, memberId);
    const open = await findOpenCase(change.db, actor.guildId, ruling.value);
    if (open) return ok(await joinCase(change, open, memberId, reason, false));
    const opened = await openCase(change, actor, { tiles, word, reason, memberId, appealOf: number });
    return opened.ok ? ok({ kind: 'opened', case: opened.value }) : opened;
  });
}
