// A board and its moves, in words and as a picture. Everything that shows a board goes through here.
import { boardAsText, squaresOfWords, TEXT_MARKS } from '../../../core/board/board-text.ts';
import { type PlayProblem, printMove, squaresPlaced } from '../../../core/board/play.ts';
import { type BoardPlay, type Grid, withPlay } from '../../../core/board/position.ts';
import { printStart } from '../../../core/tiles/square-notation.ts';
import { squareName } from '../../../core/tiles/squares.ts';
import type { Tile, TileSet } from '../../../core/tiles/tile-sets.ts';
import { drawBoard } from '../../../pictures/draw-board.ts';
import { premiumLabels } from '../../../pictures/picture.ts';
import type { Picture } from '../../../platform/discord/view.ts';
import type { Text } from '../../../platform/text/catalogue.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { isSlur, maskTiles } from '../../../platform/text/member-text.ts';
import { explain } from '../../lexicon/index.ts';
import { say } from '../messages.ts';

function slursOn(set: TileSet, grid: Grid): Set<number> {
  return squaresOfWords(grid, (word) => isSlur(set, word.join('')));
}

/** 8H ZEBRA */
export function showMove(set: TileSet, play: BoardPlay): string {
  return printMove({ ...play, tiles: maskTiles(set, play.tiles) });
}

/** The play is marked, and laid on the board if it is not there yet. */
export function boardPicture(
  locale: Locale,
  set: TileSet,
  before: Grid,
  play?: BoardPlay,
  rack?: readonly Tile[],
): Picture {
  const grid = play ? withPlay(before, play) : before;
  const board = {
    set,
    grid,
    rack,
    marked: play ? squaresPlaced(play) : new Set<number>(),
    masked: slursOn(set, grid),
    labels: premiumLabels(locale),
  };
  return {
    alt: (play ? say('alt.marked', { move: showMove(set, play) }) : say('alt.board'))(locale),
    draw: () => drawBoard(board),
  };
}

export function boardText(locale: Locale, set: TileSet, grid: Grid): string {
  const { letter, word } = TEXT_MARKS;
  const code = (mark: string): string => `\`${mark}\``;
  const marks = {
    doubleLetter: code(letter[2]),
    tripleLetter: code(letter[3]),
    doubleWord: code(word[2]),
    tripleWord: code(word[3]),
  };
  return `\`\`\`\n${boardAsText(set, grid, slursOn(set, grid))}\n\`\`\`\n${say('legend', marks)(locale)}`;
}

/** Why a play cannot lie where it does. `advice` is for a word that could not be read. */
export function explainPlay(locale: Locale, set: TileSet, problem: PlayProblem, advice: Text): string {
  const t = say.in(locale);
  switch (problem.code) {
    case 'one-letter':
      return t(problem.code);
    case 'square-taken':
    case 'square-empty':
      return t(problem.code, { holds: '', ...problem, square: squareName(problem.square) });
    case 'runs-on':
      return t(problem.code, { move: showMove(set, problem.word) });
    case 'off-centre':
    case 'touches-nothing':
      return t(problem.code, { start: printStart(problem.start) });
    default:
      return explain(locale, problem, advice);
  }
}
