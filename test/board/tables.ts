// Boards, plays and whole games for the tests of the rules.
import { type Game, newGame } from '../../src/core/board/game.ts';
import { applyMove } from '../../src/core/board/game-moves.ts';
import { summarise } from '../../src/core/board/game-summary.ts';
import { checkPlay } from '../../src/core/board/play.ts';
import { EMPTY_GRID, laidAt, withPlay } from '../../src/core/board/position.ts';
import { readGame } from '../../src/core/board/read-game.ts';
import { DIRECTIONS, SQUARES, startAt, wholeWord } from '../../src/core/board/words.ts';
import { parsePlay } from '../../src/core/tiles/notation.ts';
import { parseStart } from '../../src/core/tiles/square-notation.ts';
import { squareAfter } from '../../src/core/tiles/squares.ts';
import { BLANK, TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { pick, seeded } from '../support/random.ts';

export const { en } = TILE_SETS;

export function must(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

export const read = (text, set = en) => readGame(text, { chosen: set, usual: set });

export const at = (square) => must(parseStart(square));

export function move(text, set = en) {
  const [square, word] = text.split(' ');
  return { start: at(square), tiles: must(parsePlay(set, word)) };
}

export function gridOf(moves, set = en) {
  return moves.reduce((grid, text) => withPlay(grid, must(checkPlay(set, grid, move(text, set))).play), EMPTY_GRID);
}

export const listOf = (words) => (tiles) => words.split(' ').includes(tiles.join(''));

/** Some of the rack, in any order, on the first squares tried where it may lie. */
function randomPlay(set, grid, rack, random) {
  for (let tries = 0; tries < 200; tries++) {
    const start = startAt(grid.some(Boolean) ? pick(random, SQUARES) : at('8H'), pick(random, DIRECTIONS));
    const left = [...rack];
    const tiles = [];
    for (const keep = random(rack.length); left.length > keep; ) {
      const laid = laidAt(grid, squareAfter(start, tiles.length));
      const [tile] = laid ? [laid.tile] : left.splice(random(left.length), 1);
      const blank = laid ? laid.blank : tile === BLANK;
      tiles.push({ tile: tile === BLANK ? pick(random, set.alphabet) : tile, blank, onBoard: laid !== null });
    }
    const play = wholeWord(grid, { start, tiles });
    if (checkPlay(set, grid, play).ok) return { kind: 'play', play };
  }
  return { kind: 'pass' };
}

/** Every state of a game of random moves. About one word in thirteen is not valid. */
export function randomGame(set, players, challenge, seed): Game[] {
  const random = seeded(seed);
  const isValid = (word) => word.reduce((sum, tile) => sum + tile.codePointAt(0), 0) % 13 !== 0;
  const states = [newGame(set, players, challenge, random)];
  for (;;) {
    const game = states.at(-1);
    const { over, toMove, grid, canChallenge, awaitsAnswer } = summarise(game);
    if (over) return states;
    const rack = game.racks[toMove];
    const roll = random(100);
    let [player, next] = [toMove, { kind: pick(random, ['pass', 'pass', 'pass', 'timeout', 'accept', 'challenge']) }];
    if (roll === 0) [player, next] = [random(players), { kind: 'resign' }];
    else if (roll < 8) next = { kind: 'exchange', tiles: rack.slice(random(rack.length)) };
    else if (canChallenge && roll < 30) next = { kind: 'challenge' };
    else if (!awaitsAnswer && roll > (seed % 5 === 0 ? 90 : 18)) next = randomPlay(set, grid, rack, random);
    const moved = applyMove(game, player, next, { isValid, random });
    if (moved.ok) states.push(moved.value);
  }
}

/** A text with a few characters dropped, added or copied from elsewhere in it. */
export function damaged(text, random) {
  let result = text;
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const [cut, from] = [random(result.length), random(result.length)];
    const added = pick(random, ['', pick(random, [...'[]().?/-+#>: \n09aZ\0\ud83dé']), result.slice(from, from + 9)]);
    result = result.slice(0, cut) + added + result.slice(cut + random(3));
  }
  return result;
}
