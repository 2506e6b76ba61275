// Club night: everyone in a channel plays the same racks.
import type { View } from '../../platform/discord/view.ts';
import type { Change, Feature, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import type { RackRef } from '../racks/index.ts';
import { plays } from './disputes.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages.ts';
import { personalData } from './privacy.ts';
import { advance, currentRack, endRound, interruptRound } from './progress.ts';
import { readRound } from './record.ts';
import { findRack, findRound, type Round, roundsGoingIn } from './store.ts';
import { roundView } from './views.ts';

export { playInRound, type RoundProblem, roundRackToPlay, startRound, stopRound } from './actions.ts';
export { ROUND } from './controls.ts';
export { lostPostOf, readRound } from './record.ts';
export { roundRefusal, roundView, STOPPED } from './views.ts';

async function draw(services: Services, guildId: string, ref: RackRef): Promise<View | undefined> {
  const record = await readRound(services, guildId, ref);
  return record && roundView(record);
}

function withRound(work: (change: Change, round: Round) => Promise<void>) {
  return async (change: Change, { id }: { id: string }): Promise<void> =>
    work(change, (await findRound(change.db, change.guildId, id)) as Round);
}

export const round: Feature = {
  posts: handlePosts(POSTS, {
    rack: {
      draw: (services, ref, { guildId }) => draw(services, guildId, ref),
      // A round that nobody can see must not keep the channel from starting another. A later rack is worth more tries.
      async onDeliveryFailed(change, { id, number }, { isFinal }) {
        const found = await findRound(change.db, change.guildId, id);
        if (found?.phase === 'open' && found.current === number && (isFinal || number === 1))
          await endRound(change, found, 'stopped');
      },
    },
    podium: { draw: (services, { id }, { guildId }) => draw(services, guildId, { id, number: 0 }) },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    round: {
      fire: withRound(advance),
      onExtended: withRound((change, going) => markStale(change, POSTS.rack(currentRack(going)))),
      onInterrupted: withRound(interruptRound),
    },
  }),
  plays,
  async dealsInPlay({ db }, guildId) {
    const firsts = await Promise.all(
      (await roundsGoingIn(db, guildId)).map(({ id }) => findRack(db, { id, number: 1 })),
    );
    return firsts.flatMap((rack) => rack?.dealtAt ?? []);
  },
  leaderboard: { table: 'rounds', name: say('name'), ranking: 'points' },
  personalData,
};
