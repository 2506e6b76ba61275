import type { APIEmbedField } from 'discord.js';
import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import type { Person } from '../../../platform/db/members.ts';
import { COLORS, field, pageButtons, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeTitle, fit, showWord } from '../../../platform/text/member-text.ts';
import { lines, pageFooter, points, showDate, showPerson, signed } from '../../../platform/text/phrases.ts';
import { HISTORY } from '../controls.ts';
import { START_RATING } from '../elo.ts';
import type { GameStats, History, Listed, Stats } from '../history.ts';
import { say } from '../messages.ts';
import { recordLine } from './record.ts';

function contestField(locale: Locale, contest: Listed, isOwn: boolean): APIEmbedField {
  const t = say.in(locale);
  const { stage, result, waiting, ratingBefore, ratingChange, at, post } = contest;
  const state = t(`state.${result ?? (waiting && isOwn ? 'your-move' : stage)}`);
  const facts = [
    showDate(at),
    stage === 'over' && ratingBefore !== null && t('rating-change', { change: signed(ratingChange) }),
    linkTo(post, t('open')),
  ];
  return {
    name: fit(`${state} · ${escapeTitle(contest.title(locale))}`, 256),
    value: lines(fit(contest.details(locale), 650) || undefined, facts.filter(Boolean).join(' · ')),
  };
}

export function historyView({ member, viewer, page, against }: History): View {
  return (locale) => {
    const t = say.in(locale);
    const description = lines(
      `**${showPerson(locale, member)}**`,
      against && t('against', { name: showPerson(locale, viewer), record: recordLine(locale, against) }),
      page.items.length === 0 && t('no-history'),
    );
    const fields = page.items.map((contest) => contestField(locale, contest, !against));
    return {
      embed: { title: t('history'), description, fields, color: COLORS.wood, footer: pageFooter(locale, page) },
      buttons: [pageButtons(locale, page, (index) => HISTORY.page.id({ userId: member.userId, page: index }))],
    };
  };
}

function statsLines(locale: Locale, { of, standing, winStreak, best, more }: GameStats): string {
  const t = say.in(locale);
  const rated = of.ranking === 'rating';
  return lines(
    standing && rated && `${t('rating', { rating: START_RATING + standing.score })} · ${recordLine(locale, standing)}`,
    standing &&
      (rated
        ? t('win-streak', { n: winStreak })
        : t('points-from', { points: points(locale, standing.score), n: standing.played })),
    more?.(locale),
    best?.tiles &&
      best.bestWord &&
      t('best', { word: showWord(TILE_SETS[best.tiles], best.bestWord), points: points(locale, best.bestPoints) }),
  );
}

export function statsView(person: Person, { games, titles }: Stats): View {
  return (locale) => {
    const t = say.in(locale);
    const fields = games.flatMap((game) => field(game.of.name(locale), statsLines(locale, game)));
    const description = lines(
      `**${showPerson(locale, person)}**`,
      titles > 0 && t('titles', { n: titles }),
      titles + fields.length === 0 && t('no-stats', { rating: START_RATING }),
    );
    return { embed: { title: t('stats'), description, fields, color: COLORS.wood } };
  };
}
