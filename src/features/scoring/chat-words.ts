import { plainPlay, wordOf } from '../../core/tiles/notation.ts';
import { type Score, scoreLetters } from '../../core/tiles/scoring.ts';
import { cleanText, parseWord, wordPattern } from '../../core/tiles/spelling.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';

export const MAX_CHAT_LENGTH = 4000;

const NOT_PROSE = new RegExp(
  [
    /```[\s\S]*?```|``[\s\S]+?``|`[^`]+`/, // code
    /\|\|[\s\S]+?\|\|/, // spoilers
    /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/u, // e-mail addresses
    /<(?:@[!&]?|#)\d+>|<\/[^<>:]+:\d+>|<id:\w+>|@everyone\b|@here\b/, // mentions
    /<a?:\w+:\d+>|<t:-?\d+(?::\w)?>/, // custom emoji, timestamps
    /\b[a-z]{2,12}:\/\/[^\s|>)]+(?:\)[\w/]\S*)?|\bwww\.\S+|\bdiscord\.gg\/\S+/, // links
    /ℹ/, // the one emoji that Unicode calls a letter
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'giu',
);

const CONTRACTION = /(?<![\p{L}\p{M}])[\p{L}\p{M}]+(?:['’ʼ](?:s|t|d|m|ll|re|ve))+(?![\p{L}\p{M}])/giu;

export interface ChatScores {
  /** Each word once, best first. */
  readonly scores: readonly Score[];
  /** Words with digits, or with letters that the set lacks. */
  readonly skipped: number;
}

export function scoreChat(set: TileSet, message: string): ChatScores {
  // SHE'LL is neither SHELL nor SHE and LL. L'EAU is two words.
  const prose = cleanText(message).replace(NOT_PROSE, ' ').replace(CONTRACTION, ' ').replaceAll('ʼ', ' ');
  const scores = new Map<string, Score>();
  let skipped = 0;
  for (const text of new Set(prose.match(wordPattern(set)))) {
    const word = parseWord(set, text);
    if (!word.ok) {
      skipped++;
      continue;
    }
    const play = plainPlay(word.value);
    scores.set(wordOf(play), scoreLetters(set, play));
  }
  return { scores: [...scores.values()].sort((a, b) => b.total - a.total), skipped };
}
