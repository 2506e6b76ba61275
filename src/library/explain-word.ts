// Why a word, its square or its cross-words cannot be scored.
import type { CrossProblem } from '../core/board/cross-words.ts';
import { type NotationProblem, printPlay } from '../core/tiles/notation.ts';
import type { PlacementProblem } from '../core/tiles/scoring.ts';
import { MAX_WORD_LENGTH } from '../core/tiles/spelling.ts';
import { printStart, type SquareProblem } from '../core/tiles/square-notation.ts';
import { RACK_SIZE } from '../core/tiles/tile-sets.ts';

/** Quoted, so that nothing in a file can act on a terminal. */
export const quoted = (text: string): string => JSON.stringify(text.slice(0, 40));

export function explainWord(problem: NotationProblem | SquareProblem | PlacementProblem | CrossProblem): string {
  switch (problem.code) {
    case 'no-letters':
      return 'There are no letters.';
    case 'too-long':
      return `A word has at most ${MAX_WORD_LENGTH} characters.`;
    case 'not-a-letter':
      return `${quoted(problem.character)} is not a letter.`;
    case 'not-in-set':
      return `${quoted(problem.character)} is not a tile of the ${problem.set.name} set.`;
    case 'unclosed-bracket':
    case 'stray-bracket':
      return `The ${problem.bracket} at character ${problem.position} has no partner.`;
    case 'empty-brackets':
      return `The brackets at character ${problem.position} are empty.`;
    case 'split-tile':
      return `A bracket cuts the tile ${problem.tile} in two.`;
    case 'not-a-square':
    case 'no-such-row':
    case 'no-such-column':
      return `${quoted(problem.text)} is not on the board, which runs from A1 to O15.`;
    case 'two-squares':
      return `${quoted(problem.text)} is two squares, and a play starts on one.`;
    case 'needs-square':
      return 'A word with tiles in round brackets needs its square.';
    case 'off-board':
      return `${problem.length} tiles from ${printStart(problem.start)} run off the board.`;
    case 'nothing-placed':
      return 'The play places no tile.';
    case 'too-many-placed':
      return `The play places ${problem.placed} tiles, and a rack has ${RACK_SIZE}.`;
    case 'one-letter':
      return 'A word has two tiles or more.';
    case 'bad-cross-word':
      return `In the cross-word ${quoted(problem.text)}: ${explainWord(problem.problem)}`;
    case 'bad-cross-square':
      return explainWord(problem.problem);
    case 'square-without-word':
      return `No cross-word follows the square ${quoted(problem.text)}.`;
    case 'too-many-cross-words':
      return `A play makes at most ${RACK_SIZE} cross-words.`;
    case 'needs-one-new-tile':
    case 'crosses-nothing':
      return `A cross-word is one new tile, with the rest in round brackets. ${printPlay(problem.word)} is not.`;
    case 'tile-not-placed':
    case 'tile-crossed-twice':
      return `The play has no ${problem.tile} left for the cross-word ${printPlay(problem.word)}.`;
    case 'cross-off-board':
      return `The cross-word ${printPlay(problem.word)} runs off the board.`;
    case 'wrong-square':
    case 'which-square':
      return `Put the square of ${printPlay(problem.word)} before it: ${problem.starts.map(printStart).join(' or ')}.`;
  }
}
