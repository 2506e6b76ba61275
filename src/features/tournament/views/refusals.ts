import { refusal, type View } from '../../../platform/discord/view.ts';
import { escapeTitle, maskSlurs, showText } from '../../../platform/text/member-text.ts';
import { lines, listOf, quoted } from '../../../platform/text/phrases.ts';
import { MOST_GOING, type TournamentProblem } from '../actions/access.ts';
import { say } from '../messages.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '../rules/state.ts';

export function tournamentRefusal(problem: TournamentProblem): View {
  if (problem.code === 'unplayable') return problem.view;
  const name = 'name' in problem ? escapeTitle(maskSlurs(problem.name)) : '';
  return refusal(
    say(`refused.${problem.code}`, { name, going: MOST_GOING, fewest: FEWEST_PLAYERS, most: MOST_PLAYERS }),
  );
}

/** For a form, which is gone by now. The message that opened it is still there, to open it again. */
export function scoreRefusal(problem: TournamentProblem, typed: readonly string[]): View {
  return (locale) => {
    const message = tournamentRefusal(problem)(locale);
    const scores = listOf(
      locale,
      typed.map((text) => quoted(locale, showText(text))),
    );
    const description = lines(message.embed.description, say('you-typed', { scores })(locale));
    return { ...message, embed: { ...message.embed, description } };
  };
}
