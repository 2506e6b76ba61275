// What happens when a duel's clocks run out, and after an outage.
import { DAY_MS } from '../../core/calendar.ts';
import type { Change } from '../../platform/feature.ts';
import { isUpToDate, markStale } from '../../platform/posts/outbox.ts';
import { startClock } from '../../platform/schedule/deadlines.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { cardOf } from '../contests/index.ts';
import { awaited, type Duel, openRackOf } from './duel.ts';
import { CLOCKS, POSTS } from './kinds.ts';
import { endLiveRack, endOwnRack, endOwnTime, takeBackRack, toOwnTime } from './rules.ts';
import { alterDuel, ping, saveDuel } from './save.ts';
import { findDuel, type StoredDuel } from './store.ts';

interface OnDuel {
  readonly id: string;
}

async function read(change: Change, { id }: OnDuel): Promise<StoredDuel> {
  return (await findDuel(change, change.guildId, id)) as StoredDuel;
}

const applying =
  (rule: (duel: Duel) => Duel) =>
  async (change: Change, args: OnDuel): Promise<void> =>
    alterDuel(change, await read(change, args), rule);

async function redraw(change: Change, args: OnDuel): Promise<void> {
  await markStale(change, cardOf(args));
}

export const deadlines = handleDeadlines(CLOCKS, {
  liveRack: {
    async fire(change, args) {
      const stored = await read(change, args);
      // Nobody loses a rack that the card never showed.
      const wasSeen =
        stored.duel.racks.at(-1)?.attempts.some(({ sealed, tried }) => sealed || tried.length > 0) ||
        (await isUpToDate(change.db, cardOf(args)));
      await alterDuel(change, stored, wasSeen ? endLiveRack : toOwnTime);
    },
    onExtended: redraw,
    onInterrupted: applying(toOwnTime),
  },
  between: { fire: applying(toOwnTime), onExtended: redraw, onInterrupted: applying(toOwnTime) },
  ownRack: {
    fire: (change, args) => applying((duel) => endOwnRack(duel, args.side))(change, args),
    async onExtended(change, args) {
      const stored = await read(change, args);
      await markStale(change, POSTS.rack({ ...args, index: openRackOf(stored.duel, args.side) as number }));
    },
    async onInterrupted(change, args) {
      const stored = await read(change, args);
      await ping(change, await saveDuel(change, stored, takeBackRack(stored.duel, args.side)), 'resumed', [args.side]);
    },
  },
  ownTime: {
    fire: applying(endOwnTime),
    onExtended: redraw,
    // Only an arranged duel has as little as minutes for all its racks.
    async onInterrupted(change, args) {
      const stored = await read(change, args);
      await startClock(change, CLOCKS.ownTime(args), DAY_MS);
      for (const side of awaited(stored.duel)) await ping(change, stored, 'resumed', [side]);
    },
  },
  reminder: {
    async fire(change, args) {
      const stored = await read(change, args);
      await ping(change, stored, 'reminder', awaited(stored.duel));
    },
  },
});
