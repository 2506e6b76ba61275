import { MIN_PLAYERS } from '../board/events.ts';
import type { BoardPlay, Position } from '../board/position.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import type { Hand, Slots } from './hand.ts';
import { toTenths } from './leaves.ts';
import type { PlayList } from './play-list.ts';
import type { Worth } from './scorer.ts';

export type TurnChoice =
  { readonly play: BoardPlay } | { readonly exchange: readonly Tile[] } | { readonly pass: true };

export type Candidate = TurnChoice & {
  readonly score: number;
  /** The tiles kept, with blanks last. */
  readonly leave: readonly Tile[];
  /** The score and the worth of the leave, to a tenth of a point. */
  readonly equity: number;
};

export function rackOf({ racks }: Position): readonly Tile[] {
  return racks[0] ?? [];
}

/** While the bag has a tile every rack is full, however little of it the position gives. */
export function bagSize(set: TileSet, { grid, racks }: Position): number {
  const onBoard = grid.reduce((count, laid) => count + (laid ? 1 : 0), 0);
  return Math.max(0, set.total - onBoard - RACK_SIZE * Math.max(MIN_PLAYERS, racks.length));
}

export function playCandidate(set: TileSet, hand: Hand, worth: Worth, plays: PlayList, index: number): Candidate {
  const score = plays.score(index);
  const left = plays.left(index);
  const equity = toTenths(score + (worth[left] as number));
  return { play: plays.play(set, index), score, leave: hand.tilesIn(left), equity };
}

/** An exchange, or a pass if every tile is kept. */
export function keeping(hand: Hand, worth: Worth, kept: Slots): Candidate {
  const leave = hand.tilesIn(kept);
  const equity = toTenths(worth[kept] as number);
  if (kept === hand.all) return { pass: true, score: 0, leave, equity };
  return { exchange: hand.tilesIn(hand.all ^ kept), score: 0, leave, equity };
}
