// The organiser's private panel, and the questions before what cannot be undone.
import { SIDES } from '../../../core/pairs.ts';
import type { Person } from '../../../platform/db/members.ts';
import { pageOf } from '../../../platform/db/pages.ts';
import {
  COLORS,
  danger,
  type Form,
  notice,
  pageButtons,
  type View,
  withButtons,
} from '../../../platform/discord/view.ts';
import type { Text } from '../../../platform/text/catalogue.ts';
import { fit } from '../../../platform/text/member-text.ts';
import { lines, plainName, titleName } from '../../../platform/text/phrases.ts';
import type { Scorable } from '../actions/organising.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { isOpen } from '../rules/state.ts';
import { isLive } from '../tournament.ts';
import { LONGEST_SCORE } from './own-match.ts';
import { matchLine, nameOf, shownTitle, stageName } from './parts.ts';

const MATCHES_A_MENU = 25;

export const LEFT = notice(say('done.left'));
export const CANCELLED = notice(say('done.cancelled'));
export const REMOVED = notice(say('done.removed'));

function asking(question: Text, label: Text, id: string): View {
  return withButtons(notice(question, COLORS.waiting), (locale) => [danger(label(locale), id)]);
}

export function askToLeave(id: string): View {
  return asking(say('ask.leave'), say('leave'), TOURNAMENT.leave.id({ id, step: 'sure' }));
}

export function askToCancel(id: string, isForfeit: boolean): View {
  return asking(
    say(isForfeit ? 'ask.cancel-and-forfeit' : 'ask.cancel'),
    say('cancel-it'),
    TOURNAMENT.cancel.id({ id, step: 'sure' }),
  );
}

export function askToRemove(id: string, userId: string, person: Person): View {
  const question: Text = (locale) => say('ask.remove', { name: titleName(locale, person) })(locale);
  return asking(question, say('remove'), TOURNAMENT.remove.id({ id, userId }));
}

/** `news` says what has just been done. */
export function manageView(record: TournamentRecord, index: number, news?: Text): View {
  const { id, play, matches } = record;
  const scorable = (play === 'in-person' ? matches : [])
    .filter(({ result }) => result.kind !== 'bye')
    .sort((a, b) => b.stage - a.stage || Number(isOpen(b)) - Number(isOpen(a)));
  const page = pageOf(scorable, { index, size: MATCHES_A_MENU });
  return (locale) => {
    const t = say.in(locale);
    const options = page.items.map((match) => ({
      label: fit(matchLine(locale, record, match, plainName), 100),
      description: stageName(locale, record, match.stage),
      value: `${match.stage}/${match.slot}`,
    }));
    const help = lines(options.length > 0 && t('manage.scores'), isLive(record) && t('manage.players'));
    const description = lines(`**${shownTitle(locale, record)}**`, news ? news(locale) : help);
    return {
      embed: { title: t(news ? 'manage.saved' : 'manage.title'), description, color: news ? COLORS.good : COLORS.wood },
      menu: [
        options.length > 0 && { id: TOURNAMENT.pickMatch.id({ id }), placeholder: t('manage.pick-match'), options },
        isLive(record) && { id: TOURNAMENT.pickPlayer.id({ id }), placeholder: t('manage.pick-player'), of: 'members' },
      ],
      buttons: [
        pageButtons(locale, page, (page) => TOURNAMENT.manage.id({ id, page })),
        [isLive(record) && { label: t('cancel'), id: TOURNAMENT.cancel.id({ id, step: 'ask' }) }],
      ],
      private: true,
    };
  };
}

export function scoredView({ record, match }: Scorable): View {
  return manageView(record, 0, (locale) => matchLine(locale, record, match));
}

export function scoreForm({ record, match }: Scorable): Form {
  const { seeds, result, stage, slot } = match;
  const id = TOURNAMENT.score.id({ id: record.id, stage, slot, first: seeds[0], second: seeds[1] });
  return (locale) => {
    const t = say.in(locale);
    const inputs = SIDES.map((side) => ({
      id: side === 0 ? 'first' : 'second',
      label: fit(nameOf(locale, record, seeds[side], plainName), 45),
      hint: t('form.score.hint'),
      maxLength: LONGEST_SCORE,
      value: 'scores' in result ? String(result.scores[side]) : undefined,
      optional: true,
    }));
    return { id, title: t('form.score'), inputs };
  };
}
