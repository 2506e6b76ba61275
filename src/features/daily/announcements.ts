// Once a day: that the new racks are up, and who won. The deadline and its posts are one transaction, so each is sent once.

import { addDays, type Day, endOf, monthBefore, monthOf } from '../../core/calendar.ts';
import { saveSettings, settingsOf } from '../../platform/db/guilds.ts';
import type { Settings } from '../../platform/db/schema.ts';
import type { Change, DeliveryFailure } from '../../platform/feature.ts';
import { dropPost, sendPost } from '../../platform/posts/outbox.ts';
import { dueAtOf, setDeadline } from '../../platform/schedule/deadlines.ts';
import { today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { isStillPlayed } from './store.ts';

const RECHECK_MS = 10_000;
const MOST_REFUSED_DAYS = 3;

/** Posts today's news unless the day has had it, and sets the time for the next. */
export async function announce(change: Change, withMonth = true): Promise<void> {
  const { db, guildId, now } = change;
  const { announceChannelId: channelId, announceLocale, announcedDay, timeZone } = await settingsOf(db, guildId);
  const { day, endsAt } = await today(change, guildId);
  const next = DEADLINES.announce(change);
  if (!channelId) return setDeadline(change, next, null);
  if ((announcedDay ?? '') < day) {
    // After a move to the west, the racks turn before the tables do.
    const midnight = endOf(addDays(day, -1), timeZone);
    if (now() < midnight) return setDeadline(change, next, midnight);
    // Yesterday has no winner while a clock from before midnight still runs.
    if (await isStillPlayed(db, guildId, addDays(day, -1))) return setDeadline(change, next, now() + RECHECK_MS);
    const destination = { channelId, locale: announceLocale ?? 'en', canPost: 1, token: null, tokenAt: 0 } as const;
    if (withMonth && announcedDay && monthOf(announcedDay) < monthOf(day))
      await sendPost(change, POSTS.monthlyNews({ guildId, month: monthBefore(day) }), destination);
    await sendPost(change, POSTS.dailyNews({ guildId, day }), destination);
    await saveSettings(change, { announcedDay: day });
  }
  await setDeadline(change, next, endsAt);
}

/** After a change to the channel or the time zone. */
export async function planAnnouncements(change: Change): Promise<void> {
  const { announceChannelId, refusingChannelId, announcedDay } = await settingsOf(change.db, change.guildId);
  const wereOn = (await dueAtOf(change.db, DEADLINES.announce(change))) !== undefined;
  // A fresh start after refusals. The last announcement never arrived, so it is owed again.
  if (announceChannelId && refusingChannelId && announcedDay && (!wereOn || refusingChannelId !== announceChannelId))
    await saveSettings(change, { refusingChannelId: null, refusedDays: 0, announcedDay: addDays(announcedDay, -1) });
  // A month that ended while announcements were off is old news.
  await announce(change, wereOn);
}

export function noteAnnounced(change: Change): Promise<void> {
  return saveSettings(change, { refusingChannelId: null, refusedDays: 0 });
}

/** Each refusal counts toward Discord's ban of the whole bot, so a channel that keeps refusing is given up. */
export async function noteRefusal(
  change: Change,
  news: { guildId: string; day: Day },
  { post, isFinal }: DeliveryFailure,
): Promise<void> {
  if (!isFinal) return;
  await dropPost(change, POSTS.dailyNews(news));
  const { announceChannelId, refusedDays = 0 } = await settingsOf(change.db, change.guildId);
  if (post.channelId !== announceChannelId) return;
  await saveSettings(change, { refusingChannelId: post.channelId, refusedDays: refusedDays + 1 });
  if (refusedDays + 1 < MOST_REFUSED_DAYS) return;
  await saveSettings(change, { announceChannelId: null });
  await setDeadline(change, DEADLINES.announce(change), null);
}

/** Why announcements are off, if the bot switched them off. */
export function channelThatRefused({ refusingChannelId, refusedDays = 0 }: Settings): string | undefined {
  return refusingChannelId && refusedDays >= MOST_REFUSED_DAYS ? refusingChannelId : undefined;
}
