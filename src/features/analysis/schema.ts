import type { Grid } from '../../core/board/position.ts';
import type { Tile, TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';

/** A position as CGP or a game as GCG, kept for a week so that the buttons under its analysis work. */
export interface Study {
  id: string;
  userId: string;
  /** Set for a game played here, whose record names other members. */
  gameId: string | null;
  tiles: TileSetKey;
  text: string;
  at: number;
}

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

declare module '../../platform/db/schema.ts' {
  interface Declared {
    analysis: { studies: Study };
  }
}
