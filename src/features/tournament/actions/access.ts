// Who may do what in a tournament, and the ways in which an action is refused.
import { fail, type Result } from '../../../core/result.ts';
import { inGuild } from '../../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../../platform/db/members.ts';
import type { Actor } from '../../../platform/discord/actor.ts';
import { isModerator } from '../../../platform/discord/moderators.ts';
import type { View } from '../../../platform/discord/view.ts';
import type { Change, Services } from '../../../platform/feature.ts';
import type { ScoreProblem } from '../rules/results.ts';
import { findTournament } from '../store.ts';
import type { Tournament } from '../tournament.ts';

export const MOST_GOING = 5;

export type TournamentProblem =
  | ScoreProblem
  | { readonly code: 'unplayable'; readonly view: View }
  | { readonly code: 'cannot-post' | 'too-many' | 'stages-in-knockout'; readonly name: string }
  | {
      readonly code:
        | 'no-name'
        | 'not-found'
        | 'moved-on'
        | 'started'
        | 'ended'
        | 'full'
        | 'too-few'
        | 'cannot-start-here'
        | 'already-in'
        | 'not-in'
        | 'not-a-player'
        | 'not-in-charge'
        | 'not-yours'
        | 'own-report'
        | 'own-match';
    };

export type Done<Value = void> = Result<Value, TournamentProblem>;

/** Runs an action in the server's transaction, with the tournament as it is there. */
export function inTournament<Value>(
  services: Services,
  actor: Actor,
  id: string,
  act: (change: Change, tournament: Tournament, memberId: string) => Promise<Done<Value>>,
): Promise<Done<Value>> {
  return inGuild(services, actor.guildId, async (change) => {
    const tournament = await findTournament(change.db, change.guildId, id);
    return tournament ? act(change, tournament, await saveMember(change, actor)) : fail({ code: 'not-found' });
  });
}

/** A moderator can do all that the organiser can, so that no tournament depends on one person. */
export async function isInCharge(services: Services, actor: Actor, { organiserId }: Tournament): Promise<boolean> {
  return organiserId === (await memberIdOf(services.db, actor)) || isModerator(services, actor);
}
