/** A calendar date as YYYY-MM-DD, which sorts as text. */
export type Day = string;

export function dayAt(time: number, timeZone: string): Day {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(time);
  return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
}

export function dayBefore(day: Day): Day {
  // Counted in UTC, where every day has 24 hours.
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
}

/** The official spelling of a time zone's name, or undefined if there is no such zone. */
export function parseTimeZone(text: string): string | undefined {
  const timeZone = text.trim().replace(/\s+/g, '_');
  // Only newer versions of Node take an offset, and a stored zone must work on all of them.
  if (!/^[a-z]/i.test(timeZone)) return undefined;
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
