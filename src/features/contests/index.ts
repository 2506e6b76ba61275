// What duels and board games share: seats, invitations, limits, rematches, and whether a result is rated.
import type { View } from '../../platform/discord/view.ts';
import type { Change, DeliveryFailure, Feature, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import type { HistoryHooks } from '../ratings/index.ts';
import { type Contest, isLive } from './contest.ts';
import { kindOf, tellFeatures } from './hooks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { closeContest, resendAtSpare } from './lifecycle.ts';
import { personalData } from './privacy.ts';
import { readLineup } from './record.ts';
import { findContest } from './store.ts';
import { closedView, invitationView } from './views/invitation.ts';

export * from './contest.ts';
export { contestControl } from './controls.ts';
export { type ContestKind, kindOf, type Progress, type Proposal, type ResultEvent } from './hooks.ts';
export * from './invitations.ts';
export {
  arrangeContest,
  closeContest,
  leaveContest,
  noteWaiting,
  recordResult,
  removeFromContest,
  resendAtSpare,
  spareOf,
} from './lifecycle.ts';
export { contestsOf } from './privacy.ts';
export * from './record.ts';
export { findContest, liveContests } from './store.ts';
export { contestRefusal, limitRefusal, OPPONENT_CHOSEN, WITHDRAWN, whomView } from './views/invitation.ts';
export * from './views/parts.ts';

export const cardOf = POSTS.card;
export const invitationClockOf = DEADLINES.invitation;

async function drawCard(services: Services, { id }: { id: string }, post: PostAddress): Promise<View | undefined> {
  const contest = await findContest(services, post.guildId, id);
  if (!contest) return undefined;
  const [{ stage }, kind] = [contest, kindOf(services.features, contest)];
  if (stage === 'going' || stage === 'over') return kind.drawCard(services, contest, post);
  const lineup = await readLineup(services, contest);
  if (stage !== 'invited') return closedView(lineup, stage);
  const dueAt = (await dueAtOf(services.db, DEADLINES.invitation(contest))) ?? services.now();
  return invitationView(lineup, await kind.proposalOf(services, contest), dueAt);
}

/** A contest that nobody can see must not wait for an answer, or run a clock. */
async function onCardUndelivered(change: Change, { id }: { id: string }, failure: DeliveryFailure): Promise<void> {
  const contest = await findContest(change, change.guildId, id);
  if (contest && isLive(contest) && !contest.isArranged) await closeContest(change, contest, 'cancelled');
  await resendAtSpare(change, contest, POSTS.card({ id }), failure);
}

/** For each kind's `leaderboard`. */
export const contestHistory: HistoryHooks = {
  async listingOf(services, guildId, id) {
    const contest = (await findContest(services, guildId, id)) as Contest;
    return kindOf(services.features, contest).listingOf(services, contest);
  },
  async onVoided(change, id) {
    const contest = (await findContest(change, change.guildId, id)) as Contest;
    await kindOf(change.features, contest).onVoided(change, contest);
    await tellFeatures(change, contest, { type: 'voided' });
  },
};

export const contests: Feature = {
  posts: handlePosts(POSTS, { card: { draw: drawCard, onDeliveryFailed: onCardUndelivered } }),
  deadlines: handleDeadlines(DEADLINES, {
    invitation: {
      fire: async (change, { id }) =>
        closeContest(change, (await findContest(change, change.guildId, id)) as Contest, 'lapsed'),
    },
  }),
  personalData,
};
