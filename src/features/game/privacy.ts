import { rackOf } from '../../core/board/game.ts';
import { printMove } from '../../core/board/play.ts';
import type { PersonalData } from '../../platform/feature.ts';
import { dropReviewsOf } from '../analysis/index.ts';
import { contestsOf, seatOf } from '../contests/index.ts';
import { entriesBy } from '../ratings/index.ts';
import { gameOf } from './store.ts';

export const personalData: PersonalData = {
  /** The member's own moves and racks. Nothing of another's rack, or of the bag. */
  async read(services, member) {
    const games = [];
    for (const contest of await contestsOf(services, member, 'game')) {
      const [game, seat] = [(await gameOf(services.db, contest))?.game, seatOf(contest, member.id) ?? -1];
      const moves = game?.events
        .filter(({ player }) => player === seat)
        .map((event) => ({
          kind: event.kind,
          rack: event.rack.join(' '),
          ...(event.kind === 'play' && { move: printMove(event.play), points: event.points }),
        }));
      const { stage, tiles, terms, hostId } = contest;
      games.push({
        stage,
        tiles,
        ...terms,
        invitedByYou: hostId === member.id,
        moves,
        rack: game && rackOf(game, seat).join(' '),
      });
    }
    return { games };
  },
  async forget(change, { id }) {
    const entries = await entriesBy(change.db, id, 'game');
    await dropReviewsOf(
      change,
      entries.map(({ sourceId }) => sourceId),
    );
  },
};
