// The working behind a score, step by step, so that two people who disagree can follow it.
import type { ScoredPlay } from '../../../core/board/play.ts';
import { checkBag } from '../../../core/tiles/bag.ts';
import { printPlay, wordOf } from '../../../core/tiles/notation.ts';
import { type Score, timesOf } from '../../../core/tiles/scoring.ts';
import { printStart } from '../../../core/tiles/square-notation.ts';
import { BOARD_SIZE, premiumName, type Start, squareAfter, squareName } from '../../../core/tiles/squares.ts';
import { RACK_SIZE, type TileSet } from '../../../core/tiles/tile-sets.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { isSlur, maskTiles, showWord } from '../../../platform/text/member-text.ts';
import { lines, listOf, points, setName } from '../../../platform/text/phrases.ts';
import { multiplierOf } from '../bonuses.ts';
import { say } from '../messages.ts';

/** Z 10 + E 1×2 + [B] 0 = 12 */
function letterSum(set: TileSet, score: Score): string {
  const terms = maskTiles(set, score.tiles).map((tile) => {
    const times = timesOf(tile, 'letter');
    return `${printPlay([tile])} ${tile.points}${times > 1 ? `×${times}` : ''}`;
  });
  return `${terms.join(' + ')} = **${score.letterSum}**`;
}

/** For a word with no square, whose premiums its player has given. */
export function plainWorking(locale: Locale, set: TileSet, score: Score): string {
  const t = say.in(locale);
  const times = multiplierOf(String(score.wordTimes));
  const beforeBonus = score.total - score.bonus;
  return lines(
    letterSum(set, score),
    times && `${score.letterSum} × ${times} = **${beforeBonus}** (${t(`times.${times}`)})`,
    score.bonus > 0 && `${beforeBonus} + ${score.bonus} = **${score.total}** (${t('bonus')})`,
  );
}

function wordWorking(locale: Locale, set: TileSet, score: Score, start: Start): string {
  const squares = (of: 'letter' | 'word'): string =>
    listOf(
      locale,
      score.tiles.flatMap(({ premium }, index) =>
        premium?.of === of
          ? [say(premiumName(premium), { square: squareName(squareAfter(start, index)) })(locale)]
          : [],
      ),
    );
  const [letterSquares, wordSquares] = [squares('letter'), squares('word')];
  return lines(
    letterSum(set, score) + (letterSquares && ` (${letterSquares})`),
    wordSquares !== '' &&
      `${score.letterSum} × ${score.wordTimes} = **${score.letterSum * score.wordTimes}** (${wordSquares})`,
  );
}

export function boardWorking(
  locale: Locale,
  set: TileSet,
  score: Score,
  start: Start,
  whole: ScoredPlay | undefined,
): string {
  const t = say.in(locale);
  const crossWords = whole?.words.slice(1) ?? [];
  const parts = [
    score.total - score.bonus,
    ...crossWords.map((word) => word.score.total),
    ...(score.bonus > 0 ? [score.bonus] : []),
  ];
  return lines(
    t('played-at', { start: printStart(start), direction: start.direction }),
    wordWorking(locale, set, score, start),
    ...crossWords.map(
      (word) =>
        `**${printStart(word.start)} ${showWord(set, wordOf(word.score.tiles))}**: ${wordWorking(locale, set, word.score, word.start)}`,
    ),
    parts.length > 1 &&
      `${parts.join(' + ')} = **${whole?.total ?? score.total}**${score.bonus > 0 ? ` (${t('bonus')})` : ''}`,
    !whole && t('no-cross-words'),
  );
}

function bagWarning(locale: Locale, set: TileSet, score: Score): string | undefined {
  const t = say.in(locale);
  const bag = checkBag(set, score);
  if (!bag) return undefined;
  // The letters of a masked word stay unsaid.
  const named = isSlur(set, wordOf(score.tiles))
    ? []
    : bag.shortages.slice(0, 5).map(({ tile, inBag }) => `${inBag} ${tile}`);
  const needs = t(named.length > 0 ? 'bag-short' : 'needs-blanks', {
    tiles: listOf(locale, named),
    n: bag.blanksNeeded,
  });
  return bag.realTotal === undefined
    ? t('unplayable', { needs, blanks: set.blanks })
    : t('real-total', { needs, points: points(locale, bag.realTotal) });
}

export function warningsFor(locale: Locale, set: TileSet, score: Score): (string | false | undefined)[] {
  const t = say.in(locale);
  const blankOnly = [...new Set(score.tiles.map(({ tile }) => tile).filter((tile) => !set.tiles.has(tile)))];
  return [
    blankOnly.length > 0 && t('blank-only', { set: setName(locale, set), tiles: listOf(locale, blankOnly) }),
    score.tiles.length > BOARD_SIZE && t('too-long-for-board', { n: score.tiles.length }),
    score.bonus > 0 && score.tiles.length < RACK_SIZE && t('too-short-for-bonus'),
    bagWarning(locale, set, score),
  ];
}
