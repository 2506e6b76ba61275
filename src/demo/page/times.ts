// Discord's <t:…> times, in the member's language and by the demo's clock.
import { byId } from './dom.ts';
import type { Viewer } from './viewer.ts';

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function timeText(at: number, style: string, viewer: Viewer): string {
  const { locale } = viewer.status;
  if (style !== 'R') return new Date(at).toLocaleString(locale, STYLES[style]);
  const seconds = (at - viewer.now) / 1000;
  // Just under a day reads better as "1 day" than as "24 hours".
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.98) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}

export function shortDate(at: number, locale: string): string {
  return new Date(at).toLocaleString(locale, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
}

export function startTimes(viewer: Viewer): void {
  const show = (time: HTMLElement, text: string): void => {
    if (time.textContent !== text) time.textContent = text;
  };
  const refresh = (selector: string): void => {
    show(byId('now'), shortDate(viewer.now, viewer.status.locale));
    for (const time of byId('messages').querySelectorAll<HTMLElement>(selector))
      show(time, timeText(Number(time.dataset.at), time.dataset.style ?? 'f', viewer));
  };
  let { status } = viewer;
  viewer.watch(() => {
    refresh(status === viewer.status ? 'time:empty' : 'time');
    status = viewer.status;
  });
  setInterval(() => refresh('time[data-style=R]'), 1000);
}
