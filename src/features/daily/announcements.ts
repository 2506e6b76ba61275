// Once a day: that the new rack is up, and who won. The deadline and its posts are one transaction, so each is sent once.
import { addDays, monthBefore, monthOf } from '../../core/calendar.ts';
import { saveSettings, settingsOf } from '../../platform/db/guilds.ts';
import type { Change } from '../../platform/feature.ts';
import { postId, sendPost } from '../../platform/posts/outbox.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { today } from './days.ts';
import { playedUntil } from './store.ts';

/** After a change to the channel or the time zone. The first announcement comes when the day turns. */
export async function planAnnouncements(change: Change): Promise<void> {
  const { db, guildId } = change;
  const { announceChannelId, announcedDay } = await settingsOf(db, guildId);
  const { day, endsAt } = await today(change, guildId);
  if (announceChannelId && (announcedDay ?? '') < day) await saveSettings(change, { announcedDay: day });
  await setDeadline(change, 'announce', guildId, announceChannelId ? endsAt : null);
}

export async function announce(change: Change): Promise<void> {
  const { db, guildId, now } = change;
  const { announceChannelId: channelId, announceLocale, announcedDay } = await settingsOf(db, guildId);
  const { day } = await today(change, guildId);
  if (channelId && announcedDay && announcedDay < day) {
    // Yesterday has no winner while a clock from before midnight still runs.
    const until = await playedUntil(db, guildId, addDays(day, -1));
    if (until) return setDeadline(change, 'announce', guildId, Math.max(until, now() + 1000));
    const place = { channelId, locale: announceLocale ?? 'en', canPost: 1, token: null, tokenAt: 0 } as const;
    if (monthOf(announcedDay) < monthOf(day))
      await sendPost(change, postId(guildId, monthBefore(day)), 'monthly-news', place);
    await sendPost(change, postId(guildId, day), 'daily-news', place);
  }
  await planAnnouncements(change);
}
