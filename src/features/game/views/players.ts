import { summarise } from '../../../core/board/game-summary.ts';
import type { Person } from '../../../platform/db/members.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { listOf, plainName, showPerson } from '../../../platform/text/phrases.ts';
import type { Summary } from '../../ratings/index.ts';
import { say } from '../messages/index.ts';
import type { Named } from '../store.ts';

type Naming = (locale: Locale, person: Person | undefined) => string;

export function playerName(locale: Locale, { match, people }: Named, seat: number, name: Naming = showPerson): string {
  const taken = match.seats[seat];
  return taken && 'level' in taken ? say(`bot.${taken.level}`)(locale) : name(locale, people.get(taken?.member ?? ''));
}

/** Without Markdown: for a thread's name or a choice. */
export function titleOf(locale: Locale, named: Named): string {
  return say('summary', {
    names: listOf(
      locale,
      named.match.seats.map((_, seat) => playerName(locale, named, seat, plainName)),
    ),
  })(locale);
}

export function summaryOf(named: Named): Summary {
  const scores = 'game' in named.match ? `, ${summarise(named.match.game).scores.join('–')}` : '';
  return { title: (locale) => titleOf(locale, named) + scores, details: () => '' };
}
