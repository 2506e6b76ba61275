import type { Side } from '../../core/pairs.ts';
import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { contestsOf, seatOf } from '../contests/index.ts';
import { wordsIn } from '../racks/index.ts';
import { hasSeen } from './duel.ts';
import { duelOf } from './store.ts';

export const personalData: PersonalData = {
  /** Only the racks that the member has seen, and their own words: an opponent's may still be sealed. */
  async read(services, member) {
    const duels = [];
    for (const contest of await contestsOf(services, member, 'duel')) {
      const [{ duel }, side] = [await duelOf(services.db, contest), seatOf(contest, member.id) as Side | undefined];
      const seen = duel.racks.filter((_, index) => hasSeen(duel, side, index));
      const racks = seen.map(({ rack }) => rack.tiles.join(' '));
      const own =
        side === undefined
          ? []
          : duel.racks.map(({ attempts, valid, revealed }) => ({
              ...wordsIn(attempts[side]),
              points: attempts[side].sealed?.points,
              valid: revealed ? valid[side] : null,
            }));
      const words = own.filter(({ word, tried }) => word || tried.length > 0);
      const { at, stage, tiles, hostId } = contest;
      duels.push(withDate({ at, stage, tiles, invitedByYou: hostId === member.id, racks, words }));
    }
    return { duels };
  },
  // `contests` ends the member's duels, which hold nothing else of theirs.
  forget: async () => {},
};
