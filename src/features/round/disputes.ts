// What a dispute needs of a round.
import type { Services } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import type { JudgedPlay, Plays } from '../cases/index.ts';
import { POSTS } from './kinds.ts';
import { countRound, currentRack } from './progress.ts';
import { findRound, isGoing, playersIn, type Round, scorePlays, type Total, totalsAfter } from './store.ts';

async function roundOf({ db }: Services, { guildId, sourceId }: JudgedPlay): Promise<Round> {
  return (await findRound(db, guildId, POSTS.rack.parse(sourceId).id)) as Round;
}

function leadersOf(totals: readonly Pick<Total, 'memberId' | 'points'>[]): string {
  const top = Math.max(...totals.map(({ points }) => points));
  return totals.flatMap(({ memberId, points }) => (points === top ? memberId : [])).join();
}

export const plays: Plays = {
  playersOf: ({ db }, { sourceId }) => playersIn(db, POSTS.rack.parse(sourceId).id),
  async wouldTurn(services, disputed) {
    const round = await roundOf(services, disputed[0]);
    const totals = await totalsAfter(services.db, currentRack(round));
    const swings = new Map(disputed.map(({ memberId, points, valid }) => [memberId, valid ? -points : points]));
    const changed = totals.map(({ memberId, points }) => ({ memberId, points: points + (swings.get(memberId) ?? 0) }));
    return !isGoing(round) && leadersOf(changed) !== leadersOf(totals);
  },
  async rescore(change, play) {
    const [round, ref] = [await roundOf(change, play), POSTS.rack.parse(play.sourceId)];
    await scorePlays(change, ref, [play.key], play.valid ? play.points : null);
    // Every later message shows totals that have this play in them.
    for (let number = ref.number + 1; number <= round.current; number++)
      await markStale(change, POSTS.rack({ ...ref, number }));
    if (!isGoing(round) && (await countRound(change, round))) await markStale(change, POSTS.podium(round));
  },
};
