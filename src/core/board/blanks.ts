// Which of a play's tiles are to be blanks.
import { fail, ok, type Result } from '../result.ts';
import { timesOf } from '../tiles/scoring.ts';
import { squareAfter } from '../tiles/squares.ts';
import { BLANK, type Tile } from '../tiles/tile-sets.ts';
import type { ScoredPlay } from './play.ts';
import { type BoardPlay, indexOf } from './position.ts';
import { type MissingTiles, takeTiles, tilesPlaced } from './racks.ts';

/** The letters that the rack lacks, if its blanks cannot make up for them all. */
export function missingTiles(rack: readonly Tile[], tiles: BoardPlay['tiles']): Tile[] {
  const { left, missing } = takeTiles(rack, tilesPlaced(tiles));
  return missing.length > left.filter((tile) => tile === BLANK).length ? missing : [];
}

/** The points that each square earns, in all of a play's words together. */
function earnings({ words }: ScoredPlay): Map<number, number> {
  const earned = new Map<number, number>();
  for (const { start, score } of words)
    for (const [step, tile] of score.tiles.entries()) {
      const index = indexOf(squareAfter(start, step));
      earned.set(index, (earned.get(index) ?? 0) + tile.points * timesOf(tile, 'letter') * score.wordTimes);
    }
  return earned;
}

/** Gives the rack's letters to the squares where they earn most, and blanks to the rest. */
export function withCheapestBlanks(rack: readonly Tile[], scored: ScoredPlay): Result<BoardPlay, MissingTiles> {
  const { start, tiles } = scored.play;
  const missing = missingTiles(rack, tiles);
  if (missing.length > 0) return fail({ code: 'not-on-rack', missing });

  const earned = earnings(scored);
  const earnedAt = (step: number): number => earned.get(indexOf(squareAfter(start, step))) ?? 0;
  const left = [...rack];
  const chosen = [...tiles];
  for (const [step, played] of [...tiles.entries()].sort(([a], [b]) => earnedAt(b) - earnedAt(a))) {
    if (played.onBoard || played.blank) continue;
    if (left.includes(played.tile)) left.splice(left.indexOf(played.tile), 1);
    else chosen[step] = { ...played, blank: true };
  }
  return ok({ start, tiles: chosen });
}
