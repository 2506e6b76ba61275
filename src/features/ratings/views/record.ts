import type { Locale } from '../../../platform/text/locales.ts';
import { say } from '../messages.ts';
import type { Tally } from '../types.ts';

export function recordLine(locale: Locale, record: Pick<Tally, 'wins' | 'losses' | 'ties'>): string {
  return say('record', record)(locale);
}
