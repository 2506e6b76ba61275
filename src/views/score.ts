import { wordOf } from '../core/tiles/notation.ts';
import type { Score } from '../core/tiles/scoring.ts';
import type { Start } from '../core/tiles/squares.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { facesOf, type Picture } from '../platform/picture/picture.ts';
import { boardWorking, letterSum, warningsFor } from './arithmetic.ts';
import { lines, points, showWord } from './text.ts';
import { type Validity, validityLine } from './verdict.ts';
import { COLORS, type View } from './view.ts';

/** A word of 99 ligatures has more letters than a title has room for. */
const LONGEST_TITLE_WORD = 200;

export function scoreTitle(set: TileSet, score: Score): string {
  return `${showWord(set, wordOf(score.tiles), LONGEST_TITLE_WORD)}: ${points(score.total)}`;
}

export function scorePicture(set: TileSet, score: Score): Picture {
  return { rows: [{ faces: facesOf(set, score.tiles) }], alt: `Tiles that spell ${scoreTitle(set, score)}` };
}

export function tilesFooter(set: TileSet): { text: string } {
  return { text: `${set.name} tiles` };
}

export function scoreView(set: TileSet, score: Score, start: Start | undefined, validity: Validity): View {
  const description = lines(
    start ? boardWorking(set, score, start) : letterSum(set, score),
    validityLine(validity, wordOf(score.tiles)),
    ...warningsFor(set, score),
  );
  return {
    embed: { title: scoreTitle(set, score), description, color: COLORS.wood, footer: tilesFooter(set) },
    picture: scorePicture(set, score),
  };
}
