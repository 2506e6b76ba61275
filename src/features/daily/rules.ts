// The daily's own rules: how far a member has got, the marks, and which missed days a streak outlives.
import { addDays, type Day, endOf, HOUR_MS } from '../../core/calendar.ts';
import { type Attempt, earned, type JudgedWord, type Rack } from '../racks/index.ts';

export const RACKS_A_DAY = 3;
/** The percentage of par that is close. */
const CLOSE = 70;
/** A day with more downtime than this breaks no streak. */
export const TOO_MUCH_DOWNTIME_MS = 12 * HOUR_MS;

export interface DailyRacks {
  readonly guildId: string;
  readonly day: Day;
  readonly racks: readonly Rack[];
  /** Fixed at the deal, so that moving the time zone cannot end a day early. */
  readonly endsAt: number;
}

export interface Progress {
  /** The member is `playing` a rack, is `between` racks or done, or has one `paused` that an outage took from them. */
  readonly phase: 'playing' | 'paused' | 'between';
  /** One for each rack that they have finished. Null where time ran out. */
  readonly words: readonly (JudgedWord | null)[];
  /** At the rack after those. */
  readonly attempt: Attempt;
}

export type Mark = 'above' | 'par' | 'close' | 'below';

export function markOf(points: number, par: number): Mark {
  if (points >= par) return points > par ? 'above' : 'par';
  return 100 * points >= CLOSE * par ? 'close' : 'below';
}

export function totalOf(words: Progress['words']): number {
  return words.reduce((sum, word) => sum + earned(word), 0);
}

/** Undefined if a rack has none. */
export function parOf({ racks }: DailyRacks): number | undefined {
  return racks.every(({ par }) => par) ? racks.reduce((sum, { par }) => sum + (par?.points ?? 0), 0) : undefined;
}

/** A rack that is open at midnight is played out. */
export function isFinished({ phase, words }: Progress, { racks, endsAt }: DailyRacks, now: number): boolean {
  return phase !== 'playing' && (words.length === racks.length || now >= endsAt);
}

export function racksSeen({ phase, words }: Progress, { racks }: DailyRacks): readonly Rack[] {
  return racks.slice(0, words.length + (phase === 'between' ? 0 : 1));
}

/** The whole days that have passed since a member's last, oldest first. One that a move of time zone cut short is none. */
export function* daysMissed(
  last: Pick<DailyRacks, 'day' | 'endsAt'>,
  today: Day,
  timeZone: string,
  now: number,
): Generator<{ from: number; to: number }> {
  for (let day = addDays(last.day, 1); day < today; day = addDays(day, 1)) {
    const [from, to] = [endOf(addDays(day, -1), timeZone), endOf(day, timeZone)];
    if (from >= last.endsAt && to <= now) yield { from, to };
  }
}
