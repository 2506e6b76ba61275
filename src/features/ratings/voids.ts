// A moderator who did not play may cancel a result. It stays in the history, and counts for nothing.

import { dayAt } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild, settingsOf } from '../../platform/db/guilds.ts';
import { type Person, saveMember, withPerson } from '../../platform/db/members.ts';
import { type Names, namesIn, nextNumber, noteMentions } from '../../platform/db/reasons.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Suggestion } from '../../platform/discord/command.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { fit, freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { entriesOf, saveEntries } from './entries.ts';
import { gamesWithHistory, historyHooks } from './history.ts';
import type { Entry, Summary } from './schema.ts';
import { recount } from './standings.ts';

const RESULTS_SEARCHED = 60;

export type VoidProblem = {
  readonly code: 'not-a-moderator' | 'bad-reason' | 'no-such-result' | 'already-void' | 'own-result';
};

export interface Voiding {
  readonly by: Person;
  readonly reason: string | null;
  readonly names: Names;
}

export async function findVoiding(db: Db, sourceId: string): Promise<Voiding | undefined> {
  const row = await db
    .selectFrom('voids')
    .innerJoin('members', 'members.id', 'voids.memberId')
    .select(['voids.guildId', 'reason', 'userId', 'name'])
    .where('sourceId', '=', sourceId)
    .executeTakeFirst();
  return row && { ...withPerson(row), names: await namesIn(db, row.guildId, [row]) };
}

/** The newest results, of members whose name has the typed text in it. */
export async function suggestResults(services: Services, actor: Actor, typed: string): Promise<Suggestion[]> {
  const { db } = services;
  if (!(await isModerator(services, actor))) return [];
  const entries = await db
    .selectFrom('entries')
    .innerJoin('members', 'members.id', 'entries.memberId')
    .select(['sourceId', 'game', 'at'])
    .where('entries.guildId', '=', actor.guildId)
    .where('stage', '=', 'over')
    .where('game', 'in', gamesWithHistory(services))
    .where((row) =>
      row(row.fn('lower', ['name']), 'like', row.fn('lower', [row.val(`%${typed.trim().replace(/[%\\\0]/g, '_')}%`)])),
    )
    .orderBy('at', 'desc')
    .limit(RESULTS_SEARCHED)
    .execute();
  const { timeZone } = await settingsOf(db, actor.guildId);
  const suggestions: Suggestion[] = [];
  for (const entry of [...new Map(entries.map((entry) => [entry.sourceId, entry])).values()].slice(0, 25)) {
    const { title } = await historyHooks(services, entry).summarise(services, actor.guildId, entry.sourceId);
    suggestions.push({
      name: fit(`${dayAt(entry.at, timeZone)} ${title(actor.destination.locale)}`, 100),
      value: entry.sourceId,
    });
  }
  return suggestions;
}

export async function voidResult(
  services: Services,
  actor: Actor,
  sourceId: string,
  typedReason: string,
): Promise<Result<Summary & Voiding, VoidProblem>> {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const { db, guildId, now } = change;
    const before = (await entriesOf(db, freeText(sourceId, 100) ?? '')).filter((entry) => entry.guildId === guildId);
    const [first] = before;
    if (first?.stage === 'void') return fail({ code: 'already-void' });
    if (first?.stage !== 'over' || !gamesWithHistory(change).includes(first.game))
      return fail({ code: 'no-such-result' });
    const memberId = await saveMember(change, actor);
    if (before.some((entry) => entry.memberId === memberId)) return fail({ code: 'own-result' });

    const after = before.map(
      (entry): Entry => ({
        ...entry,
        stage: 'void',
        result: null,
        day: null,
        ratingChange: 0,
        bestWord: null,
        bestPoints: 0,
      }),
    );
    await saveEntries(change, after);
    await recount(change, before, after);
    const row = {
      guildId,
      number: await nextNumber(change, 'voids'),
      sourceId: first.sourceId,
      memberId,
      reason,
      at: now(),
    };
    await db.insertInto('voids').values(row).execute();
    await noteMentions(change, 'voids', [row]);
    const hooks = historyHooks(change, first);
    await hooks.voided(change, row.sourceId);
    await markStale(change, sourcePost(row.sourceId));
    return ok({
      ...(await hooks.summarise(change, guildId, row.sourceId)),
      by: actor,
      reason,
      names: await namesIn(db, guildId, [row]),
    });
  });
}
