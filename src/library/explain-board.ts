// Why a position or a game cannot be read.
import { MAX_EVENTS, MAX_PLAYERS } from '../core/board/events.ts';
import { printMove } from '../core/board/play.ts';
import type { GameProblem } from '../core/board/read-game.ts';
import { MAX_CGP_LENGTH, type PositionProblem } from '../core/board/read-position.ts';
import { printStart } from '../core/tiles/square-notation.ts';
import { BOARD_SIZE, squareName } from '../core/tiles/squares.ts';
import { RACK_SIZE } from '../core/tiles/tile-sets.ts';
import { explainWord, quoted } from './explain-word.ts';

export function explainPosition(problem: PositionProblem): string {
  switch (problem.code) {
    case 'not-a-tile':
      return `${quoted(problem.text)} is not a tile of the ${problem.set.name} set.`;
    case 'unknown-tiles':
      return `There is no tile set ${quoted(problem.name)} here.`;
    case 'unknown-board':
      return `There is no board ${quoted(problem.name)} here, only the one of ${BOARD_SIZE} by ${BOARD_SIZE}.`;
    case 'web-address':
      return 'That is a web address. Give a position in CGP, or review the game’s GCG file.';
    case 'impossible-rack':
      return `The rack has too many of ${problem.tile}: the whole bag has ${problem.most}.`;
    case 'too-long':
      return `A position has at most ${MAX_CGP_LENGTH} characters.`;
    case 'no-racks':
      return 'The racks are missing. Put them after the board and a space, as in AEINRS?/';
    case 'row-count':
      return `A board has ${BOARD_SIZE} rows with / between them, and this one has ${problem.rows}.`;
    case 'row-length':
      return `A row has ${BOARD_SIZE} squares, and row ${problem.row} has ${problem.squares}.`;
    case 'too-many-racks':
      return `There are ${problem.racks} racks, and a game has at most ${MAX_PLAYERS} players.`;
    case 'rack-too-long':
      return `The rack ${quoted(problem.text)} has more than ${RACK_SIZE} tiles.`;
    case 'bad-scores':
      return `${quoted(problem.text)} is not one score for each rack, as in 0/30.`;
    case 'bad-scoreless-turns':
      return `${quoted(problem.text)} is not a count of scoreless turns.`;
  }
}

function causeOf(problem: GameProblem): string {
  switch (problem.code) {
    case 'too-big':
      return 'The file is over 1 MB.';
    case 'too-many-events':
      return `The record has over ${MAX_EVENTS} events.`;
    case 'not-gcg':
      return 'This is not GCG, whose lines begin with # or >.';
    case 'bad-move':
      return 'This is not a move. A play reads >nick: RACK 8G WORD +26 126';
    case 'no-score':
      return 'The move must end in its points and the total, as in +26 126';
    case 'nothing-to-withdraw':
      return 'There is no play to withdraw.';
    case 'missing-player':
      return `There is no #player${problem.seat} line.`;
    case 'bad-player':
      return `#player${problem.seat} must be one of #player1 to #player${MAX_PLAYERS}, with a nickname.`;
    case 'unknown-player':
      return `No #player line has the nickname ${quoted(problem.nickname)}.`;
    case 'repeated-seat':
      return `There are two #player${problem.seat} lines.`;
    case 'not-a-tile':
    case 'unknown-tiles':
    case 'unknown-board':
      return explainPosition(problem);
    case 'square-taken':
      return `The play has ${problem.tile} on ${squareName(problem.square)}, which holds ${problem.holds}.`;
    case 'square-empty':
    case 'dot-on-empty-square':
      return `The play runs through a tile on ${squareName(problem.square)}, which is empty.`;
    case 'runs-on':
      return `The play runs into other tiles, to make ${printMove(problem.word)}.`;
    case 'off-centre':
      return 'The first play must cover H8.';
    case 'touches-nothing':
      return `The play at ${printStart(problem.start)} touches no tile.`;
    default:
      return explainWord(problem);
  }
}

export function explainGame(problem: GameProblem): string {
  const fits = problem.fits ? ` The record fits the ${problem.fits.name} set.` : '';
  return `${'line' in problem ? `Line ${problem.line}: ` : ''}${causeOf(problem)}${fits}`;
}
