import { pictureOfPlayers } from '../../../pictures/picture.ts';
import {
  type Button,
  COLORS,
  type Picture,
  primary,
  refusal,
  type View,
  withButtons,
} from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, points, showPerson } from '../../../platform/text/phrases.ts';
import { disputeButton } from '../../cases/index.ts';
import {
  parRows,
  type Rack,
  rackRefusal,
  shownWord,
  solutionLines,
  wordLine,
  wordRow,
  workingLine,
} from '../../racks/index.ts';
import type { DailyProblem } from '../actions.ts';
import { DAILY } from '../controls.ts';
import type { DayRecord } from '../days.ts';
import { say } from '../messages.ts';
import type { PlayRecord } from '../record.ts';
import type { DailyPlay, Ranking } from '../store.ts';
import { dayParLine, MARKS, markAt, parWordsLine, wordList } from './parts.ts';
import { playDailyButton } from './public.ts';

/** Equal scores share a place. */
function standingLines(
  locale: Locale,
  plays: readonly DailyPlay[],
  noteOn: (play: DailyPlay) => string | false,
): string[] {
  return plays.map((play) => {
    const [place, note] = [plays.findIndex((other) => other.points === play.points) + 1, noteOn(play)];
    return `**${place}.** ${showPerson(locale, play.by)}: ${points(locale, play.points)}${note ? ` (${note})` : ''}`;
  });
}

function dayLines(locale: Locale, { standings, rackCount, yesterday }: DayRecord): string {
  const t = say.in(locale);
  return lines(
    `\n**${t('standings')}**`,
    ...standingLines(
      locale,
      standings,
      ({ words }) => words.length < rackCount && t('after-racks', { n: words.length }),
    ),
    standings.length === 0 && t('nobody-yet'),
    yesterday &&
      lines(
        `\n**${t('yesterday')}**`,
        ...standingLines(locale, yesterday.plays, (play) => wordList(play, yesterday.dealt)),
        parWordsLine(locale, yesterday.dealt),
      ),
  );
}

export function dailyStartView(record: DayRecord): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(t('invitation', { n: record.rackCount }), dayLines(locale, record));
    return {
      embed: { title: t('title', record), description, color: COLORS.wood },
      buttons: [[primary(t('start'), DAILY.start.id({}))]],
      private: true,
    };
  };
}

function ownWordLine(locale: Locale, { own, dealt, disputes }: PlayRecord, index: number): string {
  const mark = markAt(own, dealt, index);
  const dispute = disputes.statuses.get(String(index + 1));
  const rack = dealt.racks[index] as Rack;
  const line = wordLine(locale, rack, own.words[index] ?? null, dispute);
  return mark && rack.par ? `${MARKS[mark]} ${line} · ${say('beside-par', { par: rack.par.points })(locale)}` : line;
}

/** The news: how the last rack went. Its mark is in the list of the member's words. */
function lastRackLines(locale: Locale, { own, dealt, solution }: PlayRecord): string | undefined {
  if (!solution) return undefined;
  const t = say.in(locale);
  const [word, mark] = [own.words.at(-1), markAt(own, dealt, own.words.length - 1)];
  const scored = word && { word: shownWord(solution.rack, word), points: points(locale, word.points) };
  const verdict = scored ? t(word.valid ? 'scores' : 'not-valid', scored) : t('time-ran-out');
  return lines(
    mark && mark !== 'below' ? `${verdict} ${t(`cheer.${mark}`)}` : verdict,
    word && workingLine(locale, solution.rack, word),
    solutionLines(locale, solution),
    '',
  );
}

function endLines(locale: Locale, { own, dealt }: PlayRecord, { place, isShared, players }: Ranking): string {
  const t = say.in(locale);
  return lines(
    [t('total', { points: points(locale, own.points) }), dayParLine(locale, dealt)].filter(Boolean).join(' · '),
    players > 1 ? t('place', { place, isShared, n: players }) : t('alone'),
    own.streak > 0 && t('streak', { n: own.streak }),
  );
}

function lastRackPicture(locale: Locale, { own, solution }: PlayRecord): Picture | undefined {
  if (!solution) return undefined;
  const word = own.words.at(-1) ?? null;
  const label = (name: string): string => say('rack-by', { number: own.words.length, name })(locale);
  const row = { ...wordRow(locale, solution.rack, word), by: own.by, label };
  return pictureOfPlayers(locale, [row, ...parRows(locale, solution.rack, [word])]);
}

function nextStep(locale: Locale, record: PlayRecord): { text: string; button: Button | false } {
  const t = say.in(locale);
  const { own, dealt, ranking } = record;
  if (ranking)
    return {
      text: lines(endLines(locale, record, ranking), dayLines(locale, record.day)),
      button: !own.shared && primary(t('share'), DAILY.share.id(own)),
    };
  const number = own.words.length + 1;
  const id = DAILY.next.id({ id: own.id, number });
  if (own.phase === 'paused') return { text: t('paused', { number }), button: primary(t('start'), id) };
  const text = t('so-far', { points: points(locale, own.points), n: dealt.racks.length - own.words.length });
  return { text, button: primary(t('next-rack'), id) };
}

/** Whenever no clock runs. */
export function playView(record: PlayRecord): View {
  const { own, dealt, disputes, ranking } = record;
  return (locale) => {
    const t = say.in(locale);
    const { text, button } = nextStep(locale, record);
    const words = (ranking ? dealt.racks : own.words).map((_, index) => ownWordLine(locale, record, index));
    return {
      embed: {
        title: t('title', own),
        description: lines(lastRackLines(locale, record), words.length > 0 && `**${t('own-words')}**`, ...words, text),
        color: COLORS.wood,
        footer: ranking && { text: t('tomorrow') },
      },
      picture: lastRackPicture(locale, record),
      buttons: [[button, disputes.until !== undefined && disputeButton(locale, own.id)]],
      private: true,
    };
  };
}

export function dailyRefusal(problem: DailyProblem): View {
  switch (problem.code) {
    case 'day-over':
      return withButtons(refusal(say(problem.code)), (locale) => [playDailyButton(locale)]);
    case 'rack-over':
    case 'already-played':
    case 'already-shared':
      return refusal(say(problem.code));
    default:
      return rackRefusal(problem);
  }
}
