import { fail, ok, type Result } from '../result.ts';
import type { PlayedTile } from './notation.ts';
import { type Premium, premiumAt, type Start, squareAfter, squaresLeft } from './squares.ts';
import { pointsOf, RACK_SIZE, type TileSet } from './tile-sets.ts';

export interface ScoredTile extends PlayedTile {
  /** What is printed on the tile: 0 for a blank. */
  readonly points: number;
  /** The square's premium, if it counts in this play. */
  readonly premium?: Premium;
}

export interface Score {
  readonly tiles: readonly ScoredTile[];
  /** With letter premiums, before word premiums. */
  readonly letterSum: number;
  readonly wordTimes: number;
  readonly bonus: number;
  readonly total: number;
}

export type PlacementProblem =
  | { readonly code: 'needs-square' | 'nothing-placed' }
  | { readonly code: 'too-many-placed'; readonly placed: number }
  | { readonly code: 'off-board'; readonly start: Start; readonly length: number };

export function timesOf(tile: ScoredTile, of: Premium['of']): number {
  return tile.premium?.of === of ? tile.premium.times : 1;
}

function scoreTile(set: TileSet, played: PlayedTile): ScoredTile {
  const blank = played.blank || !set.tiles.has(played.tile);
  return { ...played, blank, points: blank ? 0 : pointsOf(set, played.tile) };
}

export function addUp(tiles: readonly ScoredTile[], bonus: number): Score {
  const letterSum = tiles.reduce((sum, tile) => sum + tile.points * timesOf(tile, 'letter'), 0);
  const wordTimes = tiles.reduce((product, tile) => product * timesOf(tile, 'word'), 1);
  return { tiles, letterSum, wordTimes, bonus, total: letterSum * wordTimes + bonus };
}

/** The letter values alone: no premium squares, no bonus. */
export function scoreLetters(set: TileSet, play: readonly PlayedTile[]): Score {
  return addUp(
    play.map((played) => scoreTile(set, played)),
    0,
  );
}

export function bonusFor(set: TileSet, tilesPlaced: number): number {
  return tilesPlaced === RACK_SIZE ? set.bonus : 0;
}

/** One word, on the board if a start is given. Cross-words are unknown, so they do not count. */
export function scorePlay(set: TileSet, play: readonly PlayedTile[], start?: Start): Result<Score, PlacementProblem> {
  const placed = play.filter((played) => !played.onBoard).length;
  if (!start) return placed < play.length ? fail({ code: 'needs-square' }) : ok(scoreLetters(set, play));
  if (play.length > squaresLeft(start)) return fail({ code: 'off-board', start, length: play.length });
  if (placed === 0) return fail({ code: 'nothing-placed' });
  if (placed > RACK_SIZE) return fail({ code: 'too-many-placed', placed });

  const tiles = play.map((played, index) => ({
    ...scoreTile(set, played),
    premium: played.onBoard ? undefined : premiumAt(set.board, squareAfter(start, index)),
  }));
  return ok(addUp(tiles, bonusFor(set, placed)));
}
