// Words once they are played: their working, par, and how they lie on the squares.
import { printPlay, wordOf } from '../../../core/tiles/notation.ts';
import { timesOf } from '../../../core/tiles/scoring.ts';
import { RACK_SIZE, TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { facesOf, onSquares, type PictureRow, type PlayerRow } from '../../../pictures/picture.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { maskTiles, showWord } from '../../../platform/text/member-text.ts';
import { lines, points } from '../../../platform/text/phrases.ts';
import { type DisputeStatus, disputeNote } from '../../cases/index.ts';
import { meaningLine } from '../../lexicon/index.ts';
import type { Solution } from '../actions.ts';
import { say } from '../messages.ts';
import { earned, type JudgedWord, PREMIUMS, type Rack, type RackWord, scoreOn } from '../rules/rack.ts';

export function shownWord({ setKey }: Pick<Rack, 'setKey'>, { tiles }: RackWord): string {
  return showWord(TILE_SETS[setKey], wordOf(tiles));
}

/** Z 10×3 + E 1 + [B] 0 + U 1 = 32, doubled: 64 */
export function workingLine(locale: Locale, rack: Rack, word: RackWord): string {
  const t = say.in(locale);
  const { tiles, letterSum, wordTimes, bonus, total } = scoreOn(rack, word.tiles);
  const terms = maskTiles(TILE_SETS[rack.setKey], tiles).map((tile) => {
    const times = timesOf(tile, 'letter');
    return `${printPlay([tile])} ${tile.points}${times > 1 ? `×${times}` : ''}`;
  });
  const steps = [
    `${terms.join(' + ')} = ${letterSum}`,
    wordTimes > 1 && t('working.doubled', { total: letterSum * wordTimes }),
    bonus > 0 && t('working.bonus', { bonus, total }),
  ];
  return steps.filter(Boolean).join(', ');
}

/** **ZEBRA**, 16 points */
export function wordLine(locale: Locale, rack: Rack, played: JudgedWord | null, dispute?: DisputeStatus): string {
  const t = say.in(locale);
  if (!played) return t('no-word');
  const { tiles, valid } = played;
  const word = `**${shownWord(rack, played)}**`;
  const notes = [valid && tiles.length === RACK_SIZE && t('all-seven'), disputeNote(locale, dispute, valid)];
  const line = valid ? `${word}, ${points(locale, played.points)}` : t('not-valid', { word });
  return notes.some(Boolean) ? `${line} (${notes.filter(Boolean).join('; ')})` : line;
}

export function parLine(locale: Locale, par: number): string {
  return say('par', { points: par })(locale);
}

/** Par with its word and meaning, and then the best word of all. */
export function solutionLines(locale: Locale, { rack, parMeaning, best }: Solution): string | null {
  const { par, setKey } = rack;
  const said = lines(
    par && say('par-word', { par: parLine(locale, par.points), word: shownWord(rack, par) })(locale),
    par && meaningLine(locale, TILE_SETS[setKey], wordOf(par.tiles), parMeaning),
    best && say('best-word', { word: shownWord(rack, best), points: points(locale, best.points) })(locale),
  );
  return said || null;
}

/** The rack's squares, with a word on them or none. */
export function facesOn(locale: Locale, rack: Rack, word: RackWord | null, faded = false): PictureRow['faces'] {
  const premiums = rack.squares.map((square) => PREMIUMS[square]);
  return onSquares(locale, premiums, facesOf(locale, TILE_SETS[rack.setKey], word?.tiles ?? [], faded));
}

/** A row of a reveal's picture, but for its label. */
export function wordRow(locale: Locale, rack: Rack, word: JudgedWord | null): Omit<PlayerRow, 'label'> {
  return {
    faces: facesOn(locale, rack, word, !word?.valid),
    word: word ? shownWord(rack, word) : undefined,
    note: points(locale, earned(word)),
  };
}

/** None if the picture has that word already. */
export function parRows(locale: Locale, rack: Rack, shown: readonly (RackWord | null)[]): PlayerRow[] {
  const { par } = rack;
  if (!par || shown.some((word) => word && wordOf(word.tiles) === wordOf(par.tiles))) return [];
  return [{ ...wordRow(locale, rack, { ...par, valid: true }), label: () => say('par-label')(locale) }];
}
