// A duel's players, its finished racks and its result, in words and as a picture.

import type { APIEmbedField } from 'discord.js';
import { SIDES, type Side } from '../../../core/pairs.ts';
import { pictureNames } from '../../../pictures/names.ts';
import { type PictureRow, pictureOf } from '../../../pictures/picture.ts';
import type { Picture } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { headline, lines, plainName, points } from '../../../platform/text/phrases.ts';
import { type Naming, playerName, playersLine, titleOf } from '../../contests/index.ts';
import { parRows, shownWord, solutionLines, wordLine, wordRow, workingLine } from '../../racks/index.ts';
import type { Listing } from '../../ratings/index.ts';
import { type DuelRack, duelOutcome, playKey, revealedRacks, totalsOf, wordAt } from '../duel.ts';
import { say } from '../messages.ts';
import type { DuelRecord, NamedDuel } from '../record.ts';

/** More would make the picture too tall to read. */
const RACKS_DRAWN = 3;

/** Each player, with their total once a rack is revealed. */
export function playersLines(
  locale: Locale,
  record: NamedDuel,
  status: (side: Side) => string | false = () => false,
): string {
  const { duel } = record;
  const line = (side: Side): string => {
    const total = duel.racks[0]?.revealed ? `: ${points(locale, totalsOf(duel)[side])}` : '';
    return [`**${playerName(locale, record, side)}**${total}`, status(side)].filter(Boolean).join(' · ');
  };
  return lines(...SIDES.map(line));
}

export function resultLine(locale: Locale, record: NamedDuel, name: Naming): string {
  const outcome = duelOutcome(record.duel);
  return headline(locale, outcome === 'tie' ? [] : [playerName(locale, record, outcome, name)]);
}

export function forfeitLine(locale: Locale, record: NamedDuel): string | undefined {
  const { duel } = record;
  if (duel.phase !== 'finished' || duel.forfeit === null) return undefined;
  return say('forfeit', { name: playerName(locale, record, duel.forfeit) })(locale);
}

/** What a notification says of the duel's end. */
export function endPingText(locale: Locale, record: NamedDuel): string {
  const players = playersLine(locale, record);
  return say(forfeitLine(locale, record) ? 'ping.forfeit' : 'ping.result', { players })(locale);
}

/** The rack that the card dwells on has its par, and the newest of them the working of its words. */
export function rackFields(locale: Locale, record: DuelRecord): APIEmbedField[] {
  const { duel, disputes, solutions } = record;
  const racks = revealedRacks(duel);
  return racks.map((dealt, index) => {
    const [{ rack }, solution] = [dealt, solutions.get(index)];
    const played = SIDES.map((side) => {
      const word = wordAt(dealt, side);
      return lines(
        `${playerName(locale, record, side)}: ${wordLine(locale, rack, word, disputes.statuses.get(playKey(index, side)))}`,
        solution && index === racks.length - 1 && word?.valid && `*${workingLine(locale, rack, word)}*`,
      );
    });
    return {
      name: say(duel.rackCount > 1 ? 'rack-from' : 'from', { number: index + 1, rack: rack.tiles.join(' ') })(locale),
      value: lines(...played, solution && solutionLines(locale, solution)),
    };
  });
}

/** One rack's words with its par, or at the end of several racks the totals and then the words. */
export function revealPicture(locale: Locale, record: DuelRecord): Picture {
  const { contest, duel, voiding, people } = record;
  const players = SIDES.map((side) => {
    const seat = contest.seats[side];
    return seat?.kind === 'member'
      ? people.get(seat.memberId)
      : { userId: null, name: playerName(locale, record, side) };
  });
  const winner = duel.phase === 'finished' && !voiding ? duelOutcome(duel) : undefined;
  const racks = revealedRacks(duel).slice(duel.phase === 'finished' ? -RACKS_DRAWN : -1);

  function rowsWith(names: readonly string[]): (PictureRow & { word?: string })[] {
    const nameOf = (side: Side): string => names[side] as string;
    const heading = (side: Side) => ({
      label: winner === side ? headline(locale, [nameOf(side)]) : nameOf(side),
      winner: winner === side,
    });
    const [{ rack }, ...more] = racks as [DuelRack, ...DuelRack[]];
    if (more.length === 0) {
      const words = SIDES.map((side) => wordAt(racks[0] as DuelRack, side));
      const par = parRows(locale, rack, words).map((row) => ({ ...row, label: row.label('') }));
      return [...SIDES.map((side) => ({ ...wordRow(locale, rack, words[side] ?? null), ...heading(side) })), ...par];
    }
    const totals = SIDES.map((side) => ({
      ...heading(side),
      faces: [],
      note: say('total', { points: totalsOf(duel)[side] })(locale),
    }));
    const words = racks.flatMap((dealt) =>
      SIDES.filter((side) => wordAt(dealt, side)).map((side) => ({
        ...wordRow(locale, dealt.rack, wordAt(dealt, side)),
        label: nameOf(side),
      })),
    );
    return [...totals, ...words];
  }

  const described = rowsWith(players.map((player) => plainName(locale, player)));
  const alt = described.map(({ label, word, note }) => [label, word, note].filter(Boolean).join(' ')).join('. ');
  return pictureOf(rowsWith(pictureNames(locale, players)), alt);
}

export function listingOf(record: NamedDuel): Listing {
  const { duel } = record;
  const racks = revealedRacks(duel);
  return {
    title: (locale) => titleOf(locale, record, racks.length > 0 ? totalsOf(duel) : undefined),
    details(locale) {
      const words = (side: Side): string[] =>
        racks.map((dealt) => {
          const word = wordAt(dealt, side);
          return word ? `${shownWord(dealt.rack, word)} ${word.valid ? word.points : '❌'}` : '–';
        });
      const byPlayer = SIDES.map((side) => `${playerName(locale, record, side)}: ${words(side).join(', ')}`);
      return lines(forfeitLine(locale, record), ...(racks.length > 0 ? byPlayer : []));
    },
  };
}
