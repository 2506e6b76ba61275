import type { CgpProblem } from '../../../core/board/cgp.ts';
import type { RecordProblem } from '../../../core/board/record.ts';
import { squareName } from '../../../core/tiles/squares.ts';
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showText } from '../../../platform/text/member-text.ts';
import { setName } from '../../../platform/text/phrases.ts';
import { explain, fileProblem, noListLine } from '../../lexicon/index.ts';
import { searchRefusal } from '../../racks/index.ts';
import type { AnalysisProblem } from '../actions.ts';
import { say } from '../messages/index.ts';
import { explainPlay } from './board.ts';

const shown = (text: string): string => showText(text, undefined, 40);

function explainPosition(locale: Locale, set: TileSet, problem: CgpProblem): string {
  const t = say.in(locale);
  if (problem.code === 'not-a-tile') return t(problem.code, { text: shown(problem.text), set: setName(locale, set) });
  const facts = { rows: 0, row: 0, squares: 0, racks: 0, ...problem };
  return t(`cgp.${problem.code}`, { ...facts, text: 'text' in problem ? shown(problem.text) : '' });
}

function explainLine(locale: Locale, set: TileSet, problem: RecordProblem): string {
  const t = say.in(locale);
  switch (problem.code) {
    case 'too-big':
    case 'too-many-events':
    case 'not-gcg':
    case 'bad-move':
    case 'no-score':
    case 'nothing-to-withdraw':
      return t(`gcg.${problem.code}`);
    case 'missing-player':
    case 'bad-player':
      return t(`gcg.${problem.code}`, problem);
    case 'unknown-player':
    case 'repeated-player':
      return t(`gcg.${problem.code}`, { nickname: shown(problem.nickname) });
    case 'dot-on-empty-square':
      return t(`gcg.${problem.code}`, { square: squareName(problem.square) });
    case 'not-a-tile':
      return explainPosition(locale, set, problem);
    case 'not-a-square':
    case 'two-squares':
    case 'no-such-row':
    case 'no-such-column':
      return explain(locale, problem, say('gcg.bad-move'));
    default:
      return explainPlay(locale, set, problem, say('gcg.bad-move'));
  }
}

export function analysisRefusal(problem: AnalysisProblem): View {
  if (problem.code === 'clock-runs' || problem.code === 'rack-in-play') return searchRefusal({ code: problem.code });
  return refusal((locale) => {
    const t = say.in(locale);
    switch (problem.code) {
      case 'no-such-turn':
        return t(problem.code, problem);
      case 'no-list':
        return t('no-list', { why: noListLine(locale, problem.set) });
      case 'bad-download':
        return t('bad-file', { why: fileProblem(problem.problem)(locale) });
      case 'bad-position':
        return t('bad-position', { why: explainPosition(locale, problem.set, problem.problem) });
      case 'bad-record': {
        const why = explainLine(locale, problem.set, problem.problem);
        return t('bad-file', {
          why: problem.problem.code === 'too-big' ? why : t('on-line', { line: problem.problem.line, why }),
        });
      }
      default:
        return t(problem.code as Exclude<typeof problem.code, 'clock-runs' | 'rack-in-play'>);
    }
  });
}
