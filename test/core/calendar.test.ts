import { expect, test } from 'vitest';
import { addDays, dayAt } from '../../src/core/calendar.ts';
import { parseTimeZone } from '../../src/features/settings/time-zones.ts';

test('23:00 in Chicago is still that day', () =>
  expect(dayAt(Date.parse('2027-01-02T05:00:00Z'), 'America/Chicago')).toBe('2027-01-01'));

test('the day before crosses months and leap days', () =>
  expect(['2028-03-01', '2027-01-01'].map((day) => addDays(day, -1))).toEqual(['2028-02-29', '2026-12-31']));

test('time zones are read loosely, or refused', () => {
  expect([' america/new york ', 'Mars/Olympus', '+01:00', ''].map(parseTimeZone)).toEqual([
    'America/New_York',
    undefined,
    undefined,
    undefined,
  ]);
});
