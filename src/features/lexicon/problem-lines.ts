// Why a typed word or square was not understood.
import type { NotationProblem } from '../../core/tiles/notation.ts';
import type { PlacementProblem } from '../../core/tiles/scoring.ts';
import { MAX_WORD_LENGTH, setsWithLetter } from '../../core/tiles/spelling.ts';
import { printStart, type SquareProblem } from '../../core/tiles/square-notation.ts';
import { squaresLeft } from '../../core/tiles/squares.ts';
import { refusal, type View } from '../../platform/discord/view.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { showText } from '../../platform/text/member-text.ts';
import { listOf, setName, showCharacter } from '../../platform/text/phrases.ts';
import { say } from './messages.ts';

export type WordProblem = NotationProblem | PlacementProblem | SquareProblem;

/** `advice` says what the command at hand takes. */
export function explain(locale: Locale, problem: WordProblem, advice: Text): string {
  const t = say.in(locale);
  switch (problem.code) {
    case 'no-letters':
      return `${t(problem.code)} ${advice(locale)}`;
    case 'too-long':
      return t(problem.code, { most: MAX_WORD_LENGTH });
    case 'not-a-letter':
      return `${t(problem.code, { character: showCharacter(locale, problem.character) })} ${advice(locale)}`;
    case 'not-in-set': {
      const others = setsWithLetter(problem.character).map((set) => `${setName(locale, set)} (\`${set.key}\`)`);
      const lacks = t(problem.code, {
        set: setName(locale, problem.set),
        character: showCharacter(locale, problem.character),
      });
      return `${lacks} ${others.length > 0 ? t('in-other-sets', { sets: listOf(locale, others) }) : t('in-no-set')}`;
    }
    case 'unclosed-bracket':
    case 'stray-bracket':
    case 'empty-brackets':
      return `${t(problem.code, { bracket: showCharacter(locale, problem.bracket), position: problem.position })} ${t('bracket-help')}`;
    case 'split-tile':
      return t(problem.code, problem);
    case 'needs-square':
      return t(problem.code);
    case 'nothing-placed':
      return `${t(problem.code)} ${t('on-board-help')}`;
    case 'too-many-placed':
      return `${t(problem.code, problem)} ${t('on-board-help')}`;
    case 'off-board':
      return `${t(problem.code, { length: problem.length, start: printStart(problem.start), left: squaresLeft(problem.start), direction: problem.start.direction })} ${t('square-help')}`;
    case 'not-a-square':
    case 'two-squares':
    case 'no-such-row':
    case 'no-such-column':
      return `${t(problem.code, { text: showText(problem.text, undefined, 20) })} ${t('square-help')}`;
  }
}

export function invalidInput(why: Text): View {
  return refusal((locale) => `${say('invalid-input')(locale)}\n${why(locale)}`);
}

/** A word that could not be read, with the text that it came from. */
export interface BadWord {
  readonly code: 'bad-word';
  readonly typed: string;
  readonly problem: WordProblem;
}

export function badWordView({ typed, problem }: BadWord, advice: Text): View {
  return invalidInput((locale) => {
    const why = explain(locale, problem, advice);
    return typed.trim() ? say('in-word', { word: showText(typed, undefined, 40), why })(locale) : why;
  });
}
