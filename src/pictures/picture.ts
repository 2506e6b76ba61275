// Pictures of tiles in rows.
import type { PlayedTile } from '../core/tiles/notation.ts';
import type { ScoredTile } from '../core/tiles/scoring.ts';
import { type Premium, premiumName } from '../core/tiles/squares.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../core/tiles/tile-sets.ts';
import type { Person } from '../platform/db/members.ts';
import type { Picture } from '../platform/discord/view.ts';
import type { Locale } from '../platform/text/locales.ts';
import { fit, MASK, maskTiles } from '../platform/text/member-text.ts';
import { say } from '../platform/text/messages.ts';
import { plainName } from '../platform/text/phrases.ts';
import { drawRows, type Face, type PictureRow } from './draw-rows.ts';
import type { LabelledPremium } from './draw-tile.ts';
import { pictureNames } from './names.ts';

export type { PictureRow };

const LONGEST_ALT = 1024;

export function pictureOf(rows: readonly PictureRow[], alt: string): Picture {
  return { alt: fit(alt, LONGEST_ALT), draw: () => drawRows(rows) };
}

export interface PlayerRow extends Omit<PictureRow, 'label'> {
  readonly by?: Person;
  /** Called with the name as it is drawn, and again with the whole name for the alt text. */
  label(name: string): string;
  /** What the faces spell, for the alt text. */
  readonly word?: string;
}

/** Rows with names above them. The players come first, in the order in which the reply's text has them. */
export function pictureOfPlayers(locale: Locale, rows: readonly PlayerRow[]): Picture {
  const names = pictureNames(
    locale,
    rows.map(({ by }) => by),
  );
  return pictureOf(
    rows.map((row, index) => ({ ...row, label: row.label(names[index] as string) })),
    rows
      .map(({ by, label, word, note }) => [label(plainName(locale, by)), word, note].filter(Boolean).join(' '))
      .join('. '),
  );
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

function labelled(locale: Locale, premium: Premium | null | undefined): LabelledPremium | undefined {
  return premium ? { ...premium, label: premiumLabels(locale)[premiumName(premium)] } : undefined;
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
    premium: labelled(locale, premium),
  }));
}

export function rackFaces(set: TileSet, rack: readonly Tile[]): Face[] {
  return rack.map((tile) => (tile === BLANK ? { letter: '' } : { letter: tile, points: pointsOf(set, tile) }));
}

/** A row of squares, with a word laid from the first of them if there is one. */
export function onSquares(
  locale: Locale,
  squares: readonly (Premium | null | undefined)[],
  word: readonly Face[] = [],
): Face[] {
  return squares.map((premium, index) => ({ ...word[index], premium: labelled(locale, premium) }));
}
