// What a picture shows, as plain data. `draw.ts` turns it into an image.

import { type PlayedTile, wordOf } from '../../core/tiles/notation.ts';
import type { ScoredTile } from '../../core/tiles/scoring.ts';
import type { Premium } from '../../core/tiles/squares.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import { isSlur, MASK } from '../../views/text.ts';

export interface Face {
  readonly letter: string;
  /** A blank has no value printed on it. */
  readonly points?: number;
  readonly blank?: boolean;
  /** Already on the board, or part of a word that did not count. */
  readonly faded?: boolean;
  readonly premium?: Premium;
}

export interface PictureRow {
  readonly faces: readonly Face[];
  /** Above the tiles, on the left and on the right. Never a member's text: the font has only the sets' letters. */
  readonly label?: string;
  readonly note?: string;
  readonly winner?: boolean;
}

export interface Picture {
  readonly rows: readonly PictureRow[];
  readonly alt: string;
}

export function facesOf(set: TileSet, play: readonly (PlayedTile & Partial<ScoredTile>)[]): Face[] {
  const masked = isSlur(set, wordOf(play));
  return play.map(({ tile, blank, onBoard, premium }, index) => {
    if (masked && index > 0) return { letter: MASK, faded: onBoard, premium };
    return { letter: tile, points: blank ? undefined : pointsOf(set, tile), blank, faded: onBoard, premium };
  });
}

export function rackFaces(set: TileSet, rack: readonly Tile[]): Face[] {
  return rack.map((tile) => (tile === BLANK ? { letter: '' } : { letter: tile, points: pointsOf(set, tile) }));
}
