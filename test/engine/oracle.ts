// The slow, plain way to find plays: try every word on every square, and let the rules judge it.
import { checkPlay, printMove } from '../../src/core/board/play.ts';
import { type BoardPlay, laidAt, type Position } from '../../src/core/board/position.ts';
import { takeTiles, tilesPlaced } from '../../src/core/board/racks.ts';
import { DIRECTIONS, SQUARES } from '../../src/core/board/words.ts';
import { type Candidate, rackOf } from '../../src/core/engine/candidate.ts';
import { staticMove } from '../../src/core/engine/choose-move.ts';
import { PlayFinder } from '../../src/core/engine/play-finder.ts';
import { seededRandom } from '../../src/core/engine/seeded.ts';
import { playGame } from '../../src/core/engine/self-play.ts';
import type { WordGraph } from '../../src/core/graph/word-graph.ts';
import { type PlayedTile, tilesOf } from '../../src/core/tiles/notation.ts';
import { squareAfter, squaresLeft } from '../../src/core/tiles/squares.ts';
import { BLANK, type Tile, type TileSet } from '../../src/core/tiles/tile-sets.ts';
import { leavesOf } from '../../src/words/leaves/index.ts';

type Words = readonly (readonly Tile[])[];

/** Each way to supply a word's new tiles from a rack. */
function spellings(tiles: readonly PlayedTile[], rack: readonly Tile[]): PlayedTile[][] {
  const [first, ...rest] = tiles;
  if (!first) return [[]];
  if (first.onBoard) return spellings(rest, rack).map((tail) => [first, ...tail]);
  return [first.tile, BLANK]
    .filter((tile) => rack.includes(tile))
    .flatMap((tile) =>
      spellings(rest, rack.toSpliced(rack.indexOf(tile), 1)).map((tail) => [
        { ...first, blank: tile === BLANK },
        ...tail,
      ]),
    );
}

function legalPlays(
  set: TileSet,
  words: Words,
  position: Position,
): { play: BoardPlay; score: number; leave: Tile[] }[] {
  const { grid } = position;
  const rack = rackOf(position);
  const blanks = rack.filter((tile) => tile === BLANK).length;
  const valid = new Set(words.map(String));
  const lacking = words.map((word) => ({ word, missing: takeTiles(rack, word).missing }));
  const found: ReturnType<typeof legalPlays> = [];
  for (const direction of grid.some(Boolean) ? DIRECTIONS : (['across'] as const)) {
    for (const first of SQUARES.filter((square) => (direction === 'across' ? square.column : square.row) === 0)) {
      const starts = Array.from({ length: 15 }, (_, step) => ({
        ...squareAfter({ ...first, direction }, step),
        direction,
      }));
      const line = starts.map((square) => laidAt(grid, square)?.tile);
      const touches = starts.map(
        ({ row, column }) =>
          (row === 7 && column === 7) ||
          [-1, 1].some((by) => laidAt(grid, { row: row + by, column }) ?? laidAt(grid, { row, column: column + by })),
      );
      if (!touches.includes(true)) continue;
      const inLine = line.filter((tile) => tile !== undefined);
      const spellable = lacking.filter(
        ({ missing }) =>
          missing.length <= blanks + inLine.length && takeTiles(inLine, missing).missing.length <= blanks,
      );
      for (const { word } of spellable) {
        for (const [from, start] of starts.entries()) {
          if (word.length > squaresLeft(start) || word.some((tile, step) => (line[from + step] ?? tile) !== tile))
            continue;
          if (!word.some((_, step) => touches[from + step])) continue;
          const shape = word.map((tile, step) => ({ tile, blank: false, onBoard: line[from + step] !== undefined }));
          for (const tiles of spellings(shape, rack)) {
            const checked = checkPlay(set, grid, { start, tiles });
            if (!checked.ok) break;
            const { play, total, words: formed } = checked.value;
            if (!formed.every(({ score }) => valid.has(String(tilesOf(score.tiles))))) break;
            const placed = tilesPlaced(tiles);
            if (direction === 'down' && placed.length === 1 && formed.length === 2) break;
            found.push({ play, score: total, leave: takeTiles(rack, placed).left });
          }
        }
      }
    }
  }
  return found;
}

export function listed(moves: readonly Omit<Candidate, 'equity'>[]): string[] {
  return moves
    .map((move) => `${'play' in move && printMove(move.play as BoardPlay)} ${move.score} ${move.leave.toSorted()}`)
    .sort();
}

export function oraclePlays(set: TileSet, words: Words, position: Position): string[] {
  return listed(legalPlays(set, words, position));
}

/** Every position of some seeded games between experts. */
export function selfPlayed(set: TileSet, graph: WordGraph, games: number): Position[] {
  const finder = new PlayFinder(set, graph);
  const positions: Position[] = [];
  const player = (position: Position): Candidate => {
    positions.push(position);
    return staticMove(finder, leavesOf(set), position);
  };
  for (let game = 0; game < games; game++) playGame(set, [player, player], seededRandom(game));
  return positions;
}
