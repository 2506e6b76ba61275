// Pictures of tiles in rows.
import type { PlayedTile } from '../../core/tiles/notation.ts';
import type { ScoredTile } from '../../core/tiles/scoring.ts';
import { premiumName } from '../../core/tiles/squares.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import type { Picture } from '../discord/view.ts';
import type { Locale } from '../text/locales.ts';
import { fit, MASK, maskTiles } from '../text/member-text.ts';
import { say } from '../text/messages/index.ts';
import { drawRows, type PictureRow } from './draw.ts';
import type { Face } from './draw-tile.ts';

export type { PictureRow };

const LONGEST_ALT = 1024;

export function pictureOf(rows: readonly PictureRow[], alt: string): Picture {
  return { alt: fit(alt, LONGEST_ALT), draw: () => drawRows(rows) };
}

export function premiumLabels(locale: Locale): Record<ReturnType<typeof premiumName>, string> {
  const t = say.in(locale);
  return {
    doubleLetter: t('square.doubleLetter'),
    tripleLetter: t('square.tripleLetter'),
    doubleWord: t('square.doubleWord'),
    tripleWord: t('square.tripleWord'),
  };
}

export function facesOf(
  locale: Locale,
  set: TileSet,
  play: readonly (PlayedTile & Partial<ScoredTile>)[],
  faded = false,
): Face[] {
  return maskTiles(set, play).map(({ tile, blank, onBoard, premium }) => ({
    letter: tile,
    ...(tile !== MASK && { points: blank ? undefined : pointsOf(set, tile), blank }),
    faded: onBoard || faded,
    premium: premium && { ...premium, label: premiumLabels(locale)[premiumName(premium)] },
  }));
}

export function rackFaces(set: TileSet, rack: readonly Tile[]): Face[] {
  return rack.map((tile) => (tile === BLANK ? { letter: '' } : { letter: tile, points: pointsOf(set, tile) }));
}
