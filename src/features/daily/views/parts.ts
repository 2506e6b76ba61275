// What the daily's private and public messages share.
import type { Locale } from '../../../platform/text/locales.ts';
import { earned, parLine, type Rack, shownWord } from '../../racks/index.ts';
import { type DailyRacks, type Mark, markOf, type Progress, parOf } from '../rules.ts';

export const MARKS: Record<Mark, string> = { above: '⭐', par: '🟩', close: '🟨', below: '⬜' };

/** Undefined for a rack with no par. A rack that was never opened scores 0. */
export function markAt({ words }: Progress, { racks }: DailyRacks, index: number): Mark | undefined {
  const par = racks[index]?.par;
  return par ? markOf(earned(words[index]), par.points) : undefined;
}

/** ZEBRA, ~~GLOMF~~, QUIZ */
export function wordList({ words }: Progress, { racks }: DailyRacks): string {
  return words
    .flatMap((word, index) => {
      const shown = word && shownWord(racks[index] as Rack, word);
      return shown ? [word.valid ? shown : `~~${shown}~~`] : [];
    })
    .join(', ');
}

export function dayParLine(locale: Locale, dealt: DailyRacks): string | undefined {
  const par = parOf(dealt);
  return par === undefined ? undefined : parLine(locale, par);
}

/** ⛳ Par: 96 (ZEBRA, QUIZ, CAT) */
export function parWordsLine(locale: Locale, dealt: DailyRacks): string | undefined {
  const par = dayParLine(locale, dealt);
  return par && `⛳ ${par} (${dealt.racks.flatMap((rack) => (rack.par ? shownWord(rack, rack.par) : [])).join(', ')})`;
}
