// Whether duels are worth playing: seeded duels of three racks between model players and the computer.
import assert from 'node:assert/strict';
import type { Level } from '../src/core/engine/levels.ts';
import { seededRandom } from '../src/core/engine/seeded.ts';
import type { Lexicon } from '../src/core/graph/lexicon.ts';
import type { Random } from '../src/core/random.ts';
import { TILE_SETS } from '../src/core/tiles/tile-sets.ts';
import { computersWord } from '../src/features/racks/rules/computer.ts';
import { dealRack } from '../src/features/racks/rules/deal.ts';
import type { Rack } from '../src/features/racks/rules/rack.ts';
import { bestAmong, familiarWords } from '../src/features/racks/rules/words.ts';
import { builtInList } from '../src/words/built-in.ts';
import { builtInLexicon } from '../test/support/words.ts';
import { type Figure, median } from './figures.ts';

const DUELS = 20_000;
const DUELS_IN_OTHER_LANGUAGES = 2000;
const RACKS = 3;
const SLOW_MS = 5;

type Player = (lexicon: Lexicon, rack: Rack, random: Random) => number;

/** Someone who finds each everyday word of 2 to 7 tiles with these chances, and plays the best that they found. */
function person(chances: readonly number[]): Player {
  return (lexicon, rack, random) => {
    const found = familiarWords(lexicon, rack.tiles).filter(({ length }) => random(100) < (chances[length - 2] ?? 0));
    return bestAmong(lexicon, rack, found)?.points ?? 0;
  };
}

function computer(level: Level): Player {
  return (lexicon, rack, random) => computersWord(lexicon, rack, level, random)?.points ?? 0;
}

const casual = person([90, 70, 45, 22, 10, 5]);
const keen = person([100, 90, 75, 50, 30, 20]);

function timedDeal(lexicon: Lexicon, seed: number): { rack: Rack; ms: number } {
  const started = performance.now();
  const dealt = dealRack(lexicon, seededRandom(seed), 0);
  assert.ok(dealt.ok);
  return { rack: dealt.value, ms: performance.now() - started };
}

/** A deal that seems slow is timed twice more, since the machine may have been busy with something else. */
function deal(lexicon: Lexicon, duels: number): { duels: Rack[][]; times: number[] } {
  const [seeds, times] = [seededRandom(1), [] as number[]];
  function next(): Rack {
    const seed = seeds(2 ** 31);
    const { rack, ms } = timedDeal(lexicon, seed);
    times.push(ms < SLOW_MS ? ms : Math.min(ms, timedDeal(lexicon, seed).ms, timedDeal(lexicon, seed).ms));
    return rack;
  }
  return { duels: Array.from({ length: duels }, () => Array.from({ length: RACKS }, next)), times };
}

function totalsOf(lexicon: Lexicon, duels: readonly Rack[][], player: Player, seed: number): number[] {
  const random = seededRandom(seed);
  return duels.map((racks) => racks.reduce((total, rack) => total + player(lexicon, rack, random), 0));
}

/** The percentage of duels in which the first is ahead (1) or level (0). */
function shareOf(sign: 1 | 0, first: readonly number[], second: readonly number[]): number {
  return (100 * first.filter((total, duel) => Math.sign(total - (second[duel] ?? 0)) === sign).length) / first.length;
}

export async function* rackGame(): AsyncGenerator<Figure> {
  const english = builtInLexicon();
  yield { what: 'the first deal, which loads the everyday words', value: timedDeal(english, 0).ms, unit: 'ms' };
  const { duels, times } = deal(english, DUELS);
  const [casuals, rivals, keens, easy, medium] = [casual, casual, keen, computer('easy'), computer('medium')].map(
    (player, seat) => totalsOf(english, duels, player, seat + 2),
  ) as [number[], number[], number[], number[], number[]];
  yield { what: 'two casual players tie', value: shareOf(0, casuals, rivals), unit: '%', atMost: 10 };
  yield { what: 'a keen player beats a casual one', value: shareOf(1, keens, casuals), unit: '%', atLeast: 75 };
  yield { what: 'easy beats a casual player', value: shareOf(1, easy, casuals), unit: '%', atLeast: 18, atMost: 32 };
  yield { what: 'medium beats a keen player', value: shareOf(1, medium, keens), unit: '%', atLeast: 43, atMost: 57 };
  yield { what: 'the median par', value: median(duels.flat().map(({ par }) => par?.points ?? 0)), unit: 'points' };
  yield { what: 'the median deal', value: median(times), unit: 'ms' };
  yield { what: 'the slowest deal', value: times.reduce((a, b) => Math.max(a, b)), unit: 'ms', atMost: 20 };

  for (const set of Object.values(TILE_SETS).filter((set) => set.key !== 'en' && builtInList(set))) {
    const lexicon = builtInLexicon(set);
    const other = deal(lexicon, DUELS_IN_OTHER_LANGUAGES);
    const [first = [], second = []] = [2, 3].map((seed) => totalsOf(lexicon, other.duels, casual, seed));
    yield { what: `${set.key}: two casual players tie`, value: shareOf(0, first, second), unit: '%' };
    yield { what: `${set.key}: the slowest deal`, value: Math.max(...other.times), unit: 'ms', atMost: 20 };
  }
}
