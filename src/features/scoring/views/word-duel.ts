import type { Pair } from '../../../core/pairs.ts';
import type { LooseScore, WordDuel } from '../../../core/tiles/loose-scoring.ts';
import { wordOf } from '../../../core/tiles/notation.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { facesOf, pictureOf } from '../../../pictures/picture.ts';
import { COLORS, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { maskSlurs, maskTiles, showWord } from '../../../platform/text/member-text.ts';
import { headline, lines, listOf, playerNumber, points, showCharacter } from '../../../platform/text/phrases.ts';
import { type BadWord, badWordView } from '../../lexicon/index.ts';
import type { Judged } from '../actions.ts';
import { say } from '../messages.ts';
import { warningsFor } from './arithmetic.ts';
import { validityFooter, validityLine } from './score.ts';

const IGNORED_SHOWN = 12;

/** Run together with its neighbours, a slur would no longer match as a whole word. */
function hasSlur(set: TileSet, { text }: LooseScore): boolean {
  return maskSlurs(text, set) !== text;
}

function scoreLine(locale: Locale, set: TileSet, score: LooseScore): string {
  const word = showWord(set, wordOf(maskTiles(set, score.tiles, hasSlur(set, score))), 150);
  return `${word || say('no-tiles')(locale)}: ${points(locale, score.total)}`;
}

function ignoredLine(locale: Locale, { ignored }: LooseScore): string | false {
  const characters = [...new Set(ignored.map((character) => showCharacter(locale, character)))];
  const shown = characters.length > IGNORED_SHOWN ? [...characters.slice(0, IGNORED_SHOWN), '…'] : characters;
  return shown.length > 0 && say('ignored', { characters: listOf(locale, shown) })(locale);
}

export function wordDuelView({
  set,
  scores,
  outcome,
  validity,
  userIds,
}: WordDuel & Judged & { readonly userIds: Pair<string> | undefined }): View {
  return (locale) => {
    const title = headline(locale, outcome === 'tie' ? [] : [playerNumber(locale, outcome)]);
    const fields = scores.map((score, side) => ({
      name: `${outcome === side ? '👑 ' : ''}${playerNumber(locale, side)}`,
      value: lines(
        `**${scoreLine(locale, set, score)}**`,
        ignoredLine(locale, score),
        score.tiles.length > 0 && validityLine(locale, validity, score),
        ...(hasSlur(set, score) ? [] : warningsFor(locale, set, score)),
      ),
    }));
    const rows = scores.map((score, side) => ({
      faces: facesOf(locale, set, maskTiles(set, score.tiles, hasSlur(set, score))),
      label: playerNumber(locale, side),
      note: points(locale, score.total),
      winner: outcome === side,
    }));
    return {
      embed: {
        title,
        description: userIds && say('names-hint')(locale),
        fields,
        color: COLORS.wood,
        footer: validityFooter(locale, set, validity),
      },
      picture: pictureOf(rows, [...scores.map((score) => scoreLine(locale, set, score)), title].join('. ')),
    };
  };
}

export function wordDuelRefusal(problem: BadWord): View {
  return badWordView(problem, say('advice'));
}
