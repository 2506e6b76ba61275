// One rack a day for a whole server, and the announcements that go with the turn of the day.

import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Feature, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { isUpToDate } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { disputesOn, type JudgedPlay } from '../cases/index.ts';
import { decodePlay } from '../racks/index.ts';
import { winnersOf } from '../ratings/index.ts';
import { scorePlay, stopClock, takeBack } from './actions.ts';
import { announce } from './announcements.ts';
import { dailyStreak, readDay, today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages/index.ts';
import { type DailyPlay, type DailyRack, findPlay, findRack, playersOn, rankOf, topPlays } from './store.ts';
import { dailyNews, monthlyNews, openRackView, resultView } from './views.ts';

export { type DailyProblem, openDaily, playDaily, rackToPlay, shareDaily, startDaily } from './actions.ts';
export { planAnnouncements } from './announcements.ts';
export { DAILY } from './controls.ts';
export { POSTS as DAILY_POSTS } from './kinds.ts';
export { dailyRefusal, dailyStartView, playDailyButton, sharedView } from './views.ts';

async function drawPlay(
  services: Services,
  { id }: { id: string },
  { guildId }: PostAddress,
): Promise<View | undefined> {
  const { db } = services;
  const own = await findPlay(db, { id });
  if (!own) return undefined;
  const rack = (await findRack(db, guildId, own.day)) as DailyRack;
  if (own.dueAt !== null) return openRackView(own, rack, own.dueAt);
  const disputes = await disputesOn(services, id, ({ valid }) => !valid);
  return resultView(own, rack, await rankOf(db, own), disputes, await readDay(services, guildId, own.day));
}

async function playOf({ db }: Services, { sourceId }: JudgedPlay): Promise<DailyPlay> {
  return (await findPlay(db, { id: sourceId })) as DailyPlay;
}

export const daily: Feature = {
  posts: handlePosts(POSTS, {
    play: { draw: drawPlay, onDeliveryFailed: (change, { id }) => takeBack(change, id) },
    dailyNews: {
      isNotice: true,
      canWait: true,
      async draw(services, { guildId, day }) {
        return day === (await today(services, guildId)).day
          ? dailyNews(await readDay(services, guildId, day))
          : undefined;
      },
    },
    monthlyNews: {
      isNotice: true,
      canWait: true,
      draw: async (services, { guildId, month }) => monthlyNews(month, await winnersOf(services, guildId, month)),
    },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    rack: {
      fire: async (change, { id }) =>
        (await isUpToDate(change.db, POSTS.play({ id }))) ? stopClock(change, id, 0) : takeBack(change, id),
    },
    announce: { fire: (change) => announce(change) },
  }),
  plays: {
    playersOf: async (services, play) => playersOn(services.db, play.guildId, (await playOf(services, play)).day),
    async wouldTurn(services, [play]) {
      const [leader] = await topPlays(services.db, play.guildId, (await playOf(services, play)).day, 1);
      return !play.valid && leader?.id !== play.sourceId && play.points > (leader?.points ?? 0);
    },
    async rescore(change, play) {
      const own = await playOf(change, play);
      if (own.play) await scorePlay(change, own, own.play, play.valid === 1);
    },
  },
  leaderboard: {
    table: 'daily',
    name: say('name'),
    ranking: 'points',
    async statsOf(services, { id, guildId }) {
      const n = await dailyStreak(services, guildId, id);
      return n > 0 ? say('streak', { n }) : undefined;
    },
  },
  personalData: {
    async read({ db }, { id }) {
      const rows = await db
        .selectFrom('dailyPlays')
        .select(['day', 'play', 'points', 'streak', 'at'])
        .where('memberId', '=', id)
        .orderBy('at')
        .execute();
      return {
        dailyRacks: rows.map(({ play, ...row }) => ({
          ...withDate(row),
          word: play && wordOf(decodePlay(play)?.tiles ?? []),
        })),
      };
    },
    async forget(change, { id, guildId }) {
      const running = await change.db
        .selectFrom('dailyPlays')
        .select('id')
        .where((play) => play.and({ guildId, memberId: id }))
        .where('dueAt', 'is not', null)
        .execute();
      for (const play of running) await stopClock(change, play.id, 0);
    },
  },
};
