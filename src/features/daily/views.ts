import type { Day } from '../../core/calendar.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import { type Button, COLORS, field, type Message, primary, refusal, type View } from '../../platform/discord/view.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { lines, listOf, points, showPerson } from '../../platform/text/phrases.ts';
import { type Disputes, disputeButton } from '../cases/index.ts';
import { bestLine, playButton, playLine, rackBrief, rackPicture, rackRefusal } from '../racks/index.ts';
import { monthName, type Placing, type RankedGame, winnersLine } from '../ratings/index.ts';
import type { DailyProblem } from './actions.ts';
import { DAILY } from './controls.ts';
import type { DayRecord } from './days.ts';
import { say } from './messages/index.ts';
import type { DailyPlay, DailyRack } from './store.ts';

function embedFor(locale: Locale, day: Day, description: string, color: number = COLORS.wood): Message['embed'] {
  return { title: say('title', { day })(locale), description, color };
}

function dayLines(locale: Locale, { standings, yesterday }: DayRecord): string {
  const t = say.in(locale);
  // Equal scores share a place.
  const placeOf = (play: DailyPlay): number => standings.findIndex((other) => other.points === play.points) + 1;
  const set = TILE_SETS[yesterday?.rack.tiles ?? 'en'];
  return lines(
    `\n**${t('standings')}**`,
    ...standings.map((play) => `**${placeOf(play)}.** ${showPerson(locale, play.by)}: ${points(locale, play.points)}`),
    standings.length === 0 && t('nobody-yet'),
    yesterday &&
      lines(
        `\n${t('yesterday', { rack: yesterday.rack.rack.join(' ') })}`,
        ...yesterday.plays.map(({ by, play }) => play && `${showPerson(locale, by)}: ${playLine(locale, set, play)}`),
        bestLine(locale, set, yesterday.best),
      ),
  );
}

/** Does what `/daily` does, from any message. */
export function playDailyButton(locale: Locale): Button {
  return primary(say('play-the-daily')(locale), DAILY.open.id({}));
}

export function dailyStartView(record: DayRecord): View {
  return (locale) => {
    const t = say.in(locale);
    return {
      embed: embedFor(locale, record.day, lines(t('invitation'), dayLines(locale, record))),
      buttons: [[primary(t('start'), DAILY.start.id({}))]],
      private: true,
    };
  };
}

export function openRackView(own: DailyPlay, { tiles, rack }: DailyRack, dueAt: number): View {
  return (locale) => ({
    embed: embedFor(locale, own.day, rackBrief(locale, TILE_SETS[tiles], rack, dueAt), COLORS.waiting),
    picture: rackPicture(locale, TILE_SETS[tiles], rack),
    buttons: [[playButton(locale, DAILY.play.id(own))]],
    private: true,
  });
}

export function resultView(
  own: DailyPlay,
  { tiles }: DailyRack,
  rank: number,
  disputes: Disputes,
  record: DayRecord,
): View {
  return (locale) => {
    const t = say.in(locale);
    const played = t('played', {
      play: playLine(locale, TILE_SETS[tiles], own.play, [...disputes.statuses.values()][0]),
      rank,
    });
    return {
      embed: {
        ...embedFor(locale, own.day, lines(played, t('streak', { n: own.streak }), dayLines(locale, record))),
        footer: { text: t('tomorrow') },
      },
      buttons: [
        [
          !own.shared && primary(t('share'), DAILY.share.id(own)),
          disputes.until !== undefined && disputeButton(locale, own.id),
        ],
      ],
      private: true,
    };
  };
}

export function sharedView({ by, day, points: score, streak }: DailyPlay): View {
  return (locale) => {
    const t = say.in(locale);
    const scored = t('scored', { name: showPerson(locale, by), points: points(locale, score) });
    return { embed: embedFor(locale, day, lines(scored, streak > 1 && t('streak', { n: streak }), t('beat-it'))) };
  };
}

export function dailyNews({ day, yesterday }: DayRecord): View {
  const top = yesterday?.plays[0]?.points;
  const winners = yesterday?.plays.filter((play) => top && play.points === top) ?? [];
  return (locale) => {
    const t = say.in(locale);
    const set = TILE_SETS[yesterday?.rack.tiles ?? 'en'];
    const names = listOf(
      locale,
      winners.map(({ by }) => showPerson(locale, by)),
    );
    const won =
      winners.length > 0 &&
      lines(
        t('news.won', { names, n: winners.length, play: playLine(locale, set, winners[0]?.play ?? null) }),
        bestLine(locale, set, yesterday?.best ?? null),
      );
    return {
      embed: { ...embedFor(locale, day, t('news.up')), fields: field(t('news.yesterday'), won) },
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

export function dailyRefusal(problem: DailyProblem): View {
  switch (problem.code) {
    case 'daily-over':
    case 'already-shared':
      return refusal(say(problem.code));
    default:
      return rackRefusal(problem);
  }
}
