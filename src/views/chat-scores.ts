import { type ChatScores, MAX_CHAT_LENGTH } from '../core/chat-words.ts';
import { judge } from '../core/graph/lexicon.ts';
import { tilesOf, wordOf } from '../core/tiles/notation.ts';
import type { Score } from '../core/tiles/scoring.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { scorePicture, tilesFooter } from './score.ts';
import { count, lines, points, showWord } from './text.ts';
import { noListLine, sourcesLine, type Validity, withheldLine } from './verdict.ts';
import { COLORS, refusal, type View } from './view.ts';

const WORDS_SHOWN = 30;

export const CHAT_TOO_LONG = refusal(
  'That message is too long',
  `I score up to ${count(MAX_CHAT_LENGTH, 'character')}. Try a shorter one.`,
);

export function chatScoresView(set: TileSet, { scores, skipped }: ChatScores, validity: Validity): View {
  const [best] = scores;
  if (!best) {
    return refusal(
      'No words to score',
      `That message has no word in ${set.name} tiles. Mentions, links, emoji and code are skipped. Try another message, or \`/score\`.`,
    );
  }
  const line = (score: Score): string => {
    const word = wordOf(score.tiles);
    const invalid = typeof validity !== 'string' && judge(validity, tilesOf(score.tiles)).valid === false;
    return `${showWord(set, word, 80)}: ${points(score.total)}${invalid ? ' ❌ not valid' : ''}`;
  };
  const source =
    typeof validity === 'string' ? withheldLine(validity) : validity.list ? sourcesLine(validity) : noListLine(set);
  const more = scores.length - WORDS_SHOWN;
  const description = lines(
    ...scores.slice(0, WORDS_SHOWN).map(line),
    more > 0 && `…and ${more} more, in the file.`,
    '',
    skipped > 0 && `Skipped ${count(skipped, 'word')} that these tiles cannot spell.`,
    source,
  );
  return {
    embed: {
      title: `${count(scores.length, 'word')}, best first`,
      description,
      color: COLORS.wood,
      footer: tilesFooter(set),
    },
    picture: scorePicture(set, best),
    file: more > 0 ? { name: 'scores.txt', data: Buffer.from(`${scores.map(line).join('\n')}\n`) } : undefined,
  };
}
