import { type Grid, indexOf, type Position } from '../../core/board/position.ts';
import { sortTiles } from '../../core/board/racks.ts';
import { BOARD_SIZE } from '../../core/tiles/squares.ts';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import { membershipsOf } from './store.ts';

export interface BoardInPlay {
  readonly grid: Grid;
  readonly rack: readonly Tile[];
}

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The boards of a member's games in progress, which the computer must not help them with. */
    readonly boardsInPlay?: (services: Services, member: { id: string; guildId: string }) => Promise<BoardInPlay[]>;
  }
}

const MOSTLY = 0.8;

/** A board with a few tiles more or less, or turned over, is the same board. An empty one is known by its rack. */
function isSameBoard({ grid, rack }: BoardInPlay, asked: Position): boolean {
  const tiles = Math.max(grid.filter(Boolean).length, asked.grid.filter(Boolean).length);
  if (tiles === 0) return sortTiles(rack).join() === sortTiles(asked.racks[0] ?? []).join();
  const turned = (index: number): number =>
    indexOf({ row: index % BOARD_SIZE, column: Math.floor(index / BOARD_SIZE) });
  return [(index: number) => index, turned].some(
    (place) =>
      grid.filter((laid, index) => laid && laid.tile === asked.grid[place(index)]?.tile).length >= MOSTLY * tiles,
  );
}

/** In any server, so that a DM is no way round. */
export async function showsOwnGame(
  services: Services,
  userId: string,
  positions: readonly Position[],
): Promise<boolean> {
  for (const member of await membershipsOf(services, userId)) {
    for (const { boardsInPlay } of Object.values(services.features)) {
      const boards = (await boardsInPlay?.(services, member)) ?? [];
      if (boards.some((board) => positions.some((position) => isSameBoard(board, position)))) return true;
    }
  }
  return false;
}
