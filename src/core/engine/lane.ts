import { RACK_SIZE } from '../tiles/tile-sets.ts';
import { type Cells, DOWN, type Values } from './cells.ts';
import type { CrossChecks } from './cross-checks.ts';
import { letterAt } from './hand.ts';

const byTiles = (): Int32Array => new Int32Array(RACK_SIZE + 1);

/** The squares that plays from one starting cell would cover, and what they pay. */
export class Lane {
  start = 0;
  /** The fewest and the most tiles that a play here can place. */
  fewest = 0;
  most = 0;
  /** How many tiles are placed before the first that is on the board; more than `most` if none is in reach. */
  lead = 0;
  /** By the number of tiles placed: the points that are the same whichever they are, and the word premium. */
  readonly fixed = byTiles();
  readonly wordTimes = byTiles();
  /** By the number of tiles placed: the most that letter premiums and cross-words could add for them. */
  readonly mostExtra = byTiles();
  readonly #letterTimes = byTiles();
  readonly #crossTimes = byTiles();
  /** A bit for each tile placed that makes a cross-word. */
  #crossed = 0;
  readonly #values: Values;
  readonly #checks: CrossChecks;

  constructor(values: Values, checks: CrossChecks) {
    this.#values = values;
    this.#checks = checks;
  }

  /** How many times the points of the tile placed at `index` count. */
  weight(index: number, wordTimes: number): number {
    return (this.#letterTimes[index] as number) * wordTimes + (this.#crossTimes[index] as number);
  }

  /** Whether letters laid from the start, with no tile between them, make good cross-words. */
  accepts(low: number, high: number, length: number): boolean {
    for (let crossed = this.#crossed & ((1 << length) - 1); crossed; crossed &= crossed - 1) {
      const index = 31 - Math.clz32(crossed & -crossed);
      if (!this.#checks.allows(this.start + index, letterAt(low, high, index))) return false;
    }
    return true;
  }

  moveTo(cells: Cells, start: number, rackSize: number): void {
    const { points, letterTimes, wordTimes, bonus } = this.#values;
    const { crossPoints, dearest, reach } = this.#checks;
    let lead = RACK_SIZE + 1;
    let placed = 0;
    let crossed = 0;
    let through = 0;
    let times = 1;
    let crossSum = 0;
    let mainExtra = 0;
    let crossExtra = 0;
    for (let cell = start; ; cell++, placed++) {
      if (cells[cell] && placed < lead) lead = placed;
      while (cells[cell]) through += points[cells[cell++] as number] as number;
      this.fixed[placed] = through * times + crossSum + (placed === RACK_SIZE ? bonus : 0);
      this.wordTimes[placed] = times;
      this.mostExtra[placed] = mainExtra * times + crossExtra;
      const top = dearest[cell] as number;
      if (placed === rackSize || top < 0) break;

      const letter = letterTimes[cell] as number;
      const word = wordTimes[cell] as number;
      const cross = crossPoints[cell] as number;
      times *= word;
      mainExtra += (letter - 1) * top;
      this.#letterTimes[placed] = letter;
      this.#crossTimes[placed] = cross < 0 ? 0 : letter * word;
      if (cross < 0) continue;
      crossed |= 1 << placed;
      crossSum += cross * word;
      crossExtra += letter * word * top;
    }
    this.start = start;
    this.lead = lead;
    this.most = placed;
    // One tile that makes two words is listed across.
    this.fewest = start >= DOWN && crossed & 1 ? 2 : (reach[start] as number);
    this.#crossed = crossed;
  }
}
