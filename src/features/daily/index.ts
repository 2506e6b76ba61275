// One rack a day for a whole server, and the announcements that go with the turn of the day.
import { wordOf } from '../../core/tiles/notation.ts';
import { withDate } from '../../platform/db/members.ts';
import type { Post } from '../../platform/db/schema.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Feature, Services } from '../../platform/feature.ts';
import { findPost, partsOf } from '../../platform/posts/outbox.ts';
import { disputesOn, type JudgedPlay } from '../cases/index.ts';
import { decodePlay } from '../racks/index.ts';
import { winnersOf } from '../ratings/index.ts';
import { scorePlay, stopClock, takeBack } from './actions.ts';
import { announce } from './announcements.ts';
import { dailyStreak, readDay, today } from './days.ts';
import { say } from './messages/index.ts';
import { type DailyPlay, type DailyRack, findPlay, findRack, playersOn, rankOf, topPlays } from './store.ts';
import { dailyNews, monthlyNews, openRackView, resultView } from './views.ts';

export { type DailyProblem, openDaily, playDaily, rackToPlay, shareDaily, startDaily } from './actions.ts';
export { planAnnouncements } from './announcements.ts';
export { DAILY } from './controls.ts';
export { dailyRefusal, dailyStartView, sharedView } from './views.ts';

async function drawPlay(services: Services, { id, guildId }: Post): Promise<View | undefined> {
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

export const daily: Feature<'daily'> = {
  posts: {
    daily: { draw: drawPlay, unseen: (change, { id }) => takeBack(change, id) },
    'daily-news': {
      notice: true,
      async draw(services, post) {
        const { day } = await today(services, post.guildId);
        return day === partsOf(post)[1] ? dailyNews(await readDay(services, post.guildId, day)) : undefined;
      },
    },
    'monthly-news': {
      notice: true,
      async draw(services, post) {
        const [, month = ''] = partsOf(post);
        return monthlyNews(month, await winnersOf(services, post.guildId, month));
      },
    },
  },
  deadlines: {
    daily: {
      fire: async (change, { id }) =>
        (await findPost(change.db, id))?.shown === 0 ? takeBack(change, id) : stopClock(change, id, 0),
    },
    announce: { fire: announce },
  },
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
  contests: {
    table: 'daily',
    name: say('name'),
    ranking: 'points',
    async statsOf(services, { id, guildId }) {
      const n = await dailyStreak(services, guildId, id);
      return n > 0 ? say('streak', { n }) : undefined;
    },
  },
  boardsInPlay: null,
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
