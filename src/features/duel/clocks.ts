// The clocks that run in each state of a duel.
import { HOUR_MS, MINUTE_MS } from '../../core/calendar.ts';
import { SIDES, type Side } from '../../core/pairs.ts';
import type { Change } from '../../platform/feature.ts';
import { startClock, stopClock } from '../../platform/schedule/deadlines.ts';
import type { ClockKey } from '../../platform/schedule/kinds.ts';
import { memberAt } from '../contests/index.ts';
import { RACK_MS, setOpenRacks } from '../racks/index.ts';
import { type Duel, openRackOf } from './duel.ts';
import { CLOCKS } from './kinds.ts';
import { endLiveRack, endOwnRack, endOwnTime, toOwnTime } from './rules.ts';
import type { StoredDuel } from './store.ts';

const OWN_TIME_MS = 48 * HOUR_MS;
const REMINDER_MS = 12 * HOUR_MS;
const BETWEEN_MS = 10 * MINUTE_MS;

interface DuelClock {
  readonly key: ClockKey;
  readonly ms: number;
  /** The clock starts afresh when this changes. */
  readonly rack: number;
  onTimeUp(duel: Duel): Duel;
}

/** In the order in which they take effect, if several have run out. */
export function clocksOf({ contest, duel }: StoredDuel): DuelClock[] {
  const { id, terms, isArranged } = contest;
  const rack = duel.racks.length;
  if (duel.phase === 'live') return [{ key: CLOCKS.liveRack(contest), ms: RACK_MS, rack, onTimeUp: endLiveRack }];
  if (duel.phase === 'between') return [{ key: CLOCKS.between(contest), ms: BETWEEN_MS, rack, onTimeUp: toOwnTime }];
  const clocks = SIDES.flatMap((side): DuelClock[] => {
    const open = openRackOf(duel, side);
    const onTimeUp = (late: Duel): Duel => endOwnRack(late, side);
    return open === undefined ? [] : [{ key: CLOCKS.ownRack({ id, side }), ms: RACK_MS, rack: open, onTimeUp }];
  });
  if (duel.phase !== 'own-time') return clocks;
  const whole = { ms: terms.timeMs ?? OWN_TIME_MS, rack: duel.tieBreaksLeft };
  clocks.push({ ...whole, key: CLOCKS.ownTime(contest), onTimeUp: endOwnTime });
  // Whoever arranges a duel does the reminding.
  const reminder = {
    ...whole,
    key: CLOCKS.reminder(contest),
    ms: whole.ms - REMINDER_MS,
    onTimeUp: (same: Duel) => same,
  };
  return isArranged ? clocks : [...clocks, reminder];
}

export function rackClockOf({ contest: { id }, duel }: StoredDuel, side: Side): ClockKey {
  return duel.phase === 'live' ? CLOCKS.liveRack({ id }) : CLOCKS.ownRack({ id, side });
}

/** Tells `racks` who may not look words up. */
function noteOpenRacks(change: Change, stored: StoredDuel): Promise<void> {
  const open = SIDES.filter((side) => openRackOf(stored.duel, side) !== undefined).map((side) => ({
    memberId: memberAt(stored.contest, side) as string,
    clock: rackClockOf(stored, side),
  }));
  return setOpenRacks(change, stored.contest.id, open);
}

export async function followWithClocks(change: Change, before: StoredDuel, after: StoredDuel): Promise<void> {
  const [old, running] = [clocksOf(before), clocksOf(after)];
  const isIn = (clocks: readonly DuelClock[], { key, rack }: DuelClock): boolean =>
    clocks.some((other) => other.key.kind === key.kind && other.key.id === key.id && other.rack === rack);
  for (const clock of old) if (!isIn(running, clock)) await stopClock(change, clock.key);
  for (const clock of running) if (!isIn(old, clock)) await startClock(change, clock.key, clock.ms);
  await noteOpenRacks(change, after);
}
