import { type Random, takeAtRandom } from '../random.ts';
import { type Score, type ScoredTile, timesOf } from './scoring.ts';
import { BLANK, RACK_SIZE, type Tile, type TileSet } from './tile-sets.ts';

export interface BagCheck {
  /** The letters that the word has more of than the bag. */
  readonly shortages: readonly { readonly tile: Tile; readonly needed: number; readonly inBag: number }[];
  /** With the blanks that the play already has. */
  readonly blanksNeeded: number;
  /** The score with the surplus played as blanks; undefined if the bag has too few of those. */
  readonly realTotal: number | undefined;
}

/** Whether one bag can spell the play as it was scored. Returns nothing if it can. */
export function checkBag(set: TileSet, score: Score): BagCheck | undefined {
  const printed = score.tiles.filter((tile) => !tile.blank);
  const shortages: BagCheck['shortages'][number][] = [];
  const surplus: ScoredTile[] = [];
  for (const tile of new Set(printed.map((played) => played.tile))) {
    const copies = printed.filter((played) => played.tile === tile);
    const inBag = set.tiles.get(tile)?.count ?? 0;
    if (copies.length <= inBag) continue;
    shortages.push({ tile, needed: copies.length, inBag });
    // A player keeps the real tiles for the letter premiums.
    surplus.push(...copies.sort((a, b) => timesOf(b, 'letter') - timesOf(a, 'letter')).slice(inBag));
  }
  const blanksNeeded = score.tiles.length - printed.length + surplus.length;
  if (blanksNeeded > set.blanks) return { shortages, blanksNeeded, realTotal: undefined };
  if (shortages.length === 0) return undefined;
  const lost = surplus.reduce((sum, tile) => sum + tile.points * timesOf(tile, 'letter'), 0);
  return { shortages, blanksNeeded, realTotal: score.total - lost * score.wordTimes };
}

/** Seven tiles from a full bag, in alphabetical order with blanks last. */
export function drawRack(set: TileSet, random: Random): Tile[] {
  const bag = [...set.tiles].flatMap(([tile, { count }]) => Array<Tile>(count).fill(tile));
  bag.push(...Array<Tile>(set.blanks).fill(BLANK));
  const rack = takeAtRandom(bag, RACK_SIZE, random);
  return [...rack.filter((tile) => tile !== BLANK).sort(), ...rack.filter((tile) => tile === BLANK)];
}
