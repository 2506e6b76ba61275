import { duelWords, scoreLoosely } from '../core/tiles/loose-scoring.ts';
import { plainPlay } from '../core/tiles/notation.ts';
import { scoreLetters } from '../core/tiles/scoring.ts';
import { parseWord } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { OperatorError } from '../platform/ops/operator-error.ts';
import type { Ask } from './prompt.ts';

const INVALID_INPUT = 'Error! Invalid Input!';
const OUTCOME_WORDS = { 0: 'Player 1 wins!', 1: 'Player 2 wins!', tie: 'Tie!' };

export async function score(set: TileSet, word: string | undefined, ask: Ask): Promise<void> {
  console.log(`Scrabble value is : ${scoreLoosely(set, word ?? (await ask('Enter a word: '))).total}`);
}

export async function scoreStrictly(set: TileSet, word: string | undefined, ask: Ask): Promise<void> {
  for (;;) {
    const tiles = parseWord(set, word ?? (await ask('Enter a single word: ')));
    if (tiles.ok) return console.log(String(scoreLetters(set, plainPlay(tiles.value)).total));
    if (word !== undefined)
      throw new OperatorError(`${INVALID_INPUT} Give one word of up to 99 letters, in ${set.name} tiles.`);
    console.log(INVALID_INPUT);
  }
}

export async function duel(set: TileSet, [first, second]: readonly (string | undefined)[], ask: Ask): Promise<void> {
  const words = [first ?? (await ask('Player 1: ')), second ?? (await ask('Player 2: '))] as const;
  console.log(OUTCOME_WORDS[duelWords(set, words).outcome]);
}
