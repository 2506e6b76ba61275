import type { GameProblem } from '../../../core/board/read-game.ts';
import type { PositionProblem } from '../../../core/board/read-position.ts';
import { squareName } from '../../../core/tiles/squares.ts';
import { refusal, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showText } from '../../../platform/text/member-text.ts';
import { lines, setName } from '../../../platform/text/phrases.ts';
import { explain, fileProblem, noListLine } from '../../lexicon/index.ts';
import { searchRefusal } from '../../racks/index.ts';
import { say } from '../messages.ts';
import type { AnalysisProblem } from '../problems.ts';
import { explainPlay } from './board.ts';
import { fitsLine } from './solution.ts';

const shown = (text: string): string => showText(text, undefined, 40);

function explainPosition(locale: Locale, problem: PositionProblem): string {
  const t = say.in(locale);
  switch (problem.code) {
    case 'not-a-tile':
      return t(problem.code, { text: shown(problem.text), set: setName(locale, problem.set) });
    case 'unknown-tiles':
    case 'unknown-board':
      return t(problem.code, { name: shown(problem.name) });
    case 'web-address':
      return t(problem.code);
    case 'impossible-rack':
      return t(problem.code, { tile: problem.tile, most: problem.most });
    default: {
      const facts = { rows: 0, row: 0, squares: 0, racks: 0, ...problem };
      return t(`cgp.${problem.code}`, { ...facts, text: 'text' in problem ? shown(problem.text) : '' });
    }
  }
}

function explainGame(locale: Locale, problem: GameProblem): string {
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
    case 'repeated-seat':
      return t(`gcg.${problem.code}`, problem);
    case 'unknown-player':
      return t(`gcg.${problem.code}`, { nickname: shown(problem.nickname) });
    case 'dot-on-empty-square':
      return t(`gcg.${problem.code}`, { square: squareName(problem.square) });
    case 'not-a-tile':
    case 'unknown-tiles':
    case 'unknown-board':
      return explainPosition(locale, problem);
    case 'not-a-square':
    case 'two-squares':
    case 'no-such-row':
    case 'no-such-column':
      return explain(locale, problem, say('gcg.bad-move'));
    default:
      return explainPlay(locale, problem.set, problem, say('gcg.bad-move'));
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
        return t('bad-position', { why: explainPosition(locale, problem.problem) });
      case 'bad-record': {
        const cause = problem.problem;
        const why = explainGame(locale, cause);
        const where = 'line' in cause && cause.code !== 'too-big' ? t('on-line', { line: cause.line, why }) : why;
        return t('bad-file', { why: lines(where, cause.fits && fitsLine(locale, cause.set, cause.fits)) });
      }
      default:
        return t(problem.code as Exclude<typeof problem.code, 'clock-runs' | 'rack-in-play'>);
    }
  });
}
