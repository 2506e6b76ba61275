import { type Duel, disputableWord, membersOf, sideOf } from '../core/duel.ts';
import { allowWord } from '../core/duel-rules.ts';
import { type Case, type CaseProblem, MAX_OPEN_CASES, type Ruling } from '../core/records.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Side } from '../core/word-duel.ts';
import { addCase, findOpenCase, joinCase, openCasesBy } from '../storage/cases.ts';
import { type Member, peopleById, saveMember } from '../storage/members.ts';
import { addPost, findPost, type Origin } from '../storage/posts.ts';
import { rulingInForce, type Subject } from '../storage/rulings.ts';
import { saveDuel } from './duel-changes.ts';
import { type DuelProblem, tryMove } from './duels.ts';
import { inGuild, type Services } from './services.ts';

async function openCase(
  { db, now }: Services,
  actor: Member,
  origin: Origin,
  subject: Subject,
  reason: string | null,
): Promise<Result<Case, CaseProblem>> {
  const ruling = await rulingInForce(db, subject);
  if (ruling) return fail({ code: 'already-ruled', ruling });
  const open = await findOpenCase(db, subject);
  if (open) return fail({ code: 'case-open', case: open, place: await findPost(db, open.id) });

  const memberId = await saveMember(db, actor);
  const cases = await openCasesBy(db, actor.guildId, memberId);
  if (cases.length >= MAX_OPEN_CASES) return fail({ code: 'too-many-cases', cases });
  const opened = await addCase(db, { ...subject, reason, memberId, at: now() });
  await addPost(db, opened.id, 'case', origin, now());
  return ok(opened);
}

export function disputeWord(
  outside: Services,
  actor: Member,
  origin: Origin,
  subject: Subject,
  reason: string | null,
): Promise<Result<Case, CaseProblem>> {
  return inGuild(outside, actor.guildId, (services) => openCase(services, actor, origin, subject, reason));
}

function wordDisputed(duel: Duel, memberId: string): string {
  return disputableWord(duel, sideOf(duel, memberId) as Side) as string;
}

async function allowsImpartially({ db }: Services, ruling: Ruling, duel: Duel): Promise<boolean> {
  if (ruling.verdict !== 'allow') return false;
  const players = await peopleById(db, membersOf(duel));
  return [...players.values()].every(({ userId }) => userId !== ruling.by.userId);
}

/**
 * Opens a case for the player's word, or adds the duel to the open one, which is reported as `case-open`.
 * If someone outside the duel has allowed the word since the reveal, the duel is scored again at once.
 */
export function disputeDuel(
  outside: Services,
  actor: Member,
  origin: Origin,
  duelId: string,
): Promise<Result<Case, CaseProblem | DuelProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const moved = await tryMove(services, actor, duelId, { type: 'dispute' });
    if (!moved.ok) return moved;
    const { before, duel, memberId } = moved.value;
    const subject = { guildId: actor.guildId, tiles: duel.tiles, word: wordDisputed(before.duel, memberId) };
    const opened = await openCase(services, actor, origin, subject, 'Played in a duel, where it scored 0.');
    // The button stays, for when one of their cases has been closed.
    if (!opened.ok && opened.problem.code === 'too-many-cases') return opened;

    let allowed = false;
    if (opened.ok) await joinCase(services.db, opened.value.id, duelId);
    else if (opened.problem.code === 'case-open') await joinCase(services.db, opened.problem.case.id, duelId);
    else if (opened.problem.code === 'already-ruled')
      allowed = await allowsImpartially(services, opened.problem.ruling, duel);
    await saveDuel(services, before, allowed ? allowWord(duel, subject.word) : duel);
    return opened;
  });
}
