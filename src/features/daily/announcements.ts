// Once a day: that the new rack is up, and who won. The deadline and its posts are one transaction, so each is sent once.

import { addDays, endOf, monthBefore, monthOf } from '../../core/calendar.ts';
import { saveSettings, settingsOf } from '../../platform/db/guilds.ts';
import type { Change } from '../../platform/feature.ts';
import { sendPost } from '../../platform/posts/outbox.ts';
import { dueAtOf, setDeadline } from '../../platform/schedule/deadlines.ts';
import { today } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { playedUntil } from './store.ts';

/** After a change to the channel or the time zone. The first announcement comes when the day turns. */
export async function planAnnouncements(change: Change): Promise<void> {
  const { db, guildId, now } = change;
  const { announceChannelId, announcedDay } = await settingsOf(db, guildId);
  const { day, endsAt } = await today(change, guildId);
  if (announceChannelId && (announcedDay ?? '') < day) {
    // They were on already, so this day's is still owed: a move of the time zone may have turned the day.
    if (await dueAtOf(db, DEADLINES.announce(change))) return setDeadline(change, DEADLINES.announce(change), now());
    await saveSettings(change, { announcedDay: day });
  }
  await setDeadline(change, DEADLINES.announce(change), announceChannelId ? endsAt : null);
}

export async function announce(change: Change): Promise<void> {
  const { db, guildId, now } = change;
  const { announceChannelId: channelId, announceLocale, announcedDay, timeZone } = await settingsOf(db, guildId);
  const { day } = await today(change, guildId);
  if (channelId && announcedDay && announcedDay < day) {
    // After a move to the west, the rack turns before the tables do.
    const midnight = endOf(addDays(day, -1), timeZone);
    if (now() < midnight) return setDeadline(change, DEADLINES.announce(change), midnight);
    // Yesterday has no winner while a clock from before midnight still runs.
    const until = await playedUntil(db, guildId, addDays(day, -1));
    if (until) return setDeadline(change, DEADLINES.announce(change), Math.max(until, now() + 1000));
    const place = { channelId, locale: announceLocale ?? 'en', canPost: 1, token: null, tokenAt: 0 } as const;
    if (monthOf(announcedDay) < monthOf(day))
      await sendPost(change, POSTS.monthlyNews({ guildId, month: monthBefore(day) }), place);
    await sendPost(change, POSTS.dailyNews({ guildId, day }), place);
  }
  await planAnnouncements(change);
}
