// Premiums for people who score a real board, and do not know its coordinates.
import { fail, ok, type Result } from '../../core/result.ts';
import type { PlayedTile } from '../../core/tiles/notation.ts';
import { addUp, type Score, scoreLetters } from '../../core/tiles/scoring.ts';
import { cleanText } from '../../core/tiles/spelling.ts';
import type { Premium } from '../../core/tiles/squares.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';

/** What one or two word premiums come to. */
export const MULTIPLIERS = [2, 3, 4, 6, 9] as const;

export interface Bonuses {
  /** Tiles by their index, as are `triple` and `blanks`. */
  readonly double: readonly number[];
  readonly triple: readonly number[];
  readonly blanks: readonly number[];
  readonly times: number;
  readonly bingo: boolean;
}

export type MultiplierProblem = { readonly code: 'no-such-multiplier' | 'multiplier-with-square' };

/** A letter x needs a space before it, or "box2" would be BO doubled. The second x is the Russian keyboard's. */
const MULTIPLIER = /(?:\s[xхｘ]|[×*＊])\s*(\p{Nd}+)$/iu;

export function multiplierOf(text: string | undefined): (typeof MULTIPLIERS)[number] | undefined {
  return MULTIPLIERS.find((times) => String(times) === text);
}

/** "quartz x3" is QUARTZ, three times. */
export function splitMultiplier(typed: string): Result<{ word: string; times: number }, MultiplierProblem> {
  const text = cleanText(typed);
  const found = MULTIPLIER.exec(text);
  if (!found) return ok({ word: typed, times: 1 });
  const times = multiplierOf(found[1]?.normalize('NFKC'));
  return times ? ok({ word: text.slice(0, found.index), times }) : fail({ code: 'no-such-multiplier' });
}

export function bonusesOf({ tiles, wordTimes, bonus }: Score): Bonuses {
  const where = (test: (tile: Score['tiles'][number]) => boolean): number[] =>
    tiles.flatMap((tile, index) => (test(tile) ? [index] : []));
  return {
    double: where(({ premium }) => premium?.times === 2),
    triple: where(({ premium }) => premium?.times === 3),
    blanks: where(({ blank }) => blank),
    times: wordTimes,
    bingo: bonus > 0,
  };
}

export function multiplied(score: Score, times: number): Score {
  return { ...score, wordTimes: times, total: score.letterSum * times + score.bonus };
}

export function scoreWithBonuses(set: TileSet, play: readonly PlayedTile[], bonuses: Bonuses): Score {
  const premiumOn = (index: number): Premium | undefined => {
    if (bonuses.triple.includes(index)) return { of: 'letter', times: 3 };
    return bonuses.double.includes(index) ? { of: 'letter', times: 2 } : undefined;
  };
  const played = play.map((tile, index) => ({ ...tile, blank: bonuses.blanks.includes(index) }));
  const tiles = scoreLetters(set, played).tiles.map((tile, index) => ({ ...tile, premium: premiumOn(index) }));
  return multiplied(addUp(tiles, bonuses.bingo ? set.bonus : 0), bonuses.times);
}
