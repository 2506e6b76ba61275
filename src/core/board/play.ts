// Whether a play may lie where it does, and what it scores. Word lists have no part in this.
import { fail, ok, type Result } from '../result.ts';
import { type PlayedTile, printPlay } from '../tiles/notation.ts';
import { type Score, scorePlay } from '../tiles/scoring.ts';
import { printStart } from '../tiles/square-notation.ts';
import { type Square, type Start, squareAfter, squaresLeft } from '../tiles/squares.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { type BoardPlay, type Grid, indexOf, laidAt } from './position.ts';
import { crossWordsOf, wholeWord } from './words.ts';

export { unseenTiles } from './racks.ts';

export const CENTRE: Square = { row: 7, column: 7 };

export interface ScoredWord {
  readonly start: Start;
  /** Without the bonus, which belongs to the play. */
  readonly score: Score;
}

export interface ScoredPlay {
  /** With the blanks that it runs through marked as the board has them. */
  readonly play: BoardPlay;
  /** The main word first. */
  readonly words: readonly ScoredWord[];
  readonly bonus: number;
  readonly total: number;
}

/** What is wrong with a word on any board. */
export type ShapeProblem =
  | { readonly code: 'off-board'; readonly start: Start; readonly length: number }
  | { readonly code: 'nothing-placed' }
  | { readonly code: 'too-many-placed'; readonly placed: number };

export type PlayProblem =
  | ShapeProblem
  | { readonly code: 'one-letter' }
  | { readonly code: 'square-taken'; readonly square: Square; readonly tile: Tile; readonly holds: Tile }
  | { readonly code: 'square-empty'; readonly square: Square; readonly tile: Tile }
  | { readonly code: 'runs-on'; readonly word: BoardPlay }
  | { readonly code: 'off-centre' | 'touches-nothing'; readonly start: Start };

export function shapeProblem({ start, tiles }: BoardPlay): ShapeProblem | undefined {
  const placed = tiles.filter(({ onBoard }) => !onBoard).length;
  if (tiles.length > squaresLeft(start)) return { code: 'off-board', start, length: tiles.length };
  if (placed === 0) return { code: 'nothing-placed' };
  return placed > RACK_SIZE ? { code: 'too-many-placed', placed } : undefined;
}

function scoreWord(set: TileSet, { start, tiles }: BoardPlay): Score {
  const score = scorePlay(set, tiles, start);
  if (!score.ok) throw new Error(`A word was scored before its shape was checked: ${score.problem.code}`);
  return score.value;
}

/** Adds up words that have no `shapeProblem`. */
export function scoreWords(set: TileSet, play: BoardPlay, crossWords: readonly BoardPlay[]): ScoredPlay {
  const main = scoreWord(set, play);
  const words = [
    { start: play.start, score: { ...main, bonus: 0, total: main.total - main.bonus } },
    ...crossWords.map((word) => ({ start: word.start, score: scoreWord(set, word) })),
  ];
  return { play, words, bonus: main.bonus, total: words.reduce((sum, { score }) => sum + score.total, main.bonus) };
}

function matchBoard(set: TileSet, grid: Grid, { start, tiles }: BoardPlay): Result<BoardPlay, PlayProblem> {
  const matched: PlayedTile[] = [];
  for (const [step, { tile, blank, onBoard }] of tiles.entries()) {
    const square = squareAfter(start, step);
    const laid = laidAt(grid, square);
    if (laid && (!onBoard || laid.tile !== tile)) return fail({ code: 'square-taken', square, tile, holds: laid.tile });
    if (!laid && onBoard) return fail({ code: 'square-empty', square, tile });
    matched.push({ tile, blank: laid ? laid.blank : blank || !set.tiles.has(tile), onBoard });
  }
  return ok({ start, tiles: matched });
}

/** The index of each square that a play puts a tile on. */
export function squaresPlaced({ start, tiles }: BoardPlay): Set<number> {
  return new Set(tiles.flatMap(({ onBoard }, step) => (onBoard ? [] : indexOf(squareAfter(start, step)))));
}

export function checkPlay(set: TileSet, grid: Grid, proposed: BoardPlay): Result<ScoredPlay, PlayProblem> {
  const misshapen = shapeProblem(proposed);
  if (misshapen) return fail(misshapen);
  const matched = matchBoard(set, grid, proposed);
  if (!matched.ok) return matched;
  const play = matched.value;
  const { start, tiles } = play;

  const word = wholeWord(grid, play);
  if (word.tiles.length > tiles.length) return fail({ code: 'runs-on', word });
  if (tiles.length === 1) return fail({ code: 'one-letter' });

  const crossWords = crossWordsOf(grid, play);
  if (crossWords.length === 0 && !tiles.some(({ onBoard }) => onBoard)) {
    if (grid.some(Boolean)) return fail({ code: 'touches-nothing', start });
    if (!squaresPlaced(play).has(indexOf(CENTRE))) return fail({ code: 'off-centre', start });
  }
  return ok(scoreWords(set, play, crossWords));
}

/** As `/score` reads it: 8H ZEBRA. */
export function printMove({ start, tiles }: BoardPlay): string {
  return `${printStart(start)} ${printPlay(tiles)}`;
}
