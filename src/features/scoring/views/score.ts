import { judge } from '../../../core/graph/lexicon.ts';
import { tilesOf, wordOf } from '../../../core/tiles/notation.ts';
import type { Score } from '../../../core/tiles/scoring.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { facesOf, pictureOf } from '../../../pictures/picture.ts';
import { COLORS, type Picture, refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { isSlur, showWord } from '../../../platform/text/member-text.ts';
import { lines, points, setName, tilesFooter } from '../../../platform/text/phrases.ts';
import { noListLine, sourcesLine, verdictLine } from '../../lexicon/index.ts';
import type { Judged, Scored, Validity } from '../actions.ts';
import { type ChatScores, MAX_CHAT_LENGTH } from '../chat-words.ts';
import { say } from '../messages/index.ts';
import { boardWorking, letterSum, warningsFor } from './arithmetic.ts';

/** A word of 99 ligatures has more letters than a title has room for. */
const LONGEST_TITLE_WORD = 200;
const CHAT_WORDS_SHOWN = 30;

export function scoreTitle(locale: Locale, set: TileSet, score: Score, total = score.total): string {
  return `${showWord(set, wordOf(score.tiles), LONGEST_TITLE_WORD)}: ${points(locale, total)}`;
}

export function scorePicture(locale: Locale, set: TileSet, score: Score, total = score.total): Picture {
  return pictureOf(
    [{ faces: facesOf(locale, set, score.tiles) }],
    say('alt', { title: scoreTitle(locale, set, score, total) })(locale),
  );
}

export function validityLine(locale: Locale, validity: Validity, score: Score): string {
  return typeof validity === 'string'
    ? say(`validity.${validity}`)(locale)
    : verdictLine(locale, validity, tilesOf(score.tiles));
}

function isInvalid(validity: Validity, score: Score): boolean {
  return typeof validity !== 'string' && judge(validity, tilesOf(score.tiles)).valid === false;
}

/** Game records write a blank as a small letter among capitals, which here is only a letter. */
function smallLetterIn(typed: string): string | undefined {
  const bare = typed.replace(/^\S*\d\S*\s|\[[^\]]*\]/g, '');
  const [small, capitals] = [bare.match(/\p{Ll}/gu) ?? [], bare.match(/\p{Lu}/gu) ?? []];
  return small.length <= 2 && capitals.length > Math.max(1, small.length) ? small[0]?.toUpperCase() : undefined;
}

export function scoreView({ set, score, start, whole, validity }: Scored & Judged, typed: string): View {
  const small = isSlur(set, wordOf(score.tiles)) ? undefined : smallLetterIn(typed);
  const badCrossWords = (whole?.words.slice(1) ?? []).filter((word) => isInvalid(validity, word.score));
  return (locale) => {
    const description = lines(
      start ? boardWorking(locale, set, score, start, whole) : letterSum(set, score),
      validityLine(locale, validity, score),
      ...badCrossWords.map(
        (word) => `**${showWord(set, wordOf(word.score.tiles))}** ${validityLine(locale, validity, word.score)}`,
      ),
      ...warningsFor(locale, set, score),
      small && say('small-letter', { letter: small })(locale),
    );
    return {
      embed: {
        title: scoreTitle(locale, set, score, whole?.total),
        description,
        color: COLORS.wood,
        footer: tilesFooter(locale, set),
      },
      picture: scorePicture(locale, set, score, whole?.total),
    };
  };
}

export const CHAT_TOO_LONG = refusal(say('chat-too-long', { most: MAX_CHAT_LENGTH }));

export function chatScoresView({ set, scores, skipped, validity }: ChatScores & Judged): View {
  const [best] = scores;
  if (!best) return refusal((locale) => say('chat-no-words', { set: setName(locale, set) })(locale));
  return (locale) => {
    const t = say.in(locale);
    const line = (score: Score): string =>
      `${showWord(set, wordOf(score.tiles), 80)}: ${points(locale, score.total)}${isInvalid(validity, score) ? ` ${t('not-valid')}` : ''}`;
    const source =
      typeof validity === 'string'
        ? t(`validity.${validity}`)
        : validity.list
          ? sourcesLine(locale, validity)
          : noListLine(locale, set);
    const more = scores.length - CHAT_WORDS_SHOWN;
    const description = lines(
      ...scores.slice(0, CHAT_WORDS_SHOWN).map(line),
      more > 0 && t('chat-more', { n: more }),
      '',
      skipped > 0 && t('chat-skipped', { n: skipped }),
      source,
    );
    return {
      embed: {
        title: t('chat-title', { n: scores.length }),
        description,
        color: COLORS.wood,
        footer: tilesFooter(locale, set),
      },
      picture: scorePicture(locale, set, best),
      file: more > 0 ? { name: 'scores.txt', data: Buffer.from(`${scores.map(line).join('\n')}\n`) } : undefined,
    };
  };
}
