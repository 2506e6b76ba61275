import { parseWord } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import * as library from '../index.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';
import type { Ask } from './prompt.ts';

const INVALID_INPUT = 'Error! Invalid Input!';

export async function score(set: TileSet, word: string | undefined, ask: Ask): Promise<void> {
  const { points } = library.score(word ?? (await ask('Enter a word: ')), { tiles: set.key, loose: true });
  console.log(`Scrabble value is : ${points}`);
}

export async function scoreStrictly(set: TileSet, word: string | undefined, ask: Ask): Promise<void> {
  for (;;) {
    const typed = word ?? (await ask('Enter a single word: '));
    if (parseWord(set, typed).ok) return console.log(String(library.score(typed, { tiles: set.key }).points));
    if (word !== undefined)
      throw new OperatorError(`${INVALID_INPUT} Give one word of up to 99 letters, in ${set.name} tiles.`);
    console.log(INVALID_INPUT);
  }
}

export async function duel(set: TileSet, [first, second]: readonly (string | undefined)[], ask: Ask): Promise<void> {
  const words = [first ?? (await ask('Player 1: ')), second ?? (await ask('Player 2: '))] as const;
  const { winner } = library.duel(...words, { tiles: set.key });
  console.log(winner ? `Player ${winner} wins!` : 'Tie!');
}
