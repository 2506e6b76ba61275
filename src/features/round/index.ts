// Club night: everyone in a channel plays the same racks.

import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Feature, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import type { JudgedPlay } from '../cases/index.ts';
import { decodePlay } from '../racks/index.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages/index.ts';
import { advance, countRound, endRound, rackPost, scorePlays } from './progress.ts';
import { readRound } from './record.ts';
import { findRound, isGoing, type Round, type Total, totalsAfter } from './store.ts';
import { roundView } from './views.ts';

export { playInRound, type RoundProblem, rackToPlay, startRound, stopRound } from './actions.ts';
export { ROUND } from './controls.ts';
export { readRound } from './record.ts';
export { roundRefusal, roundView, STOPPED } from './views.ts';

async function draw(services: Services, guildId: string, id: string, number: number): Promise<View | undefined> {
  const record = await readRound(services, guildId, id, number);
  return record && roundView(record);
}

async function placeOf(
  { db }: Services,
  { guildId, sourceId }: JudgedPlay,
): Promise<{ round: Round; number: number; totals: Total[] }> {
  const { id, number } = POSTS.rack.parse(sourceId);
  const round = (await findRound(db, guildId, id)) as Round;
  return { round, number, totals: await totalsAfter(db, id, round.current) };
}

function leadersOf(totals: readonly Pick<Total, 'memberId' | 'points'>[]): string {
  const top = Math.max(...totals.map(({ points }) => points));
  return totals.flatMap(({ memberId, points }) => (points === top ? memberId : [])).join();
}

export const round: Feature = {
  posts: handlePosts(POSTS, {
    rack: {
      draw: (services, { id, number }, { guildId }) => draw(services, guildId, id, number),
      // A round that nobody can see must not keep the channel from starting another. A later rack is worth more tries.
      async onDeliveryFailed(change, { id, number }, { isFinal }) {
        const found = await findRound(change.db, change.guildId, id);
        if (found?.phase === 'open' && found.current === number && (isFinal || number === 1))
          await endRound(change, found, 'stopped');
      },
    },
    podium: { draw: (services, { id }, { guildId }) => draw(services, guildId, id, 0) },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    round: {
      fire: async (change, { id }) => advance(change, (await findRound(change.db, change.guildId, id)) as Round),
    },
  }),
  plays: {
    playersOf: async (services, play) => (await placeOf(services, play)).totals.map(({ memberId }) => memberId),
    async wouldTurn(services, plays) {
      const { round: found, totals } = await placeOf(services, plays[0]);
      const swings = new Map(plays.map(({ memberId, points, valid }) => [memberId, valid ? -points : points]));
      const changed = totals.map(({ memberId, points }) => ({
        memberId,
        points: points + (swings.get(memberId) ?? 0),
      }));
      return !isGoing(found) && leadersOf(changed) !== leadersOf(totals);
    },
    async rescore(change, play) {
      const { round: found, number } = await placeOf(change, play);
      await scorePlays(change, { roundId: found.id, number }, [play.key], play.valid ? play.points : null);
      // Every later message shows totals that have this play in them.
      for (let later = number + 1; later <= found.current; later++) await markStale(change, rackPost(found, later));
      if (!isGoing(found) && (await countRound(change, found))) await markStale(change, POSTS.podium(found));
    },
  },
  leaderboard: { table: 'rounds', name: say('name'), ranking: 'points' },
  personalData: {
    async read({ db }, { id }) {
      const started = await db
        .selectFrom('rounds')
        .select(['at', 'tiles', 'rackCount', 'seconds'])
        .where('hostId', '=', id)
        .orderBy('at')
        .execute();
      const plays = await db
        .selectFrom('roundPlays')
        .select(['at', 'play', 'valid', 'points'])
        .where('memberId', '=', id)
        .orderBy('at')
        .execute();
      return {
        roundsStarted: started.map(withDate),
        roundWords: plays.map(({ play, ...row }) => ({
          ...withDate(row),
          word: wordOf(decodePlay(play)?.tiles ?? []),
        })),
      };
    },
    // A round holds no text of a member's, and goes on without them.
    forget: async () => {},
  },
};
