import { wordOf } from '../core/tiles/notation.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { type LooseScore, OUTCOME_WORDS, type WordDuel } from '../core/word-duel.ts';
import { facesOf } from '../platform/picture/picture.ts';
import { tilesFooter } from './score.ts';
import { lines, listOf, MASK, maskSlurs, points, showCharacter, showWord } from './text.ts';
import { type Validity, validityLine } from './verdict.ts';
import { COLORS, type View } from './view.ts';

const IGNORED_SHOWN = 20;

/** The tiles as they may be shown. Run together with its neighbours, a slur would no longer match as a whole word. */
function shownTiles(set: TileSet, { text, tiles }: LooseScore): LooseScore['tiles'] {
  return maskSlurs(text, set) === text
    ? tiles
    : tiles.map((tile, index) => (index > 0 ? { ...tile, tile: MASK, blank: true } : tile));
}

function headline(set: TileSet, score: LooseScore): string {
  return `${showWord(set, wordOf(shownTiles(set, score)), 200) || 'No tiles'}: ${points(score.total)}`;
}

function ignoredLine({ ignored }: LooseScore): string | false {
  const characters = [...new Set(ignored.map(showCharacter))];
  const shown = characters.length > IGNORED_SHOWN ? [...characters.slice(0, IGNORED_SHOWN), 'more'] : characters;
  return shown.length > 0 && `Ignored, worth 0: ${listOf(shown)}`;
}

export function wordDuelView(set: TileSet, { scores, outcome }: WordDuel, validity: Validity): View {
  const fields = scores.map((score, side) => ({
    name: `${outcome === side ? '👑 ' : ''}Player ${side + 1}`,
    value: lines(
      `**${headline(set, score)}**`,
      ignoredLine(score),
      score.tiles.length > 0 && validityLine(validity, wordOf(score.tiles)),
    ),
  }));
  const rows = scores.map((score, side) => ({
    faces: facesOf(set, shownTiles(set, score)),
    label: `Player ${side + 1}`,
    note: points(score.total),
    winner: outcome === side,
  }));
  return {
    embed: { title: OUTCOME_WORDS[outcome], fields, color: COLORS.wood, footer: tilesFooter(set) },
    picture: {
      rows,
      alt: `${scores.map((score) => headline(set, score)).join(', against ')}. ${OUTCOME_WORDS[outcome]}`,
    },
  };
}
