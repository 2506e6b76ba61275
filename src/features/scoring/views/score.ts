import { judge } from '../../../core/graph/lexicon.ts';
import { tilesOf, wordOf } from '../../../core/tiles/notation.ts';
import type { Score } from '../../../core/tiles/scoring.ts';
import { BOARD_SIZE } from '../../../core/tiles/squares.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { facesOf, type PictureRow, pictureOf } from '../../../pictures/picture.ts';
import { COLORS, type Picture, refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { isSlur, showWord } from '../../../platform/text/member-text.ts';
import { lines, points, setName, tilesFooter } from '../../../platform/text/phrases.ts';
import { noListLine, sourcesLine, verdictFooter, verdictLine } from '../../lexicon/index.ts';
import type { Judged, Scored, Validity } from '../actions.ts';
import { type ChatScores, MAX_CHAT_LENGTH } from '../chat-words.ts';
import { say } from '../messages.ts';
import { boardWorking, plainWorking, warningsFor } from './arithmetic.ts';
import { bonusesButton } from './bonuses.ts';

/** A word of 99 ligatures has more letters than a title has room for. */
const LONGEST_TITLE_WORD = 200;
const CHAT_WORDS_SHOWN = 30;

function scoreTitle(locale: Locale, set: TileSet, score: Score, total = score.total): string {
  return `${showWord(set, wordOf(score.tiles), LONGEST_TITLE_WORD)}: ${points(locale, total)}`;
}

function scorePicture(locale: Locale, faces: PictureRow['faces'], title: string): Picture {
  return pictureOf([{ faces }], say('alt', { title })(locale));
}

/** With no square, nobody knows which tile the word's premium is under. It is drawn after the word, as is the bonus. */
function wordBonusFaces({ wordTimes, bonus }: Score): PictureRow['faces'] {
  const premium = { of: 'word', times: wordTimes % 3 === 0 ? 3 : 2, label: `×${wordTimes}` } as const;
  return [...(wordTimes > 1 ? [{ premium }] : []), ...(bonus > 0 ? [{ letter: `+${bonus}`, marked: true }] : [])];
}

export function validityFooter(locale: Locale, set: TileSet, validity: Validity): { text: string } {
  return typeof validity === 'string' ? tilesFooter(locale, set) : verdictFooter(locale, validity);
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
  const bare = typed.replace(/^\S*\d\S*\s|\s\S\s*\d$|\[[^\]]*\]/g, '');
  const [small, capitals] = [bare.match(/\p{Ll}/gu) ?? [], bare.match(/\p{Lu}/gu) ?? []];
  return small.length <= 2 && capitals.length > Math.max(1, small.length) ? small[0]?.toUpperCase() : undefined;
}

/** One word that is not valid spoils the whole play, so then no word gets a tick. */
function verdictLines(locale: Locale, { set, score, whole, validity }: Scored & Judged): string[] {
  const bad = (whole?.words.map((word) => word.score) ?? []).filter((word) => isInvalid(validity, word));
  if (bad.length === 0) return [validityLine(locale, validity, score)];
  return bad.map((word) => `**${showWord(set, wordOf(word.tiles))}** ${validityLine(locale, validity, word)}`);
}

/** `owner` is the user whom Bonuses lets replace the reply. */
export function scoreView(scored: Scored & Judged, owner: string, typed = ''): View {
  const { set, score, start, whole } = scored;
  const isSpoilt = (whole?.words ?? [{ score }]).some((word) => isInvalid(scored.validity, word.score));
  const small = isSlur(set, wordOf(score.tiles)) ? undefined : smallLetterIn(typed);
  return (locale) => {
    const title = scoreTitle(locale, set, score, whole?.total);
    const working = start ? boardWorking(locale, set, score, start, whole) : plainWorking(locale, set, score);
    const verdicts = verdictLines(locale, scored);
    const description = lines(
      ...(isSpoilt ? [...verdicts, working] : [working, ...verdicts]),
      ...warningsFor(locale, set, score),
      small && say('small-letter', { letter: small })(locale),
    );
    const faces = [...facesOf(locale, set, score.tiles), ...(start ? [] : wordBonusFaces(score))];
    return {
      embed: {
        title,
        description,
        color: isSpoilt ? COLORS.bad : COLORS.wood,
        footer: validityFooter(locale, set, scored.validity),
      },
      picture: scorePicture(locale, faces, title),
      buttons: [[!start && score.tiles.length <= BOARD_SIZE && bonusesButton(locale, set, score, owner)]],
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
      picture: scorePicture(locale, facesOf(locale, set, best.tiles), scoreTitle(locale, set, best)),
      file: more > 0 ? { name: 'scores.txt', data: Buffer.from(`${scores.map(line).join('\n')}\n`) } : undefined,
    };
  };
}
