// Bonuses stores nothing: the word, and what was picked last time, ride in the button's id.
import { z } from 'zod';
import { plainPlay, wordOf } from '../../../core/tiles/notation.ts';
import type { Score } from '../../../core/tiles/scoring.ts';
import { tilesIn } from '../../../core/tiles/spelling.ts';
import { TILE_SETS, type TileSet } from '../../../core/tiles/tile-sets.ts';
import type { FormChoices } from '../../../platform/discord/command.ts';
import { arg, control } from '../../../platform/discord/controls.ts';
import type { Button, Form, FormMenu } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { maskTiles } from '../../../platform/text/member-text.ts';
import { type Bonuses, bonusesOf, MULTIPLIERS, multiplierOf } from '../bonuses.ts';
import { say } from '../messages.ts';

const TILE_MENUS = ['double', 'triple', 'blanks'] as const;

/** `owner` is whose score it is. */
const SCORED_WORD = { tiles: arg.tiles, owner: arg.text, word: z.string().min(1) };
export const BONUSES = control('score:bonus', {
  ...SCORED_WORD,
  double: arg.text,
  triple: arg.text,
  blanks: arg.text,
  times: arg.whole,
  bingo: arg.whole,
});
export const BONUS_FORM = control('score:bonus-form', SCORED_WORD);

/** A bit for each tile, in base 36: an id has 100 characters, and 15 Catalan tiles can take 45. */
const packed = (indexes: readonly number[]): string =>
  indexes.reduce((bits, index) => bits | (1 << index), 0).toString(36);
const isIn = (bits: string, index: number): boolean => (Number.parseInt(bits, 36) & (1 << index)) !== 0;

export function bonusesButton(locale: Locale, set: TileSet, score: Score, owner: string): Button {
  const { double, triple, blanks, times, bingo } = bonusesOf(score);
  const picked = {
    double: packed(double),
    triple: packed(triple),
    blanks: packed(blanks),
    times,
    bingo: Number(bingo),
  };
  return {
    label: say('bonuses')(locale),
    id: BONUSES.id({ tiles: set.key, owner, word: wordOf(score.tiles), ...picked }),
  };
}

export function bonusesForm(last: NonNullable<ReturnType<typeof BONUSES.parse>>): Form {
  const set = TILE_SETS[last.tiles];
  const letters = maskTiles(set, plainPlay(tilesIn(set, last.word)));
  return (locale) => {
    const t = say.in(locale);
    const tileMenus = TILE_MENUS.map(
      (id): FormMenu => ({
        id,
        label: t(`bonuses.${id}`),
        multiple: true,
        options: letters.map(({ tile }, index) => ({
          // Only a letter that comes twice needs its position.
          label:
            letters.filter((other) => other.tile === tile).length > 1
              ? t('bonuses.letter', { tile, n: index + 1 })
              : tile,
          value: String(index + 1),
          default: isIn(last[id], index),
        })),
      }),
    );
    const options = MULTIPLIERS.map((times) => ({
      label: `×${times} ${t(`times.${times}`)}`,
      value: String(times),
      default: times === last.times,
    }));
    const bingo = { id: 'bingo', label: t('bonuses.bingo', { bonus: set.bonus }), ticked: last.bingo === 1 };
    return {
      id: BONUS_FORM.id(last),
      title: t('bonuses'),
      inputs: [...tileMenus, { id: 'times', label: t('bonuses.times'), options }, bingo],
    };
  };
}

export function bonusesIn({ picked, isTicked }: FormChoices): Bonuses {
  const indexes = (id: string): number[] => picked(id).map((position) => Number(position) - 1);
  return {
    double: indexes('double'),
    triple: indexes('triple'),
    blanks: indexes('blanks'),
    times: multiplierOf(picked('times')[0]) ?? 1,
    bingo: isTicked('bingo'),
  };
}
