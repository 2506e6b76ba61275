import { crossWordsOf } from '../board/words.ts';
import { patchGraph } from '../graph/patch-graph.ts';
import { tilesOf } from '../tiles/notation.ts';
import type { Candidate } from './candidate.ts';
import type { TurnToPlay } from './casual.ts';

/** Chooses again, without the words in question, for as long as a move would make a word that is to be avoided. */
export function avoidingWords<Seat extends Pick<TurnToPlay, 'set' | 'graph' | 'position'>>(
  isAvoided: (word: string) => boolean,
  seat: Seat,
  choose: (seat: Seat) => Candidate,
): Candidate {
  const move = choose(seat);
  const made = 'play' in move ? [move.play, ...crossWordsOf(seat.position.grid, move.play)] : [];
  const avoided = made.map(({ tiles }) => tilesOf(tiles)).filter((word) => isAvoided(word.join('')));
  if (avoided.length === 0) return move;
  const removals = avoided.map((word) => [word, false] as const);
  return avoidingWords(isAvoided, { ...seat, graph: patchGraph(seat.graph, seat.set, removals) }, choose);
}
