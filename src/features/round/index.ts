// Club night: everyone in a channel plays the same racks.
import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { Feature, PostHandler, Services } from '../../platform/feature.ts';
import { markBehind, partsOf } from '../../platform/posts/outbox.ts';
import type { JudgedPlay } from '../cases/index.ts';
import { decodePlay } from '../racks/index.ts';
import { say } from './messages/index.ts';
import { advance, countRound, endRound, podiumId, rackPostId, scorePlays } from './progress.ts';
import { readRound } from './record.ts';
import { findRound, isGoing, type Round, type Total, totalsAfter } from './store.ts';
import { roundView } from './views.ts';

export { playInRound, type RoundProblem, rackToPlay, startRound, stopRound } from './actions.ts';
export { ROUND } from './controls.ts';
export { rackPostId } from './progress.ts';
export { readRound } from './record.ts';
export { roundRefusal, roundView, STOPPED } from './views.ts';

const draw: PostHandler['draw'] = async (services, post) => {
  const [id, number] = partsOf(post);
  const record = await readRound(services, post.guildId, id, Number(number) || 0);
  return record && roundView(record);
};

async function placeOf(
  { db }: Services,
  { guildId, sourceId }: JudgedPlay,
): Promise<{ round: Round; number: number; totals: Total[] }> {
  const [id, number] = partsOf({ id: sourceId });
  const round = (await findRound(db, guildId, id)) as Round;
  return { round, number: Number(number), totals: await totalsAfter(db, id, round.current) };
}

function leadersOf(totals: readonly Pick<Total, 'memberId' | 'points'>[]): string {
  const top = Math.max(...totals.map(({ points }) => points));
  return totals.flatMap(({ memberId, points }) => (points === top ? memberId : [])).join();
}

export const round: Feature<'round'> = {
  posts: {
    'round-rack': {
      draw,
      // A round that nobody can see must not keep the channel from starting another. A later rack is worth more tries.
      async unseen(change, post, forGood) {
        const found = await findRound(change.db, change.guildId, partsOf(post)[0]);
        if (found?.phase === 'open' && post.id === rackPostId(found, found.current) && (forGood || found.current === 1))
          await endRound(change, found, 'stopped');
      },
    },
    'round-podium': { draw },
  },
  deadlines: {
    round: {
      fire: async (change, { id }) => advance(change, (await findRound(change.db, change.guildId, id)) as Round),
    },
  },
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
      for (let later = number + 1; later <= found.current; later++) await markBehind(change, rackPostId(found, later));
      if (!isGoing(found) && (await countRound(change, found))) await markBehind(change, podiumId(found));
    },
  },
  contests: { table: 'rounds', name: say('name'), ranking: 'points' },
  boardsInPlay: null,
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
