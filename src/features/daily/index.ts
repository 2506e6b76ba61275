// Three racks a day for a whole server, and the announcements that go with the turn of the day.
import { HOUR_MS } from '../../core/calendar.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Change, Feature, Services } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { forgetPastPlayers, ownRackView } from '../racks/index.ts';
import { winnersOf } from '../ratings/index.ts';
import { announce, noteAnnounced, noteRefusal } from './announcements.ts';
import { readDay, streakOn, today } from './days.ts';
import { hiddenUntil, plays } from './disputes.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { say } from './messages.ts';
import { personalData } from './privacy.ts';
import { pauseRack, timeUp } from './progress.ts';
import { openRackOf, readPlay } from './record.ts';
import { type DailyPlay, dealsEndingAfter, findPlay } from './store.ts';
import { playView } from './views/own.ts';
import { dailyNews, monthlyNews } from './views/public.ts';

export {
  type DailyProblem,
  dailyRackToPlay,
  nextDailyRack,
  openDaily,
  playDaily,
  shareDaily,
  startDaily,
} from './actions.ts';
export { channelThatRefused, planAnnouncements } from './announcements.ts';
export { DAILY } from './controls.ts';
export { POSTS as DAILY_POSTS } from './kinds.ts';
export { dailyRefusal, dailyStartView } from './views/own.ts';
export { cardView, playDailyButton } from './views/public.ts';

async function drawPlay(services: Services, { id }: { id: string }): Promise<View | undefined> {
  const own = await findPlay(services.db, { id });
  if (!own) return undefined;
  return own.phase === 'playing'
    ? ownRackView(await openRackOf(services, own))
    : playView(await readPlay(services, own));
}

function whilePlaying(work: (change: Change, own: DailyPlay) => Promise<void>) {
  return async (change: Change, { id }: { id: string }): Promise<void> => {
    const own = await findPlay(change.db, { id });
    if (own?.phase === 'playing') await work(change, own);
  };
}

export const daily: Feature = {
  posts: handlePosts(POSTS, {
    play: { draw: drawPlay, onDeliveryFailed: whilePlaying(pauseRack) },
    dailyNews: {
      canWait: true,
      async draw(services, { guildId, day }, { messageId }) {
        const isTooLate = !messageId && day !== (await today(services, guildId)).day;
        return isTooLate ? undefined : dailyNews(await readDay(services, guildId, day));
      },
      onDelivered: noteAnnounced,
      onDeliveryFailed: noteRefusal,
    },
    monthlyNews: {
      isNotice: true,
      canWait: true,
      draw: async (services, { guildId, month }) => monthlyNews(month, await winnersOf(services, guildId, month)),
    },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    rack: {
      fire: whilePlaying(timeUp),
      onExtended: (change, own) => markStale(change, POSTS.play(own)),
      onInterrupted: whilePlaying(pauseRack),
    },
    forgetPastPlayers: { fire: (change, { sourceId }) => forgetPastPlayers(change, sourceId) },
    announce: { fire: (change) => announce(change) },
  }),
  plays,
  hiddenUntil,
  // A rack that is open at midnight is judged a little later.
  dealsInPlay: ({ db, now }, guildId) => dealsEndingAfter(db, guildId, now() - HOUR_MS),
  leaderboard: {
    table: 'daily',
    name: say('name'),
    ranking: 'points',
    async statsOf(services, { id, guildId }) {
      const n = await streakOn(services, guildId, id, (await today(services, guildId)).day);
      return n > 0 ? say('streak', { n }) : undefined;
    },
  },
  personalData,
};
