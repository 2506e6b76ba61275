import type { Side } from '../../core/pairs.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { contestsOf, seatOf } from '../contests/index.ts';
import { hasSeen, playsOf } from './duel.ts';
import { duelOf } from './store.ts';

export const personalData: PersonalData = {
  /** Only the racks that the member has seen, and their own words: an opponent's may still be sealed. */
  async read(services, member) {
    const duels = [];
    for (const contest of await contestsOf(services, member, 'duel')) {
      const [{ duel }, side] = [await duelOf(services.db, contest), seatOf(contest, member.id) as Side | undefined];
      const racks = duel.racks.filter((_, index) => hasSeen(duel, side, index)).map(({ rack }) => rack.join(' '));
      const plays = side === undefined ? [] : playsOf(duel, side);
      const words = plays.map(({ tiles, points, valid }) => ({ word: wordOf(tiles), points, valid }));
      const { at, stage, tiles, hostId } = contest;
      duels.push(withDate({ at, stage, tiles, invitedByYou: hostId === member.id, racks, words }));
    }
    return { duels };
  },
  // `contests` ends the member's duels, which hold nothing else of theirs.
  forget: async () => {},
};
