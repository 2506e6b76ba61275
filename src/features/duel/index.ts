// Duels between members: live, or each in their own time.

import type { Side } from '../../core/pairs.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { Change, Feature, PersonalData, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { dropPost, findPost } from '../../platform/posts/outbox.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { dropPlays, type JudgedPlay } from '../cases/index.ts';
import { liveEntries, sourcesOf } from '../ratings/index.ts';
import { currentDuel } from './actions.ts';
import { type Duel, duelOutcome, hasSeen, membersOf, openRackOf, playsOf, sideOf, withVerdict } from './duel.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages/index.ts';
import { type NamedDuel, readDuelRecord, readNamedDuel } from './record.ts';
import { abandon, leave, stopUnseenClock } from './rules.ts';
import { type Occasion, saveDuel } from './save.ts';
import { duelsOf, findDuel, invitationsBy, type StoredDuel } from './store.ts';
import { ownRackView, pingView } from './views/personal.ts';
import { duelView } from './views/public.ts';
import { summaryOf } from './views/reveal.ts';

export { type DuelProblem, inviteAgain, inviteToDuel, moveInDuel, rackToPlay } from './actions.ts';
export { DUEL } from './controls.ts';
export { MAX_ROUNDS } from './duel.ts';
export { POSTS as DUEL_POSTS } from './kinds.ts';
export * from './seats.ts';
export { duelRefusal, INVITATION_CLOSED, seatingRefusal } from './views/personal.ts';

async function alter(change: Change, id: string, next: (duel: Duel) => Duel): Promise<void> {
  const stored = await findDuel(change.db, change.guildId, id);
  if (stored) await saveDuel(change, stored, next(stored.duel));
}

async function duelOf({ db }: Services, { guildId, sourceId }: JudgedPlay): Promise<Duel> {
  return ((await findDuel(db, guildId, sourceId)) as StoredDuel).duel;
}

const personalData: PersonalData = {
  /** Only the racks that the member has seen, and their own words: an opponent's may still be sealed. */
  async read({ db }, { id }) {
    const duels = (await duelsOf(db, id, await sourcesOf(db, id, 'duel'))).map(({ at, duel }) => {
      const side = sideOf(duel, id);
      const racks = duel.rounds.filter((_, index) => hasSeen(duel, side, index)).map(({ rack }) => rack.join(' '));
      const words = (side === undefined ? [] : playsOf(duel, side)).map(({ tiles, points, valid }) => ({
        word: wordOf(tiles),
        points,
        valid,
      }));
      return withDate({ at, phase: duel.phase, tiles: duel.tiles, invitedByYou: duel.host === id, racks, words });
    });
    return { duels };
  },
  async forget(change, { id }) {
    const seated = (await liveEntries(change.db, id, 'duel')).map(({ sourceId }) => sourceId);
    for (const duelId of new Set([...seated, ...(await invitationsBy(change.db, id))]))
      await alter(change, duelId, (duel) => leave(duel, id));
  },
};

export const duel: Feature = {
  posts: handlePosts(POSTS, {
    card: {
      async draw(services, { id }, { guildId }) {
        const record = await readDuelRecord(services, guildId, id);
        return record && duelView(record);
      },
      // A duel that nobody can see must not wait for an answer, or run a clock.
      onDeliveryFailed: (change, { id }) => alter(change, id, abandon),
    },
    rack: {
      async draw(services, { id, side, index }, { guildId }) {
        const record = await readNamedDuel(services, guildId, id);
        return record && ownRackView(record, side as Side, index, await findPost(services.db, POSTS.card({ id })));
      },
      async onDeliveryFailed(change, rack) {
        const side = rack.side as Side;
        await alter(change, rack.id, (duel) =>
          openRackOf(duel, side)?.index === rack.index ? stopUnseenClock(duel, change.now(), side) : duel,
        );
        await dropPost(change, POSTS.rack(rack));
      },
    },
    ping: {
      isNotice: true,
      async draw(services, { id, occasion, sides }, { guildId }) {
        const record = await readNamedDuel(services, guildId, id);
        const card = await findPost(services.db, POSTS.card({ id }));
        return record && pingView(record, occasion as Occasion, [...sides].map(Number) as Side[], card);
      },
    },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    duel: { fire: async (change, { id }) => void (await currentDuel(change, id)) },
  }),
  plays: {
    playersOf: async (services, play) => membersOf(await duelOf(services, play)),
    async wouldTurn(services, plays) {
      const duel = await duelOf(services, plays[0]);
      return (
        duelOutcome(duel) !==
        duelOutcome(plays.reduce((changed, { key, valid }) => withVerdict(changed, key, !valid), duel))
      );
    },
    rescore: (change, { sourceId, key, valid }) =>
      alter(change, sourceId, (duel) => withVerdict(duel, key, valid === 1)),
  },
  contests: {
    table: 'duels',
    name: say('name'),
    ranking: 'rating',
    history: {
      summarise: async (services, guildId, id) => summaryOf((await readNamedDuel(services, guildId, id)) as NamedDuel),
      voided: dropPlays,
    },
  },
  personalData,
};
