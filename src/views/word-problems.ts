// Why a typed word, square or search was not understood.

import { MAX_FIND_BLANKS, type QueryProblem } from '../core/find-query.ts';
import { MAX_LISTED_TILES } from '../core/graph/word-graph.ts';
import type { RackProblem } from '../core/rack.ts';
import type { PlacementProblem } from '../core/tiles/scoring.ts';
import { INVALID_INPUT, MAX_WORD_LENGTH, setsWithLetter } from '../core/tiles/spelling.ts';
import { printStart, type SquareProblem } from '../core/tiles/square-notation.ts';
import { BOARD_SIZE, squaresLeft } from '../core/tiles/squares.ts';
import { RACK_SIZE, type TileSet } from '../core/tiles/tile-sets.ts';
import { count, listOf, showCharacter, showText } from './text.ts';
import { refusal, type View } from './view.ts';

export type WordProblem = RackProblem | PlacementProblem | SquareProblem | QueryProblem;

const BRACKET_HELP =
  'Square brackets mark a blank, as in `QUI[Z]`. Round ones mark letters on the board, as in `TE(A)RDOWN` at `D6`.';
const SQUARE_HELP = 'For example, `8H` runs across from row 8, column H, and `H8` runs down.';
const ON_BOARD_HELP =
  'Put only the letters that were on the board already in round brackets, as in `TE(A)RDOWN` at `D6`.';

function missingLetter(letter: string, set: TileSet): string {
  const others = setsWithLetter(letter).map(({ name, key }) => `${name} (\`${key}\`)`);
  const next =
    others.length > 0
      ? `It is in these sets, which the \`tiles\` option picks: ${listOf(others)}.`
      : 'No tile set has it. Try another word.';
  return `${set.name} tiles have no ${showCharacter(letter)}. ${next}`;
}

export function explain(problem: WordProblem): string {
  switch (problem.code) {
    case 'no-letters':
      return 'There is no letter in that. Type a word, such as `ZEBRA`.';
    case 'too-long':
      return `That is over ${MAX_WORD_LENGTH} characters. Type a shorter word.`;
    case 'not-a-letter':
      return `That has ${showCharacter(problem.character)}, which is not a letter. Type one word in letters alone, such as \`ZEBRA\`.`;
    case 'not-in-set':
      return missingLetter(problem.character, problem.set);
    case 'unclosed-bracket':
      return `The ${showCharacter(problem.bracket)} at character ${problem.position} is never closed. ${BRACKET_HELP}`;
    case 'stray-bracket':
      return `The ${showCharacter(problem.bracket)} at character ${problem.position} has no bracket to pair with. ${BRACKET_HELP}`;
    case 'empty-brackets':
      return `The brackets at character ${problem.position} are empty. ${BRACKET_HELP}`;
    case 'split-tile':
      return `${problem.tile} is one tile, so a bracket cannot cut it in two. Put all of it inside, as in \`[${problem.tile}]\`.`;
    case 'needs-square':
      return 'Round brackets mark letters on the board, so they need the `at` option, as in `/score word:TE(A)RDOWN at:D6`. For a blank, use square ones: `QUI[Z]`.';
    case 'nothing-placed':
      return `That play places no tile. ${ON_BOARD_HELP}`;
    case 'too-many-placed':
      return `That play places ${problem.placed} tiles, and a rack holds ${RACK_SIZE}. ${ON_BOARD_HELP}`;
    case 'off-board':
      return `That play runs off the board: it has ${count(problem.length, 'tile')}, and \`${printStart(problem.start)}\` leaves ${count(squaresLeft(problem.start), 'square')} ${problem.start.direction}. Give the square of its first letter. ${SQUARE_HELP}`;
    case 'not-a-square':
      return `“${showText(problem.text, undefined, 20)}” is not a square. A square is a row from 1 to ${BOARD_SIZE} and a column from A to O. ${SQUARE_HELP}`;
    case 'no-such-row':
      return `There is no row ${showText(problem.text, undefined, 20)}: rows go from 1 to ${BOARD_SIZE}. ${SQUARE_HELP}`;
    case 'no-such-column':
      return `There is no column ${problem.text}: columns go from A to O. ${SQUARE_HELP}`;
    case 'not-on-rack':
      return `The rack cannot make that word: it runs out at ${problem.tile}. Press **Play word** to try another from \`${problem.rack.join(' ')}\`.`;
    case 'too-many-tiles':
      return `Give at most ${MAX_LISTED_TILES} tiles, as in \`/find letters:retain?\`.`;
    case 'too-many-blanks':
      return `Give at most ${MAX_FIND_BLANKS} blanks, as in \`/find letters:retai??\`.`;
    case 'pattern-too-long':
      return `A pattern can match at most ${MAX_LISTED_TILES} tiles. Try a shorter one, such as \`?a*s\`.`;
  }
}

export function invalidInput(problem: WordProblem): View {
  return refusal(INVALID_INPUT, explain(problem));
}
