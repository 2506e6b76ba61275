import { type CgpProblem, MAX_CGP_LENGTH } from '../core/board/cgp.ts';
import { MAX_EVENTS, MAX_PLAYERS } from '../core/board/events.ts';
import { printMove } from '../core/board/play.ts';
import type { LineProblem, RecordProblem } from '../core/board/record.ts';
import { printStart } from '../core/tiles/square-notation.ts';
import { BOARD_SIZE, squareName } from '../core/tiles/squares.ts';
import { RACK_SIZE, type TileSet } from '../core/tiles/tile-sets.ts';

/** Quoted, so that nothing in a file can act on the terminal. */
const quoted = (text: string): string => JSON.stringify(text.slice(0, 40));

const notATile = (set: TileSet, text: string): string =>
  `${quoted(text)} is not a tile of the ${set.name} set. Choose another with --tiles.`;

export function positionProblem(set: TileSet, problem: CgpProblem): string {
  switch (problem.code) {
    case 'not-a-tile':
      return notATile(set, problem.text);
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

function causeOf(set: TileSet, problem: LineProblem): string {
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
    case 'repeated-player':
      return `Two players have the nickname ${quoted(problem.nickname)}.`;
    case 'not-a-tile':
      return notATile(set, problem.text);
    case 'not-a-square':
    case 'no-such-row':
    case 'no-such-column':
      return `${quoted(problem.text)} is not on the board, which runs from A1 to O15.`;
    case 'two-squares':
      return `${quoted(problem.text)} is two squares, and a play starts on one.`;
    case 'off-board':
      return `${problem.length} tiles from ${printStart(problem.start)} run off the board.`;
    case 'nothing-placed':
      return 'The play places no tile.';
    case 'too-many-placed':
      return `The play places ${problem.placed} tiles, and a rack has ${RACK_SIZE}.`;
    case 'one-letter':
      return 'A word has two tiles or more.';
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
  }
}

export function recordProblem(set: TileSet, problem: RecordProblem): string {
  return `Line ${problem.line}: ${causeOf(set, problem)}`;
}
