// Duels between members: live, or each in their own time.
import type { Feature, Services } from '../../platform/feature.ts';
import type { JudgedPlay } from '../cases/index.ts';
import { contestHistory, liveContests, membersOf } from '../contests/index.ts';
import { contestKind } from './contest-kind.ts';
import { deadlines } from './deadlines.ts';
import { duelOutcome, listFixedAt, withVerdict } from './duel.ts';
import { say } from './messages.ts';
import { posts } from './posts.ts';
import { personalData } from './privacy.ts';
import { alterDuel } from './save.ts';
import { duelOf, findDuel, type StoredDuel } from './store.ts';

export { type DuelProblem, duelRackToPlay, nextLiveRack, playInDuel, startOwnRack } from './actions.ts';
export { DUEL } from './controls.ts';
export { DEFAULT_RACKS, MAX_RACKS } from './duel.ts';
export * from './seats.ts';
export { duelRefusal, seatingRefusal } from './views/personal.ts';
export { duelMeButton, realDuelButton } from './views/public.ts';

async function duelWith(services: Services, { guildId, sourceId }: JudgedPlay): Promise<StoredDuel> {
  return (await findDuel(services, guildId, sourceId)) as StoredDuel;
}

export const duel: Feature = {
  contestKind,
  posts,
  deadlines,
  personalData,
  leaderboard: { table: 'duels', name: say('name'), ranking: 'rating', history: contestHistory },
  async dealsInPlay(services, guildId) {
    const duels = await Promise.all(
      (await liveContests(services, guildId, 'duel')).map((live) => duelOf(services.db, live)),
    );
    return duels.flatMap(({ duel }) => listFixedAt(duel) ?? []);
  },
  plays: {
    playersOf: async (services, play) => membersOf((await duelWith(services, play)).contest),
    async wouldTurn(services, plays) {
      const { duel } = await duelWith(services, plays[0]);
      const changed = plays.reduce((so, { key, valid }) => withVerdict(so, key, !valid), duel);
      return duelOutcome(duel) !== duelOutcome(changed);
    },
    isUnderWay: async (services, play) => (await duelWith(services, play)).duel.phase !== 'finished',
    rescore: async (change, play) =>
      alterDuel(change, await duelWith(change, play), (duel) => withVerdict(duel, play.key, play.valid === 1)),
  },
};
