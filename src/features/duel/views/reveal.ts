// A duel's players, its finished racks and its result, in words and as a picture.

import type { APIEmbedField } from 'discord.js';
import { SIDES, type Side } from '../../../core/pairs.ts';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { facesOf, type PlayerRow, pictureOfPlayers } from '../../../pictures/picture.ts';
import type { Picture } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { headline, lines, points } from '../../../platform/text/phrases.ts';
import { type Naming, playerName, titleOf } from '../../contests/index.ts';
import { bestLabel, bestLine, bestOf, playedWord, playLine } from '../../racks/index.ts';
import type { Listing } from '../../ratings/index.ts';
import { duelOutcome, playKey, topPlayOf, totalsOf } from '../duel.ts';
import { say } from '../messages/index.ts';
import { type DuelRecord, highlightsOf, type NamedDuel } from '../record.ts';

export function resultLine(locale: Locale, record: NamedDuel, name: Naming): string {
  const outcome = duelOutcome(record.duel);
  return headline(locale, outcome === 'tie' ? [] : [playerName(locale, record, outcome, name)]);
}

export function forfeitLine(locale: Locale, record: NamedDuel): string | undefined {
  const { duel } = record;
  if (duel.phase !== 'finished' || duel.forfeit === null) return undefined;
  return say('forfeit', { name: playerName(locale, record, duel.forfeit) })(locale);
}

export function rackFields(locale: Locale, record: DuelRecord): APIEmbedField[] {
  const { contest, duel, disputes } = record;
  const set = TILE_SETS[contest.tiles];
  return duel.racks
    .filter((rack) => rack.revealed)
    .map(({ rack, plays, best }, index) => ({
      name: say(duel.rackCount > 1 ? 'rack-from' : 'from', { number: index + 1, rack: rack.join(' ') })(locale),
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
  const { contest, duel, voiding } = record;
  const set = TILE_SETS[contest.tiles];
  const { shown, best } = highlightsOf(duel);
  const crowned = duel.phase === 'finished' && !voiding ? duelOutcome(duel) : undefined;
  const rows = SIDES.map((side): PlayerRow => {
    const seat = contest.seats[side];
    const play = topPlayOf(shown, side);
    const total = points(locale, totalsOf(shown)[side]);
    return {
      faces: play ? facesOf(locale, set, play.tiles, !play.valid) : [],
      word: play ? playedWord(set, play) : '',
      by:
        seat?.kind === 'member'
          ? record.people.get(seat.memberId)
          : { userId: null, name: playerName(locale, record, side) },
      label: (name) => (crowned === side ? headline(locale, [name]) : name),
      note: shown.racks.length > 1 ? say('in-all', { points: total })(locale) : total,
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

export function listingOf(record: NamedDuel): Listing {
  const { contest, duel } = record;
  const set = TILE_SETS[contest.tiles];
  const revealed = duel.racks.filter((rack) => rack.revealed);
  return {
    title: (locale) => titleOf(locale, record, revealed.length > 0 ? totalsOf(duel) : undefined),
    details(locale) {
      const words = (side: Side): string[] =>
        revealed.map(({ plays: { [side]: play } }) =>
          play ? `${playedWord(set, play)} ${play.valid ? play.points : '❌'}` : '–',
        );
      const byPlayer = SIDES.map((side) => `${playerName(locale, record, side)}: ${words(side).join(', ')}`);
      return lines(forfeitLine(locale, record), ...(revealed.length > 0 ? byPlayer : []));
    },
  };
}
