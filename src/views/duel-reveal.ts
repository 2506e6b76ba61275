// A duel's finished rounds and its result, in words and as a picture.
import type { APIEmbedField } from 'discord.js';
import { type Duel, earned, type Round } from '../core/duel.ts';
import { RATED_DUELS_A_DAY } from '../core/rating.ts';
import type { DuelRecord, Unrated } from '../core/records.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { mapPair, outcomeOf, SIDES, type Side } from '../core/word-duel.ts';
import { facesOf, type Picture, type PictureRow } from '../platform/picture/picture.ts';
import { playedWord, playLine } from './rack.ts';
import { lines, points, showPerson } from './text.ts';

const WHY_UNRATED: Record<Unrated, string> = {
  practice: 'Unrated: this was a practice duel.',
  'no-word': 'Unrated: a duel counts only if both members play a word.',
  'pair-limit': `Unrated: only a pair’s first ${RATED_DUELS_A_DAY} duels of the day count.`,
};

export function memberName({ people }: DuelRecord, member: string): string {
  return showPerson(people.get(member) ?? { userId: null, name: null });
}

export function playerName(record: DuelRecord, side: Side): string {
  const seat = record.duel.seats[side];
  if (seat.kind === 'member') return memberName(record, seat.member);
  return seat.kind === 'bot' ? `Triple Word (${seat.level})` : 'anyone';
}

export function roundFields(record: DuelRecord): APIEmbedField[] {
  const { duel } = record;
  const set = TILE_SETS[duel.tiles];
  return duel.rounds
    .filter((round) => round.revealed)
    .map(({ rack, plays, best }, index) => ({
      name: `${duel.roundCount > 1 ? `Round ${index + 1}, from` : 'From'} ${rack.join(' ')}`,
      value: lines(
        ...plays.map((play, side) => {
          const note = play?.disputed ? (play.valid ? ', allowed by a ruling' : ', disputed') : '';
          return `${playerName(record, side as Side)}: ${playLine(set, play, play?.valid)}${note}`;
        }),
        best && `Best word: ${playLine(set, best)}`,
      ),
    }));
}

export function ratingField(record: DuelRecord): APIEmbedField[] {
  const { rating } = record;
  if (!rating) return [];
  if (typeof rating === 'string') return [{ name: 'Ratings', value: WHY_UNRATED[rating] }];
  const changes = SIDES.map((side) => {
    const { before, change } = rating[side];
    return `${playerName(record, side)}: ${before} → **${before + change}** (${change < 0 ? '' : '+'}${change})`;
  });
  return [{ name: 'Ratings', value: lines(...changes) }];
}

export function revealPicture(duel: Duel, { plays, best }: Round): Picture {
  const set = TILE_SETS[duel.tiles];
  const outcome = outcomeOf(mapPair(plays, earned));
  const rows = plays.map(
    (play, side): PictureRow => ({
      faces: play ? facesOf(set, play.tiles).map((face) => ({ ...face, faded: !play.valid })) : [],
      label: `Player ${side + 1}`,
      note: play ? (play.valid ? points(play.points) : 'not valid') : 'no word',
      winner: outcome === side,
    }),
  );
  if (best) rows.push({ faces: facesOf(set, best.tiles), label: 'Best word', note: points(best.points) });
  const words = [...plays, best].map((play) => (play ? playedWord(set, play) : ''));
  return { rows, alt: rows.map(({ label, note }, index) => `${label}: ${words[index]} ${note}`).join('. ') };
}
