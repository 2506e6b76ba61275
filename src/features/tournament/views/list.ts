import type { Page } from '../../../platform/db/pages.ts';
import { COLORS, notice, pageButtons, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeTitle, fit } from '../../../platform/text/member-text.ts';
import { pageFooter, showDate, showPerson } from '../../../platform/text/phrases.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { Listed } from '../record.ts';
import type { TournamentRow } from '../tournament.ts';
import { plainTitle } from './parts.ts';

/** With its month, since a club may use one name again and again. */
export function choiceName(locale: Locale, row: TournamentRow): string {
  const date = new Date(row.at).toLocaleDateString(locale, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  return `${fit(plainTitle(locale, row), 80)} · ${date}`;
}

function stateOf(locale: Locale, { phase, winnerId, people }: Listed): string {
  const t = say.in(locale);
  if (winnerId) return t('card.won', { name: showPerson(locale, people.get(winnerId)) });
  return t(phase === 'joining' || phase === 'going' ? `list.${phase}` : 'no-winner');
}

export function listView(page: Page<Listed>): View {
  if (page.items.length === 0) return notice(say('list.empty'), COLORS.closed);
  return (locale) => {
    const t = say.in(locale);
    const fields = page.items.map((listed) => ({
      name: escapeTitle(plainTitle(locale, listed)),
      value: [stateOf(locale, listed), showDate(listed.at), linkTo(listed.card, t('list.open'))]
        .filter(Boolean)
        .join(' · '),
    }));
    const options = page.items.map((listed) => ({ label: choiceName(locale, listed), value: listed.id }));
    const footer = page.index > 0 || page.hasNext ? pageFooter(locale, page) : undefined;
    return {
      embed: { title: t('list.title'), fields, color: COLORS.wood, footer },
      menu: { id: TOURNAMENT.show.id({}), placeholder: t('list.show'), options },
      buttons: [pageButtons(locale, page, (index) => TOURNAMENT.list.id({ page: index }))],
      private: true,
    };
  };
}
