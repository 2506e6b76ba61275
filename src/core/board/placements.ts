// Finds where a typed word can go, or the most helpful reason why it cannot.
import { fail, ok, type Result } from '../result.ts';
import { type PlayedTile, tilesOf, wordOf } from '../tiles/notation.ts';
import { type Square, type Start, squareAfter } from '../tiles/squares.ts';
import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { missingTiles, withCheapestBlanks } from './blanks.ts';
import { checkPlay, type PlayProblem, type ScoredPlay, squaresPlaced } from './play.ts';
import { type BoardPlay, type Grid, laidAt } from './position.ts';
import { type MissingTiles, takeTiles, tilesPlaced } from './racks.ts';
import { type InvalidWord, type IsValid, invalidWords } from './validity.ts';
import { DIRECTIONS, SQUARES, startAt } from './words.ts';

/** A place that keeps a blank is the better one unless it scores more than this much less. */
const BLANK_WORTH = 10;

export type PlacementRefusal =
  | PlayProblem
  | MissingTiles
  | InvalidWord
  /** The main word, when no square was given. */
  | { readonly code: 'not-valid'; readonly word: readonly Tile[]; readonly start?: undefined; readonly main: true }
  /** [Z] was typed where the board has a real Z. */
  | { readonly code: 'not-a-blank'; readonly square: Square; readonly tile: Tile }
  | { readonly code: 'no-place' };

function overBoard(grid: Grid, typed: readonly PlayedTile[], start: Start): BoardPlay {
  const isTaken = (step: number): boolean => laidAt(grid, squareAfter(start, step)) !== null;
  return {
    start,
    tiles: typed.map(({ tile, blank, onBoard }, step) => ({ tile, blank, onBoard: onBoard || isTaken(step) })),
  };
}

function fit(
  set: TileSet,
  grid: Grid,
  rack: readonly Tile[],
  typed: readonly PlayedTile[],
  start: Start,
): Result<ScoredPlay, PlacementRefusal> {
  const scored = checkPlay(set, grid, overBoard(grid, typed, start));
  if (!scored.ok) return scored;
  for (const [step, { tile, blank, onBoard }] of typed.entries())
    if (blank && !onBoard && !scored.value.play.tiles[step]?.blank)
      return fail({ code: 'not-a-blank', square: squareAfter(start, step), tile });
  if (takeTiles(rack, tilesPlaced(scored.value.play.tiles)).missing.length === 0) return scored;
  const play = withCheapestBlanks(rack, scored.value);
  return play.ok ? checkPlay(set, grid, play.value) : play;
}

function byMerit(a: ScoredPlay, b: ScoredPlay): number {
  const blanksIn = ({ play }: ScoredPlay): number => play.tiles.filter((tile) => tile.blank && !tile.onBoard).length;
  const extraBlanks = blanksIn(a) - blanksIn(b);
  return b.total - a.total + BLANK_WORTH * extraBlanks || extraBlanks;
}

/** One tile that makes the same word both ways is one play. */
function distinct(plays: readonly ScoredPlay[]): ScoredPlay[] {
  const keys = plays.map(({ play }) =>
    [...squaresPlaced(play), wordOf(play.tiles.filter(({ onBoard }) => !onBoard))].join(),
  );
  return plays.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** The place that was most likely meant spoils the fewest words, and then runs through the most tiles. */
function likeliestInvalidWord(fitting: readonly ScoredPlay[], isValid: IsValid): InvalidWord | undefined {
  return fitting
    .map((scored) => ({ invalid: invalidWords(scored, isValid), placed: squaresPlaced(scored.play).size }))
    .sort((a, b) => a.invalid.length - b.invalid.length || a.placed - b.placed)[0]?.invalid[0];
}

/** Why the rack cannot put the word on any square. */
function nearestMiss(
  rack: readonly Tile[],
  typed: readonly PlayedTile[],
  misses: readonly { play: BoardPlay; problem: PlacementRefusal }[],
): PlacementRefusal {
  const runsOn = misses.find(
    ({ play, problem }) => problem.code === 'runs-on' && missingTiles(rack, play.tiles).length === 0,
  );
  if (runsOn) return runsOn.problem;
  const [missing = missingTiles(rack, typed)] = misses
    .flatMap(({ problem }) => (problem.code === 'not-on-rack' ? [problem.missing] : []))
    .sort((a, b) => a.length - b.length);
  return missing.length > 0 ? { code: 'not-on-rack', missing } : { code: 'no-place' };
}

/**
 * The word is typed whole. A tile in round brackets must be on the board, and any other may be.
 * The best place comes first. Without `isValid`, every word counts as valid.
 */
export function placeWord(
  set: TileSet,
  grid: Grid,
  rack: readonly Tile[],
  typed: readonly PlayedTile[],
  at?: Start,
  isValid: IsValid = () => true,
): Result<ScoredPlay[], PlacementRefusal> {
  if (at) {
    const scored = fit(set, grid, rack, typed, at);
    if (!scored.ok) return scored;
    const [invalid] = invalidWords(scored.value, isValid);
    return invalid ? fail(invalid) : ok([scored.value]);
  }
  if (typed.length < 2) return fail({ code: 'one-letter' });
  if (!isValid(tilesOf(typed))) return fail({ code: 'not-valid', word: tilesOf(typed), main: true });

  const fitting: ScoredPlay[] = [];
  const misses: { play: BoardPlay; problem: PlacementRefusal }[] = [];
  for (const direction of grid.some(Boolean) ? DIRECTIONS : (['across'] as const))
    for (const square of SQUARES) {
      const start = startAt(square, direction);
      const scored = fit(set, grid, rack, typed, start);
      if (scored.ok) fitting.push(scored.value);
      else misses.push({ play: overBoard(grid, typed, start), problem: scored.problem });
    }
  fitting.sort(byMerit);
  const valid = fitting.filter((scored) => invalidWords(scored, isValid).length === 0);
  if (valid.length > 0) return ok(distinct(valid));
  return fail(likeliestInvalidWord(fitting, isValid) ?? nearestMiss(rack, typed, misses));
}
