import { earnsBonus, extensionsOf } from '../../core/graph/find-words.ts';
import { judge, judgePlay, type Rulebook } from '../../core/graph/lexicon.ts';
import { MAX_FIND_BLANKS, type QueryProblem } from '../../core/graph/query.ts';
import { MAX_LISTED_TILES } from '../../core/graph/word-graph.ts';
import { plainPlay, printPlay } from '../../core/tiles/notation.ts';
import { scoreLetters } from '../../core/tiles/scoring.ts';
import { tilesIn } from '../../core/tiles/spelling.ts';
import type { Tile } from '../../core/tiles/tile-sets.ts';
import { facesOf, pictureOf } from '../../pictures/picture.ts';
import { arg, control } from '../../platform/discord/controls.ts';
import { COLORS, field, notice, pageButtons, refusal, type View } from '../../platform/discord/view.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { escapeText, isSlur, maskSlurs, showWord } from '../../platform/text/member-text.ts';
import { lines, listOf, points } from '../../platform/text/phrases.ts';
import { isEnglish } from '../../words/built-in.ts';
import { wiktionaryUrl } from '../../words/wiktionary.ts';
import { disputeWordsButton } from '../cases/index.ts';
import {
  aboutListLine,
  badWordView,
  colorOf,
  definitionLine,
  explain,
  invalidInput,
  noListLine,
  sourcesLine,
  spellingHint,
  verdictFooter,
  verdictLine,
} from '../lexicon/index.ts';
import { searchRefusal } from '../racks/index.ts';
import { type Defined, FINDS_A_PAGE, type Found, type LookupProblem } from './actions.ts';
import { packQuery } from './find-query.ts';
import { say } from './messages.ts';

export const FIND_PAGE = control('find:page', { page: arg.whole, tiles: arg.tiles, query: arg.text });

/** `inServer` says whether a word can be disputed where the reply appears. */
export function judgeView(
  { rulebook, words }: { rulebook: Rulebook; words: readonly Tile[][] },
  detail: boolean,
  inServer: boolean,
): View {
  const { set } = rulebook;
  const valid = judgePlay(words.map((word) => judge(rulebook, word)));
  const invalid = words.filter((word) => judge(rulebook, word).valid === false).map((word) => word.join(''));
  const show = (word: readonly Tile[]): string => `**${showWord(set, word.join(''))}**`;
  return (locale) => {
    const description = detail
      ? lines(
          ...words.map((word) => `${show(word)} ${verdictLine(locale, rulebook, word)}`),
          !rulebook.list?.uploadId && aboutListLine(locale, set),
        )
      : lines(
          words.map(show).join(', '),
          ...words.map((word) => spellingHint(locale, rulebook, word)),
          valid === undefined && noListLine(locale, set),
          rulebook.rulings.size > 0 && sourcesLine(locale, { ...rulebook, list: undefined }),
        );
    const title = say(valid === undefined ? 'cannot-tell' : valid ? 'acceptable' : 'unacceptable')(locale);
    return {
      embed: { title, description, color: colorOf(valid), footer: verdictFooter(locale, rulebook) },
      buttons: [[inServer && disputeWordsButton(locale, set, invalid)]],
    };
  };
}

export function defineView({ lexicon, word, definitions, near }: Defined, inServer: boolean): View {
  const { set } = lexicon;
  const score = scoreLetters(set, plainPlay(word));
  const { valid } = judge(lexicon, word);
  const { front, back } = extensionsOf(lexicon, word);
  return (locale) => {
    const t = say.in(locale);
    const title = `${showWord(set, word.join(''), 200)}: ${points(locale, score.total)}`;
    const description = lines(
      verdictLine(locale, lexicon, word),
      near.length > 0 && t('near', { words: listOf(locale, near, 'or') }),
      '',
      ...definitions.map((definition, index) => `${index + 1}. ${definitionLine(locale, set, definition)}`),
      definitions.length === 0 && t('no-definition'),
    );
    const fields = [
      ...field(t('front'), front.join(' ') || t('none'), true),
      ...field(t('back'), back.join(' ') || t('none'), true),
    ];
    const sources = [...new Set(definitions.map(({ source }) => t(`source.${source}`)))];
    const linksOut = (definitions.length === 0 || !isEnglish(set)) && !isSlur(set, word.join(''));
    return {
      embed: {
        title,
        description,
        fields: lexicon.list ? fields : [],
        footer: {
          text: lines(
            verdictFooter(locale, lexicon).text,
            sources[0] && t('sources', { sources: listOf(locale, sources) }),
          ),
        },
        color: colorOf(valid),
      },
      picture: pictureOf([{ faces: facesOf(locale, set, score.tiles) }], title),
      buttons: [
        [
          linksOut && { label: t('wiktionary'), url: wiktionaryUrl(set, word) },
          inServer && valid === false && disputeWordsButton(locale, set, [word.join('')]),
        ],
      ],
    };
  };
}

function foundLine(locale: Locale, { lexicon: { set }, query }: Found, found: Found['best'][number]): string {
  const { rack, pattern } = query;
  const free = pattern.filter((part) => set.positions.has(part));
  const left = [...rack, ...free];
  const play = tilesIn(set, found.word).map((tile) => ({
    tile,
    onBoard: false,
    blank: rack.length > 0 && !(left.includes(tile) && left.splice(left.indexOf(tile), 1)),
  }));
  return `**${printPlay(play)}**: ${points(locale, found.points)}${earnsBonus(set, query, found) ? ` ${say('bonus', set)(locale)}` : ''}`;
}

export function findView(found: Found): View {
  const { lexicon, query, best, total } = found;
  const { set } = lexicon;
  if (!lexicon.list && total === 0)
    return notice(
      (locale) =>
        lines(
          say('cannot-tell')(locale),
          query.rack.length > 0 ? noListLine(locale, set) : say('pattern-needs-list', {})(locale),
        ),
      COLORS.closed,
    );
  const pages = Math.ceil(total / FINDS_A_PAGE);
  const index = Math.min(found.page, pages - 1);
  return (locale) => {
    const t = say.in(locale);
    const values = { rack: query.rack.join(' '), pattern: escapeText(maskSlurs(query.pattern.join(''), set)) };
    const asked = `${t(!values.rack ? 'asked.pattern' : query.pattern.join('') === '*' ? 'asked.rack' : 'asked.both', values)} ${sourcesLine(locale, lexicon)}`;
    if (total === 0) return notice(say('no-words', { asked }), COLORS.closed)(locale);
    const shown = best
      .slice(index * FINDS_A_PAGE, (index + 1) * FINDS_A_PAGE)
      .map((entry) => foundLine(locale, found, entry));
    return {
      embed: {
        title: t('found', { n: total }),
        description: lines(...shown, '', asked),
        footer: { text: t('page-of', { page: index + 1, pages }) },
        color: COLORS.wood,
      },
      buttons: [
        pageButtons(locale, { index, hasNext: index + 1 < pages }, (page) =>
          FIND_PAGE.id({ page, tiles: set.key, query: packQuery(set, query) }),
        ),
      ],
      private: true,
    };
  };
}

export function queryRefusal(problem: QueryProblem): View {
  switch (problem.code) {
    case 'too-many-tiles':
    case 'pattern-too-long':
    case 'nothing-to-find':
      return invalidInput(say(problem.code, { most: MAX_LISTED_TILES }));
    case 'too-many-blanks':
      return invalidInput(say(problem.code, { most: MAX_FIND_BLANKS }));
    default:
      return invalidInput((locale) => explain(locale, problem, say('advice.find')));
  }
}

export function lookupRefusal(problem: LookupProblem, command: 'judge' | 'define' = 'define'): View {
  if (problem.code === 'bad-word') {
    const view = badWordView(problem, say(`advice.${command}`));
    if (command === 'define' || problem.problem.code !== 'not-in-set') return view;
    // A word that the tiles cannot spell is no typing mistake: it has a verdict.
    return (locale) => ({ ...view(locale), embed: { ...view(locale).embed, title: say('unacceptable')(locale) } });
  }
  return problem.code === 'too-many-words' ? refusal(say(problem.code, problem)) : searchRefusal(problem);
}
