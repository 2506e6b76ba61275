// How a member's day moves from rack to rack. All of this runs inside the server's transaction.
import { addDays } from '../../core/calendar.ts';
import type { Change } from '../../platform/feature.ts';
import { answerWithPost, dropPost, isUpToDate, markStale } from '../../platform/posts/outbox.ts';
import type { Destination } from '../../platform/posts/post.ts';
import { startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import { attemptAfter, NO_ATTEMPT, RACK_MS, type Rack, reveal, setOpenRacks } from '../racks/index.ts';
import { countResult } from '../ratings/index.ts';
import { streakOn } from './days.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { totalOf } from './rules.ts';
import { type DailyPlay, playersOn, racksOf, savePlay } from './store.ts';

export async function openRack(change: Change, own: DailyPlay, destination: Destination): Promise<void> {
  const clock = DEADLINES.rack(own);
  await savePlay(change, { ...own, phase: 'playing' });
  await startClock(change, clock, RACK_MS);
  await setOpenRacks(change, own.id, [{ memberId: own.memberId, clock }]);
  // Each rack is a first showing, so that one which cannot be shown is paused.
  await dropPost(change, POSTS.play(own));
  await answerWithPost(change, POSTS.play(own), destination);
}

async function closeRack(change: Change, own: DailyPlay): Promise<void> {
  await savePlay(change, own);
  await stopClock(change, DEADLINES.rack(own));
  await setOpenRacks(change, own.id, []);
  await markStale(change, POSTS.play(own));
}

/** No best word is noted, since /stats would give it away before the day ends. */
export async function countPlay(change: Change, { id, memberId, guildId, day, words }: DailyPlay): Promise<void> {
  await countResult(change, { game: 'daily', sourceId: id }, [{ memberId, points: totalOf(words) }], day);
  await markStale(change, POSTS.dailyNews({ guildId, day: addDays(day, 1) }));
}

/** Judges the word that is sealed, or else the last one tried. */
export async function finishRack(change: Change, own: DailyPlay): Promise<void> {
  const { db, guildId } = change;
  const { id, memberId, day, words } = own;
  const { sealed } = attemptAfter(own.attempt, { type: 'time-up' });
  const closed = { ...own, phase: 'between', attempt: NO_ATTEMPT } as const;
  if (!sealed) return closeRack(change, { ...closed, words: [...words, null] });

  const { racks, endsAt } = await racksOf(db, own);
  const [rack, players] = [racks[words.length] as Rack, await playersOn(db, guildId, day)];
  const valid = await reveal(change, { game: 'daily', sourceId: id, rack, players, hiddenUntil: endsAt + RACK_MS }, [
    { key: String(words.length + 1), memberId, word: sealed },
  ]);
  const streak = own.streak || (await streakOn(change, guildId, memberId, day)) + 1;
  const after = { ...closed, streak, words: [...words, { ...sealed, valid: valid.size > 0 }] };
  await closeRack(change, after);
  await countPlay(change, after);
}

/** For a rack that the member could not play. It waits for `Start`, as long as its day lasts. */
export async function pauseRack(change: Change, own: DailyPlay): Promise<void> {
  const { endsAt } = await racksOf(change.db, own);
  await (change.now() < endsAt ? closeRack(change, { ...own, phase: 'paused' }) : finishRack(change, own));
}

export async function timeUp(change: Change, own: DailyPlay): Promise<void> {
  const wasShown = own.attempt.tried.length > 0 || (await isUpToDate(change.db, POSTS.play(own)));
  await (wasShown ? finishRack : pauseRack)(change, own);
}
