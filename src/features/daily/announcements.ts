// Once a day: that the new rack is up, and who won. The deadline and its posts are one transaction, so each is sent once.

import { addDays, endOf, monthBefore, monthOf } from '../../core/calendar.ts';
import { saveSettings, settingsOf } from '../../platform/db/guilds.ts';
import type { Change } from '../../platform/feature.ts';
import { sendPost } from '../../platform/posts/outbox.ts';
import { dueAtOf, setDeadline } from '../../platform/schedule/deadlines.ts';
import { today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { playedUntil } from './store.ts';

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
    const until = await playedUntil(db, guildId, addDays(day, -1));
    if (until) return setDeadline(change, next, Math.max(until, now() + 1000));
    const destination = { channelId, locale: announceLocale ?? 'en', canPost: 1, token: null, tokenAt: 0 } as const;
    if (withMonth && announcedDay && monthOf(announcedDay) < monthOf(day))
      await sendPost(change, POSTS.monthlyNews({ guildId, month: monthBefore(day) }), destination);
    await sendPost(change, POSTS.dailyNews({ guildId, day }), destination);
    await saveSettings(change, { announcedDay: day });
  }
  await setDeadline(change, next, endsAt);
}

/** After a change to the channel or the time zone. A month that ended while announcements were off is old news. */
export async function planAnnouncements(change: Change): Promise<void> {
  const wereOn = (await dueAtOf(change.db, DEADLINES.announce(change))) !== undefined;
  await announce(change, wereOn);
}
