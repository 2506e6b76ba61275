import { scoreWithCrossWords } from '../core/board/cross-words.ts';
import { duelWords, scoreLoosely } from '../core/tiles/loose-scoring.ts';
import { parsePlay, printPlay } from '../core/tiles/notation.ts';
import { scorePlay, type Score as WordScore } from '../core/tiles/scoring.ts';
import { splitSquare } from '../core/tiles/square-notation.ts';
import { TripleWordError } from './error.ts';
import { explainWord } from './explain-word.ts';
import { orThrow, textOf, tileSetOf } from './input.ts';
import type { Duel, Score, ScoreOptions, TileOptions } from './types.ts';

function plain({ tiles, total, bonus }: WordScore): Score {
  return { word: printPlay(tiles), points: total, bonus, crossWords: [] };
}

/** Scores a word. `[Z]` is a blank, and `(A)` is on the board already. */
export function score(word: string, { tiles, at = '', cross = '', loose }: ScoreOptions = {}): Score {
  const set = tileSetOf(tiles);
  if (loose) return plain(scoreLoosely(set, textOf(word, 'word')));
  const { letters, start } = orThrow(splitSquare(textOf(word, 'word'), textOf(at, 'square')), explainWord);
  const play = orThrow(parsePlay(set, letters), explainWord);
  const main = plain(orThrow(scorePlay(set, play, start), explainWord));
  if (!textOf(cross, 'list of cross-words').trim()) return main;
  if (!start) throw new TripleWordError('needs-square', 'Cross-words need the square of the main word.');
  const { total, words } = orThrow(scoreWithCrossWords(set, play, start, cross), explainWord);
  const crossWords = words.slice(1).map(({ score }) => ({ word: printPlay(score.tiles), points: score.total }));
  return { ...main, points: total, crossWords };
}

/** Which of two words scores more. What is not a tile counts 0. */
export function duel(first: string, second: string, { tiles }: TileOptions = {}): Duel {
  const { scores, outcome } = duelWords(tileSetOf(tiles), [textOf(first, 'first word'), textOf(second, 'second word')]);
  return { winner: outcome === 'tie' ? null : ([1, 2] as const)[outcome], points: [scores[0].total, scores[1].total] };
}
