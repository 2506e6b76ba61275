import { wordOf } from '../core/notation.ts';
import type { TileSet } from '../core/tile-sets.ts';
import { type LooseScore, OUTCOME_WORDS, type WordDuel } from '../core/word-duel.ts';
import { facesOf } from './picture/picture.ts';
import { tilesFooter } from './score.ts';
import { lines, listOf, points, showCharacter, showWord } from './text.ts';
import { type Validity, validityLine } from './verdict.ts';
import { COLORS, type View } from './view.ts';

const IGNORED_SHOWN = 20;

function headline(set: TileSet, score: LooseScore): string {
  return `${showWord(set, wordOf(score.tiles), 200) || 'No tiles'}: ${points(score.total)}`;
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
    faces: facesOf(set, score.tiles),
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
