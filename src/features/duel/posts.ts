import type { Side } from '../../core/pairs.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { dropPost, findPost } from '../../platform/posts/outbox.ts';
import { cardOf, findContest, resendAtSpare } from '../contests/index.ts';
import { ownRackView } from '../racks/index.ts';
import { openRackOf } from './duel.ts';
import { POSTS } from './kinds.ts';
import { phaseDueAt, readNamedDuel, readOpenRack } from './record.ts';
import { takeBackRack } from './rules.ts';
import { alterDuel } from './save.ts';
import { findDuel } from './store.ts';
import { closedRackView, endView, pingView } from './views/personal.ts';

export const posts = handlePosts(POSTS, {
  rack: {
    async draw(services, { id, side, index }, { guildId }) {
      const named = await readNamedDuel(services, guildId, id);
      if (!named) return undefined;
      if ('progress' in named.duel && openRackOf(named.duel, side) === index)
        return ownRackView(await readOpenRack(services, named, side, index + 1));
      return closedRackView(named, side, index, await findPost(services.db, cardOf({ id })));
    },
    // No clock runs for a rack that was never shown.
    async onDeliveryFailed(change, rack) {
      await alterDuel(change, await findDuel(change, change.guildId, rack.id), (duel) =>
        openRackOf(duel, rack.side) === rack.index ? takeBackRack(duel, rack.side) : duel,
      );
      await dropPost(change, POSTS.rack(rack));
    },
  },
  end: {
    async draw(services, { id, sides }, { guildId }) {
      const named = await readNamedDuel(services, guildId, id);
      return named && endView(named, [...sides].map(Number) as Side[], await findPost(services.db, cardOf({ id })));
    },
  },
  ping: {
    isNotice: true,
    async draw(services, { id, occasion, sides }, { guildId }) {
      const named = await readNamedDuel(services, guildId, id);
      const [called, card] = [[...sides].map(Number) as Side[], await findPost(services.db, cardOf({ id }))];
      return named && pingView(named, occasion, called, await phaseDueAt(services, named), card);
    },
    onDeliveryFailed: async (change, ping, failure) =>
      resendAtSpare(change, await findContest(change, change.guildId, ping.id), POSTS.ping(ping), failure),
  },
});
