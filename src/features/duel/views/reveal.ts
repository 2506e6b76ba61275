// A duel's players, its finished rounds and its result, in words and as a picture.
import type { APIEmbedField } from 'discord.js';
import { SIDES, type Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { facesOf, type PlayerRow, pictureOfPlayers } from '../../../pictures/picture.ts';
import type { Person } from '../../../platform/db/members.ts';
import type { Picture } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { headline, lines, plainName, points, showPerson } from '../../../platform/text/phrases.ts';
import { bestLabel, bestLine, bestOf, playedWord, playLine } from '../../racks/index.ts';
import type { Summary } from '../../ratings/index.ts';
import { duelOutcome, playKey, topPlayOf, totalsOf } from '../duel.ts';
import { say } from '../messages/index.ts';
import { type DuelRecord, highlightsOf, type NamedDuel } from '../record.ts';

type Naming = (locale: Locale, person: Person | undefined) => string;

export function playerName(locale: Locale, { duel, people }: NamedDuel, side: Side, name: Naming = showPerson): string {
  const seat = duel.seats[side];
  if (seat.kind === 'member') return name(locale, people.get(seat.member));
  return (seat.kind === 'bot' ? say(`bot.${seat.level}`) : say('anyone'))(locale);
}

export function resultLine(locale: Locale, record: NamedDuel, name: Naming): string {
  const outcome = duelOutcome(record.duel);
  return headline(locale, outcome === 'tie' ? [] : [playerName(locale, record, outcome, name)]);
}

export function roundFields(locale: Locale, record: DuelRecord): APIEmbedField[] {
  const { duel, disputes } = record;
  const set = TILE_SETS[duel.tiles];
  return duel.rounds
    .filter((round) => round.revealed)
    .map(({ rack, plays, best }, index) => ({
      name: say(duel.roundCount > 1 ? 'round-from' : 'from', { number: index + 1, rack: rack.join(' ') })(locale),
      value: lines(
        ...SIDES.map(
          (side) =>
            `${playerName(locale, record, side)}: ${playLine(locale, set, plays[side], disputes.statuses.get(playKey(index, side)))}`,
        ),
        bestLine(locale, set, bestOf(best, plays)),
      ),
    }));
}

/** Only the duel's winner is crowned. Their row has their highest word and their total. */
export function revealPicture(locale: Locale, record: DuelRecord): Picture {
  const { duel, voiding } = record;
  const set = TILE_SETS[duel.tiles];
  const { shown, best } = highlightsOf(duel);
  const crowned = duel.phase === 'finished' && !voiding ? duelOutcome(duel) : undefined;
  const rows = SIDES.map((side): PlayerRow => {
    const seat = duel.seats[side];
    const play = topPlayOf(shown, side);
    const total = points(locale, totalsOf(shown)[side]);
    return {
      faces: play ? facesOf(locale, set, play.tiles, !play.valid) : [],
      word: play ? playedWord(set, play) : '',
      by:
        seat.kind === 'member'
          ? record.people.get(seat.member)
          : { userId: null, name: playerName(locale, record, side) },
      label: (name) => (crowned === side ? headline(locale, [name]) : name),
      note: shown.rounds.length > 1 ? say('in-all', { points: total })(locale) : total,
      winner: crowned === side,
    };
  });
  if (best)
    rows.push({
      faces: facesOf(locale, set, best.tiles),
      word: playedWord(set, best),
      label: () => bestLabel(locale),
      note: points(locale, best.points),
    });
  return pictureOfPlayers(locale, rows);
}

export function summaryOf(record: NamedDuel): Summary {
  const { duel } = record;
  const set = TILE_SETS[duel.tiles];
  const revealed = duel.rounds.filter((round) => round.revealed);
  return {
    title(locale) {
      const [first = '', second = ''] = SIDES.map((side) => playerName(locale, record, side, plainName));
      return say('summary', { first, second })(locale) + (revealed.length > 0 ? `, ${totalsOf(duel).join('–')}` : '');
    },
    details(locale) {
      const words = (side: Side): string[] =>
        revealed.map(({ plays: { [side]: play } }) =>
          play ? `${playedWord(set, play)} ${play.valid ? play.points : '❌'}` : '–',
        );
      return revealed.length > 0
        ? lines(...SIDES.map((side) => `${playerName(locale, record, side)}: ${words(side).join(', ')}`))
        : '';
    },
  };
}
