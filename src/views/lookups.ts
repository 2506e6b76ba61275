// Replies to /judge, /define and /find.
import { packQuery } from '../core/find-query.ts';
import { extensionsOf, type Finds } from '../core/graph/find-words.ts';
import type { Query } from '../core/graph/graph-search.ts';
import { judge, judgePlay, type Lexicon } from '../core/graph/lexicon.ts';
import { tilesOf } from '../core/tiles/notation.ts';
import type { Score } from '../core/tiles/scoring.ts';
import { tilesIn } from '../core/tiles/spelling.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import type { Definition } from '../words/definitions.ts';
import { customId } from './custom-id.ts';
import { scorePicture, scoreTitle } from './score.ts';
import { count, escapeText, lines, maskSlurs, points, showText, showWord } from './text.ts';
import { colorOf, noListLine, sourcesLine, verdictLine } from './verdict.ts';
import { COLORS, notice, pageButtons, refusal, type View } from './view.ts';

export const MAX_JUDGED_WORDS = 8;
export const FINDS_A_PAGE = 20;

export const TOO_MANY_WORDS = refusal(
  'Too many words',
  `One play makes at most ${MAX_JUDGED_WORDS} words. Judge the rest in another command.`,
);

export function judgeView(lexicon: Lexicon, words: readonly string[], detail: boolean): View {
  const { set } = lexicon;
  const verdicts = words.map((word) => judge(lexicon, tilesIn(set, word)));
  const valid = judgePlay(verdicts);
  const shown = words.map((word) => `**${showWord(set, word)}**`);
  const description = detail
    ? lines(...verdicts.map((verdict, index) => `${shown[index]} ${verdictLine(set, verdict)}`))
    : lines(shown.join(', '), valid === undefined ? noListLine(set) : sourcesLine(lexicon));
  const title = valid === undefined ? 'I cannot tell' : valid ? '✅ ACCEPTABLE' : '❌ UNACCEPTABLE';
  return { embed: { title, description, color: colorOf(valid) } };
}

const PART_NAMES = { noun: 'noun', verb: 'verb', adj: 'adjective', adv: 'adverb' };

export function definitionLine(set: TileSet, { text, part, root }: Definition): string {
  const about = [part && PART_NAMES[part], root && `from ${root}`].filter(Boolean).join(', ');
  return `${about ? `*${about}:* ` : ''}${showText(text, set, 400)}`;
}

export function defineView(lexicon: Lexicon, score: Score, definitions: readonly Definition[]): View {
  const { set } = lexicon;
  const word = tilesOf(score.tiles);
  const verdict = judge(lexicon, word);
  const { front, back } = extensionsOf(lexicon, word);
  const description = lines(
    verdictLine(set, verdict),
    '',
    ...definitions.map((definition, index) => `${index + 1}. ${definitionLine(set, definition)}`),
    definitions.length === 0 && 'I have no definition to show.',
  );
  const fields = [
    { name: 'Extends at the front', value: front.join(' ') || 'none', inline: true },
    { name: 'Extends at the back', value: back.join(' ') || 'none', inline: true },
  ];
  const footer = definitions.some(({ source }) => source === 'wordnet')
    ? { text: 'Definitions from WordNet' }
    : undefined;
  return {
    embed: {
      title: scoreTitle(set, score),
      description,
      fields: lexicon.list ? fields : [],
      footer,
      color: colorOf(verdict.valid),
    },
    picture: scorePicture(set, score),
  };
}

export function findView(lexicon: Lexicon, query: Required<Query>, { best, total }: Finds, wantedPage: number): View {
  const { set } = lexicon;
  if (!lexicon.list && total === 0) return notice('I cannot tell', noListLine(set), COLORS.closed);
  const pattern = query.pattern.join('');
  const asked = `From ${query.rack.join(' ')}${pattern === '*' ? '' : `, matching ${escapeText(maskSlurs(pattern, set))}`}. ${sourcesLine(lexicon)}`;
  if (total === 0) return notice('No words', `${asked}\nTry more letters, or \`?\` for a blank.`, COLORS.closed);

  const pages = Math.ceil(total / FINDS_A_PAGE);
  const index = Math.min(wantedPage, pages - 1);
  const shown = best.slice(index * FINDS_A_PAGE, (index + 1) * FINDS_A_PAGE);
  return {
    embed: {
      title: `${count(total, 'word')}, best first`,
      description: lines(...shown.map((entry) => `**${entry.word}**: ${points(entry.points)}`), '', asked),
      footer: { text: `Page ${index + 1} of ${pages}` },
      color: COLORS.wood,
    },
    buttons: [
      pageButtons({ index, hasNext: index + 1 < pages }, (page) =>
        customId('find', 'page', page, set.key, packQuery(set, query)),
      ),
    ],
    private: true,
  };
}
