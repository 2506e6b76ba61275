// The working behind a score, step by step, so that two people who disagree can follow it.
import { checkBag } from '../core/tiles/bag.ts';
import { printPlay, wordOf } from '../core/tiles/notation.ts';
import { type Score, timesOf } from '../core/tiles/scoring.ts';
import { printStart } from '../core/tiles/square-notation.ts';
import { BOARD_SIZE, type Start, squareAfter, squareName } from '../core/tiles/squares.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { count, isSlur, lines, listOf, MASK, points } from './text.ts';

/** Z 10 + E 1×2 + [B] 0 = 12 */
export function letterSum(set: TileSet, score: Score): string {
  const masked = isSlur(set, wordOf(score.tiles));
  const terms = score.tiles.map((tile, index) => {
    const times = timesOf(tile, 'letter');
    const face = printPlay([masked && index > 0 ? { ...tile, tile: MASK } : tile]);
    return `${face} ${tile.points}${times > 1 ? `×${times}` : ''}`;
  });
  return `${terms.join(' + ')} = **${score.letterSum}**`;
}

export function boardWorking(set: TileSet, score: Score, start: Start): string {
  const squares = (of: 'letter' | 'word'): string[] =>
    score.tiles.flatMap(({ premium }, index) =>
      premium?.of === of
        ? [`${premium.times === 2 ? 'double' : 'triple'} ${of} at ${squareName(squareAfter(start, index))}`]
        : [],
    );
  const [letterSquares, wordSquares] = [squares('letter'), squares('word')];
  const multiplied = score.letterSum * score.wordTimes;
  return lines(
    `Played at ${printStart(start)}, running ${start.direction}.`,
    letterSum(set, score) + (letterSquares.length > 0 ? ` (${listOf(letterSquares)})` : ''),
    wordSquares.length > 0 && `${score.letterSum} × ${score.wordTimes} = **${multiplied}** (${listOf(wordSquares)})`,
    score.bonus > 0 && `${multiplied} + ${score.bonus} = **${score.total}** (bonus for all seven tiles)`,
    'Cross-words are not counted: score each one as a play of its own, and add them.',
  );
}

function bagWarning(set: TileSet, score: Score): string | undefined {
  const bag = checkBag(set, score);
  if (!bag) return undefined;
  // The letters of a masked word stay unsaid.
  const named = isSlur(set, wordOf(score.tiles)) ? [] : bag.shortages.slice(0, 5);
  const cause =
    named.length > 0
      ? `The bag holds only ${listOf(named.map(({ tile, inBag }) => `${inBag} ${tile}`))}, so this`
      : 'This';
  const blanks = bag.blanksNeeded === 1 ? 'a blank' : `${bag.blanksNeeded} blanks`;
  return bag.realTotal === undefined
    ? `⚠️ ${cause} needs ${blanks}. The bag has ${set.blanks}, so it cannot be played.`
    : `⚠️ ${cause} needs ${blanks}: ${points(bag.realTotal)} in a real game.`;
}

export function warningsFor(set: TileSet, score: Score): string[] {
  const blankOnly = [...new Set(score.tiles.map(({ tile }) => tile).filter((tile) => !set.tiles.has(tile)))];
  return [
    blankOnly.length > 0 &&
      `ℹ️ ${set.name} has no ${listOf(blankOnly)} tile, so a blank is played instead, for 0 points.`,
    score.tiles.length > BOARD_SIZE &&
      `⚠️ With ${count(score.tiles.length, 'tile')}, this is longer than the board’s ${BOARD_SIZE} squares.`,
    bagWarning(set, score),
  ].filter((warning) => typeof warning === 'string');
}
