// A stage of duels has no time running until its message is out, and a live tournament slows down after a long outage.
import { DAY_MS, MINUTE_MS } from '../../core/calendar.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { markStale } from '../../platform/posts/outbox.ts';
import { dueAtOf, startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { updateTournament } from './store.ts';
import { type Pace, STAGE_TIMES, type TournamentRow } from './tournament.ts';

type OnTournament = Pick<TournamentRow, 'id'>;

const UNSEEN_MS = 30 * DAY_MS;
/** Under an hour, since only a clock of minutes hears of an outage. */
const WATCH_MS = 50 * MINUTE_MS;

export async function awaitStageMessage(change: Change, { id }: OnTournament): Promise<void> {
  for (const clock of [DEADLINES.stage, DEADLINES.reminder]) await stopClock(change, clock({ id }));
  await startClock(change, DEADLINES.unseen({ id }), UNSEEN_MS);
}

/** Whether a stage of duels has been paired, and its message is not out yet. */
export async function isUnseen(db: Db, { id }: OnTournament): Promise<boolean> {
  return (await dueAtOf(db, DEADLINES.unseen({ id }))) !== undefined;
}

export async function startStageClocks(change: Change, { id }: OnTournament, pace: Pace): Promise<void> {
  const { stage, reminder } = STAGE_TIMES[pace];
  await stopClock(change, DEADLINES.unseen({ id }));
  await startClock(change, DEADLINES.stage({ id }), stage);
  await startClock(change, DEADLINES.reminder({ id }), stage - reminder);
}

export async function watchForOutage(change: Change, { id }: OnTournament): Promise<void> {
  await startClock(change, DEADLINES.live({ id }), WATCH_MS);
}

/** The players have gone home, and cannot know when the next stage will begin. */
export async function slowDown(change: Change, { id }: OnTournament): Promise<void> {
  await updateTournament(change, id, { pace: '1d' });
  await markStale(change, POSTS.card({ id }));
}
