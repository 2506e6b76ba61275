// A moderator who did not play may cancel a result. It stays in the history, and counts for nothing.

import { dayAt } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { inGuild, settingsOf } from '../../platform/db/guilds.ts';
import { saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Suggestion } from '../../platform/discord/command.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { fit, freeText } from '../../platform/text/member-text.ts';
import { MAX_REASON_LENGTH } from '../../platform/text/reasons.ts';
import { gamesWithHistory, historyHooks } from './history.ts';
import { recount } from './standings.ts';
import { entriesOf, saveEntries, searchResults } from './store/entries.ts';
import { addVoid, findVoiding, type Voiding } from './store/voids.ts';
import type { Entry, Listing } from './types.ts';

const RESULTS_SEARCHED = 60;

export type VoidProblem = {
  readonly code: 'not-a-moderator' | 'bad-reason' | 'no-such-result' | 'already-void' | 'own-result';
};

export async function suggestResults(services: Services, actor: Actor, typed: string): Promise<Suggestion[]> {
  const { db } = services;
  if (!(await isModerator(services, actor))) return [];
  const search = { guildId: actor.guildId, games: gamesWithHistory(services), typed };
  const entries = await searchResults(db, search, RESULTS_SEARCHED);
  const { timeZone } = await settingsOf(db, actor.guildId);
  const suggestions: Suggestion[] = [];
  for (const entry of [...new Map(entries.map((entry) => [entry.sourceId, entry])).values()].slice(0, 25)) {
    const { title } = await historyHooks(services, entry).listingOf(services, actor.guildId, entry.sourceId);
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
): Promise<Result<Listing & Voiding, VoidProblem>> {
  const reason = freeText(typedReason, MAX_REASON_LENGTH);
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  if (!reason) return fail({ code: 'bad-reason' });
  return inGuild(services, actor.guildId, async (change) => {
    const { db, guildId } = change;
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
    await addVoid(change, { sourceId: first.sourceId, memberId, reason });
    const hooks = historyHooks(change, first);
    await hooks.onVoided(change, first.sourceId);
    await markStale(change, sourcePost(first.sourceId));
    const voiding = (await findVoiding(db, first.sourceId)) as Voiding;
    return ok({ ...(await hooks.listingOf(change, guildId, first.sourceId)), ...voiding });
  });
}
