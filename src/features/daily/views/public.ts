// What the channel sees of the daily. None of it gives away a word or a tile of a day that is still on.
import { drawMarks } from '../../../pictures/draw-marks.ts';
import { type Button, COLORS, field, primary, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, listOf, points, showPerson } from '../../../platform/text/phrases.ts';
import { earned, parLine } from '../../racks/index.ts';
import { monthName, type Placing, type RankedGame, winnersLine } from '../../ratings/index.ts';
import { DAILY } from '../controls.ts';
import type { DayRecord } from '../days.ts';
import { say } from '../messages.ts';
import type { DailyRacks } from '../rules.ts';
import type { DailyPlay } from '../store.ts';
import { dayParLine, MARKS, markAt, parWordsLine, wordList } from './parts.ts';

/** Does what `/daily` does, from any message. */
export function playDailyButton(locale: Locale): Button {
  return primary(say('play-the-daily')(locale), DAILY.open.id({}));
}

export function cardView({ own, dealt }: { own: DailyPlay; dealt: DailyRacks }): View {
  return (locale) => {
    const t = say.in(locale);
    const racks = dealt.racks.map(({ par }, index) => ({
      mark: markAt(own, dealt, index),
      points: earned(own.words[index]),
      caption: par ? parLine(locale, par.points) : '',
    }));
    const scored = t('scored', { name: showPerson(locale, own.by), points: points(locale, own.points) });
    const [total, par] = [points(locale, own.points), dayParLine(locale, dealt)];
    const description = lines(
      racks.map(({ mark }) => (mark ? MARKS[mark] : '')).join('') || null,
      [scored, par].filter(Boolean).join(' · '),
      own.streak > 1 && t('streak', { n: own.streak }),
      t('beat-it'),
    );
    const alt = [total, ...racks.map((rack) => `${points(locale, rack.points)} ${rack.caption}`.trim())].join('. ');
    return {
      embed: { title: t('title', own), description, color: COLORS.wood, footer: { text: t('starts-today') } },
      picture: { alt, draw: () => drawMarks([total, par].filter(Boolean).join(' · '), racks) },
      buttons: [[playDailyButton(locale)]],
    };
  };
}

function winnerLines(locale: Locale, { dealt, plays }: NonNullable<DayRecord['yesterday']>): string {
  const winners = plays.filter((play) => play.points > 0 && play.points === plays[0]?.points);
  const [first] = winners;
  const names = listOf(
    locale,
    winners.map(({ by }) => showPerson(locale, by)),
  );
  return lines(
    first && say('news.won', { names, n: winners.length, points: points(locale, first.points) })(locale),
    first && winners.length === 1 && wordList(first, dealt),
    parWordsLine(locale, dealt),
  );
}

export function dailyNews(record: DayRecord): View {
  return (locale) => {
    const t = say.in(locale);
    return {
      embed: {
        title: t('title', record),
        description: t('news.up'),
        fields: field(t('news.yesterday'), record.yesterday && winnerLines(locale, record.yesterday)),
        color: COLORS.wood,
        footer: { text: t('starts-today') },
      },
      buttons: [[primary(t('start'), DAILY.start.id({}))]],
    };
  };
}

/** Undefined for a month in which nobody scored. */
export function monthlyNews(
  month: string,
  tables: readonly { of: RankedGame; winners: readonly Placing[] }[],
): View | undefined {
  if (tables.length === 0) return undefined;
  return (locale) => {
    const description = lines(
      ...tables.map(({ of, winners }) => winnersLine(locale, of, winners)),
      say('news.tables')(locale),
    );
    return {
      embed: { title: say('news.month', { month: monthName(locale, month) })(locale), description, color: COLORS.wood },
    };
  };
}
