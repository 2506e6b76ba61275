// Scores a whole play from its words alone, with no board to look at.
import { fail, ok, type Result } from '../result.ts';
import type { PlayedTile } from '../tiles/notation.ts';
import { scorePlay } from '../tiles/scoring.ts';
import { type Square, type Start, squareAfter } from '../tiles/squares.ts';
import type { Tile, TileSet } from '../tiles/tile-sets.ts';
import { type CrossNotationProblem, parseCrossWords, type TypedCrossWord } from './cross-notation.ts';
import { type ScoredPlay, type ShapeProblem, scoreWords, shapeProblem } from './play.ts';
import type { BoardPlay } from './position.ts';
import { crosswise, startAt } from './words.ts';

type Word = readonly PlayedTile[];

export type CrossProblem =
  | ShapeProblem
  | CrossNotationProblem
  | { readonly code: 'one-letter' }
  /** The main word places no such tile, or fewer of them than there are cross-words through one. */
  | { readonly code: 'tile-not-placed' | 'tile-crossed-twice'; readonly word: Word; readonly tile: Tile }
  | { readonly code: 'cross-off-board'; readonly word: Word }
  /** `starts` are the squares on which the word could begin. */
  | { readonly code: 'wrong-square' | 'which-square'; readonly word: Word; readonly starts: readonly Start[] };

/** A cross-word through one tile of the main word. */
interface Crossing extends BoardPlay {
  readonly step: number;
  readonly points: number;
  /** False if it takes a blank from the main word that was not marked in the cross-word. */
  readonly asTyped: boolean;
}

function covers({ start, tiles }: BoardPlay, { row, column }: Square): boolean {
  return tiles.some((_, step) => squareAfter(start, step).row === row && squareAfter(start, step).column === column);
}

function crossingsFor(set: TileSet, main: BoardPlay, typed: TypedCrossWord): Result<Crossing[], CrossProblem> {
  const { word, placed, square } = typed;
  const direction = crosswise(main.start.direction);
  const matches = [...main.tiles.entries()].filter(
    ([, { tile, blank, onBoard }]) =>
      !onBoard && tile === placed.tile && (blank || !placed.blank || !set.tiles.has(tile)),
  );
  if (matches.length === 0) return fail({ code: 'tile-not-placed', word, tile: placed.tile });

  const offset = word.indexOf(placed);
  const crossings = matches.flatMap(([step, tile]): Crossing[] => {
    const start = startAt(squareAfter(startAt(squareAfter(main.start, step), direction), -offset), direction);
    const tiles = word.with(offset, tile);
    const score = start.row >= 0 && start.column >= 0 ? scorePlay(set, tiles, start) : undefined;
    return score?.ok ? [{ start, tiles, step, points: score.value.total, asTyped: tile.blank === placed.blank }] : [];
  });
  if (crossings.length === 0) return fail({ code: 'cross-off-board', word });
  const named = square ? crossings.filter((crossing) => covers(crossing, square)) : crossings;
  return named.length > 0
    ? ok(named)
    : fail({ code: 'wrong-square', word, starts: crossings.map(({ start }) => start) });
}

const sum = (layout: readonly Crossing[], of: (crossing: Crossing) => number): number =>
  layout.reduce((total, crossing) => total + of(crossing), 0);

/** Every way to give each cross-word a tile of its own, with blanks as close as possible to what was typed. */
function layoutsOf(
  set: TileSet,
  main: BoardPlay,
  typed: readonly TypedCrossWord[],
): Result<Crossing[][], CrossProblem> {
  let layouts: Crossing[][] = [[]];
  for (const crossWord of typed) {
    const crossings = crossingsFor(set, main, crossWord);
    if (!crossings.ok) return crossings;
    layouts = layouts.flatMap((layout) =>
      crossings.value
        .filter(({ step }) => layout.every((other) => other.step !== step))
        .map((next) => [...layout, next]),
    );
    if (layouts.length === 0)
      return fail({ code: 'tile-crossed-twice', word: crossWord.word, tile: crossWord.placed.tile });
  }
  const closeness = layouts.map((layout) => sum(layout, ({ asTyped }) => Number(asTyped)));
  const closest = Math.max(...closeness);
  return ok(layouts.filter((_, index) => closeness[index] === closest));
}

export function scoreWithCrossWords(
  set: TileSet,
  play: readonly PlayedTile[],
  start: Start,
  crossText: string,
): Result<ScoredPlay, CrossProblem> {
  const main = { start, tiles: play };
  const misshapen = shapeProblem(main);
  if (misshapen) return fail(misshapen);
  const typed = parseCrossWords(set, crossText);
  if (!typed.ok) return typed;
  // The tile would count twice.
  if (play.length === 1 && typed.value.length > 0) return fail({ code: 'one-letter' });
  const layouts = layoutsOf(set, main, typed.value);
  if (!layouts.ok) return layouts;

  if (new Set(layouts.value.map((layout) => sum(layout, ({ points }) => points))).size > 1)
    for (const [index, { word }] of typed.value.entries()) {
      const crossings = [...new Set(layouts.value.flatMap((layout) => layout[index] ?? []))];
      const starts = crossings.sort((a, b) => a.step - b.step).map((crossing) => crossing.start);
      if (new Set(crossings.map(({ points }) => points)).size > 1) return fail({ code: 'which-square', word, starts });
    }
  return ok(scoreWords(set, main, layouts.value[0] ?? []));
}
