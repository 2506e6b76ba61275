// The players below `expert`: they know fewer words, and overlook the big plays.
import type { BoardPlay, Position } from '../board/position.ts';
import { crossWordsOf } from '../board/words.ts';
import { hasWord, type WordGraph } from '../graph/word-graph.ts';
import type { Random } from '../random.ts';
import { tilesOf } from '../tiles/notation.ts';
import { BOARD_SIZE } from '../tiles/squares.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type Candidate, keeping, playCandidate, rackOf } from './candidate.ts';
import { cellsOf } from './cells.ts';
import { Hand } from './hand.ts';
import type { Leaves } from './leaves.ts';
import type { Level } from './levels.ts';
import { PlayFinder } from './play-finder.ts';
import { bestExchange, canExchange, worthAt } from './solve.ts';

export interface TurnToPlay {
  readonly set: TileSet;
  /** The words that may be played. */
  readonly graph: WordGraph;
  /** The words that most speakers know, where the language has such a list. */
  readonly everyday: WordGraph | undefined;
  readonly leaves: Leaves;
  /** Only the first rack is read. */
  readonly position: Position;
  readonly random: Random;
}

interface Habits {
  /** Each turn it looks for a play of about so many points, drawn from this range. */
  readonly aim: readonly [least: number, most: number];
  /** Stands in for "everyday" where there is no list. */
  readonly longestWord: number;
  /** Short words include many rare ones that score well, so without a list it aims lower, by this share. */
  readonly aimWithoutList: number;
  /** How much it heeds the tiles that it keeps, from 0 to 1. */
  readonly foresight: number;
}

const HABITS: Readonly<Record<Exclude<Level, 'expert'>, Habits>> = {
  easy: { aim: [6, 20], longestWord: 5, aimWithoutList: 0.87, foresight: 0 },
  medium: { aim: [27, 80], longestWord: 7, aimWithoutList: 0.47, foresight: 0.3 },
};

/** The play that appeals most, of those that a casual player knows. `appeal` gets a play's score and its leave's worth. */
function favouritePlay(
  { set, graph, everyday, leaves, position }: Omit<TurnToPlay, 'random'>,
  longestWord: number,
  appeal: (score: number, worth: number) => number,
): Candidate {
  const hand = new Hand(set, rackOf(position));
  const worth = worthAt(set, leaves, position, hand);
  const plays = new PlayFinder(set, everyday ?? graph).all(cellsOf(set, position.grid), hand);
  // An everyday word may be missing from a server's list, or be ruled out.
  const knows = (play: BoardPlay): boolean =>
    everyday
      ? [play, ...crossWordsOf(position.grid, play)].every(({ tiles }) => hasWord(graph, set, tilesOf(tiles)))
      : play.tiles.length <= longestWord;

  const ranked = Array.from({ length: plays.length }, (_, index) => ({
    index,
    appeal: appeal(plays.score(index), worth[plays.left(index)] as number),
  })).sort((a, b) => b.appeal - a.appeal);
  const chosen = ranked.find(({ index }) => knows(plays.play(set, index)));
  if (chosen) return playCandidate(set, hand, worth, plays, chosen.index);
  return canExchange(set, position) ? bestExchange(hand, worth) : keeping(hand, worth, hand.all);
}

export function casualMove(level: keyof typeof HABITS, turn: TurnToPlay): Candidate {
  const { everyday, random } = turn;
  const { aim, longestWord, aimWithoutList, foresight } = HABITS[level];
  const wanted = (aim[0] + random(aim[1] - aim[0] + 1)) * (everyday ? 1 : aimWithoutList);
  return favouritePlay(
    turn,
    longestWord,
    (score, worth) => foresight * worth - Math.abs(score - wanted) + random(100) / 100,
  );
}

/** The best play of everyday words; failing that, of any words. */
export function hintMove(turn: Omit<TurnToPlay, 'random'>): Candidate {
  const equity = (score: number, worth: number): number => score + worth;
  const move = favouritePlay(turn, HABITS.medium.longestWord, equity);
  return 'play' in move ? move : favouritePlay({ ...turn, everyday: undefined }, BOARD_SIZE, equity);
}
