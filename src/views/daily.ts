import type { Day } from '../core/calendar.ts';
import type { DailyPlay, DailyRecord } from '../core/records.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { customId } from './custom-id.ts';
import { playLine, rackBrief, rackPicture } from './rack.ts';
import { count, lines, points, showDeadline, showPerson } from './text.ts';
import { COLORS, primary, type View } from './view.ts';

const titleFor = (day: Day): string => `Daily for ${day}`;

export function dailyStartView(day: Day): View {
  const description =
    'Everyone in this server gets the same seven tiles today, and one try. Press **Start** to see them: you then have 3 minutes, and no look-ups.';
  return {
    embed: { title: titleFor(day), description, color: COLORS.wood },
    buttons: [[primary('Start', customId('daily', 'start'))]],
    private: true,
  };
}

function standingsText({ standings }: DailyRecord): string {
  // Equal scores share a place.
  const placeOf = (play: DailyPlay): number => standings.findIndex((other) => other.points === play.points) + 1;
  return lines(...standings.map((play) => `**${placeOf(play)}.** ${showPerson(play.by)}: ${points(play.points)}`));
}

function yesterdayText({ rack, plays, best }: NonNullable<DailyRecord['yesterday']>): string {
  const set = TILE_SETS[rack.tiles];
  return lines(
    `**Yesterday’s words**, from ${rack.rack.join(' ')}`,
    ...plays
      .filter(({ play }) => play)
      .map(({ by, play, valid }) => `${showPerson(by)}: ${playLine(set, play, valid)}`),
    best && `Best word: ${playLine(set, best)}`,
  );
}

export function dailyView(record: DailyRecord): View {
  const { own, rack, rank, yesterday } = record;
  const set = TILE_SETS[rack.tiles];
  const title = titleFor(own.day);
  if (own.dueAt !== null) {
    return {
      embed: {
        title,
        description: lines(rackBrief(set, rack.rack), `⏳ Play by ${showDeadline(own.dueAt)}.`),
        color: COLORS.waiting,
      },
      picture: rackPicture(set, rack.rack),
      buttons: [[primary('Play word', customId('daily', 'play', own.id))]],
      private: true,
    };
  }
  const description = lines(
    `You played ${playLine(set, own.play, own.valid)}, for place ${rank}.`,
    `🔥 Streak: ${count(own.streak, 'day')}`,
    '',
    '**Today’s standings**',
    standingsText(record),
    yesterday && `\n${yesterdayText(yesterday)}`,
  );
  return {
    embed: { title, description, color: COLORS.wood, footer: { text: 'Today’s words are shown tomorrow.' } },
    buttons: own.shared ? [] : [[primary('Share', customId('daily', 'share', own.id))]],
    private: true,
  };
}

export function sharedDailyView({ by, day, points: score, streak }: DailyPlay): View {
  const description = lines(
    `${showPerson(by)} scored **${points(score)}**.`,
    streak > 1 && `🔥 Streak: ${count(streak, 'day')}`,
    'Can you beat it? Try `/daily`.',
  );
  return { embed: { title: titleFor(day), description, color: COLORS.wood } };
}
