import { TZDate } from '@date-fns/tz';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A calendar date as YYYY-MM-DD, which sorts as text. */
export type Day = string;

export function dayAt(time: number, timeZone: string): Day {
  return new TZDate(time, timeZone).toISOString().slice(0, 10);
}

/** Counted in UTC, where every day has 24 hours. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The first moment of the next day. */
export function endOf(day: Day, timeZone: string): number {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  return new TZDate(year, month - 1, date + 1, timeZone).getTime();
}

export function mondayOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** As YYYY-MM. */
export function monthOf(day: Day): string {
  return day.slice(0, 7);
}

export function monthBefore(day: Day): string {
  return monthOf(addDays(`${monthOf(day)}-01`, -1));
}
