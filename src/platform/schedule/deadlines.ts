// What a feature does with its deadlines and clocks.
import { HOUR_MS } from '../../core/calendar.ts';
import type { Db } from '../db/schema.ts';
import type { Change, Services } from '../feature.ts';
import type { ClockKey, DeadlineKey } from './kinds.ts';
import { deleteDeadline, readDeadline, saveDeadline } from './store.ts';

/** Null takes the deadline away. */
export async function setDeadline(change: Change, key: DeadlineKey<false>, dueAt: number | null): Promise<void> {
  await (dueAt === null ? deleteDeadline(change.db, key) : saveDeadline(change, key, dueAt, null));
}

/** Starts afresh if it is running. Returns when it will end, unless an outage comes in between. */
export async function startClock(change: Change, key: ClockKey, ms: number): Promise<number> {
  const dueAt = change.now() + ms;
  await saveDeadline(change, key, dueAt, ms < HOUR_MS ? 'minutes' : 'hours');
  return dueAt;
}

export async function stopClock({ db }: Change, key: ClockKey): Promise<void> {
  await deleteDeadline(db, key);
}

/** Undefined if it is not set, or has fired. */
export async function dueAtOf(db: Db, key: DeadlineKey): Promise<number | undefined> {
  return (await readDeadline(db, key))?.dueAt;
}

/** Whether a clock's time is up, though the sweep has not fired it yet. A press asks this, so that a late move is refused. */
export async function hasRunOut({ db, countedUntil }: Services, key: ClockKey): Promise<boolean> {
  const clock = await readDeadline(db, key);
  return clock !== undefined && clock.dueAt <= Math.min(countedUntil(clock.guildId), clock.outageSince ?? Infinity);
}
