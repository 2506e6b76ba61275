// What the tiles kept after a move are worth, in points, beside a fresh draw.
import { BLANK, RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { Hand } from './hand.ts';
import type { Worth } from './scorer.ts';

/** A leave is worth the sum of its terms. One that is missing counts as 0. */
export interface Leaves {
  /** For the first copy of a tile, the second, and so on. The last value holds for further copies. */
  readonly tiles: Readonly<Record<Tile, readonly number[]>>;
  /** By the number of vowels, then of consonants. A blank is neither. */
  readonly balance: readonly (readonly number[])[];
  /** For two different tiles, however many copies there are of each. A row follows `facesOf`, up to its own tile. */
  readonly pairs: Readonly<Record<Tile, readonly number[]>>;
}

export function toTenths(points: number): number {
  return Math.round(points * 10) / 10 || 0;
}

export function facesOf(set: TileSet): Tile[] {
  return [...set.alphabet, BLANK];
}

export function isVowel(set: TileSet, tile: Tile): boolean {
  if (tile === 'Y') return ['pl', 'sv', 'no'].includes(set.key);
  return /^[AEIOUÆØАЕИОУЫЭЮЯ]/.test(tile.normalize('NFD')) && tile !== 'Й';
}

/** `Leaves` by letter. */
interface Tables {
  readonly copies: readonly (readonly number[])[];
  readonly pairs: readonly (readonly number[])[];
  readonly balance: readonly number[];
  /** How far each letter moves the place in `balance`. */
  readonly steps: readonly number[];
}

const tablesByLeaves = new WeakMap<Leaves, Tables>();
const SIDE = RACK_SIZE + 1;

function tablesOf(set: TileSet, leaves: Leaves): Tables {
  const known = tablesByLeaves.get(leaves);
  if (known) return known;
  const faces = facesOf(set);
  const row = (length: number, value: (index: number) => number | undefined): number[] =>
    Array.from({ length }, (_, index) => value(index) ?? 0);
  const tables = {
    copies: faces.map((tile) => row(RACK_SIZE, (copy) => leaves.tiles[tile]?.[copy] ?? leaves.tiles[tile]?.at(-1))),
    pairs: faces.map((tile) => row(faces.length, (other) => leaves.pairs[tile]?.[other])),
    balance: row(SIDE * SIDE, (place) => leaves.balance[Math.floor(place / SIDE)]?.[place % SIDE]),
    steps: faces.map((tile) => (tile === BLANK ? 0 : isVowel(set, tile) ? SIDE : 1)),
  };
  tablesByLeaves.set(leaves, tables);
  return tables;
}

export function worthOf(set: TileSet, leaves: Leaves, { letters, all }: Hand): Worth {
  const { copies, pairs, balance, steps } = tablesOf(set, leaves);
  const worth = [balance[0] as number];
  const places = [0];
  // Each leave is a smaller one and its last tile.
  for (let kept = 1; kept <= all; kept++) {
    const last = 31 - Math.clz32(kept);
    const others = kept ^ (1 << last);
    const letter = letters[last] as number;
    const withLetter = pairs[letter] as number[];
    let copy = 0;
    let paired = 0;
    for (let rest = others, previous = -1; rest; rest &= rest - 1) {
      const other = letters[31 - Math.clz32(rest & -rest)] as number;
      if (other === letter) copy++;
      else if (other !== previous) paired += withLetter[other] as number;
      previous = other;
    }
    const before = places[others] as number;
    const place = before + (steps[letter] as number);
    const gain = (copies[letter]?.[copy] as number) + (copy === 0 ? paired : 0);
    places.push(place);
    worth.push((worth[others] as number) + gain + (balance[place] as number) - (balance[before] as number));
  }
  return worth;
}

export function leaveValue(set: TileSet, leaves: Leaves, leave: readonly Tile[]): number {
  return toTenths(worthOf(set, leaves, new Hand(set, leave)).at(-1) as number);
}

/** A rule of thumb: a common tile is easy to use, a repeat is not, and about two tiles in five should be vowels. */
export function deriveLeaves(set: TileSet): Leaves {
  const tiles: Record<Tile, number[]> = { [BLANK]: [set.bonus / 2, set.bonus / 3].map(toTenths) };
  for (const [tile, { count }] of set.tiles) {
    const first = Math.log((25 * count) / set.total) * 1.5;
    tiles[tile] = [first, first - 4, first - 7].map(toTenths);
  }
  const counts = Array.from({ length: SIDE }, (_, count) => count);
  const balance = counts.map((vowels) =>
    counts.map((consonants) => toTenths(-2 * (0.6 * vowels - 0.4 * consonants) ** 2)),
  );
  return { tiles, balance, pairs: {} };
}
