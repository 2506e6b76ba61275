// The short messages between one stage's and the next.
import { mapPair, otherSide, SIDES } from '../../../core/pairs.ts';
import { COLORS, type Message, type Ping, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, showDeadline } from '../../../platform/text/phrases.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { memberOf, type StoredMatch } from '../tournament.ts';
import {
  answerButtons,
  holdLine,
  manageButton,
  matchLine,
  myMatchButton,
  nameOf,
  pingOf,
  shownTitle,
} from './parts.ts';

/** After so many, the organiser is called in. */
const OBJECTIONS_BORNE = 2;

function calling(locale: Locale, record: TournamentRecord, description: string, ping: Ping, isStuck = false): Message {
  return {
    embed: { description, color: COLORS.waiting },
    buttons: [[myMatchButton(locale, record), isStuck && manageButton(locale, record)]],
    ping,
  };
}

export function reminderView(record: TournamentRecord, awaited: readonly string[]): View {
  return (locale) => {
    const t = say.in(locale);
    const { dueAt } = record;
    const description = lines(t('reminder'), dueAt !== undefined && t('news.ends', { when: showDeadline(dueAt) }));
    return calling(
      locale,
      record,
      description,
      pingOf(record, awaited, t('ping.reminder', { title: shownTitle(locale, record) })),
    );
  };
}

export function heldView(record: TournamentRecord, isCurrent: boolean): View {
  return (locale) => {
    const waiting = isCurrent && record.hold === 'ruling' && holdLine(locale, record);
    return {
      embed: { description: waiting || say('hold.over')(locale), color: waiting ? COLORS.waiting : COLORS.closed },
    };
  };
}

/** For a call that asks for nothing any more. The last about a match says how it ended. */
export function pastCallView(record: TournamentRecord, match: StoredMatch, isLast: boolean): View {
  return (locale) => ({
    embed: { description: isLast ? matchLine(locale, record, match) : say('call.past')(locale), color: COLORS.closed },
  });
}

/** For an open match. `dueAt` is when its report stands. */
export function callView(
  record: TournamentRecord,
  { stage, slot, seeds, result, objections }: StoredMatch,
  dueAt = 0,
): View {
  const members = mapPair(seeds, (seed) => memberOf(record, seed));
  return (locale) => {
    const t = say.in(locale);
    const [title, names] = [shownTitle(locale, record), mapPair(seeds, (seed) => nameOf(locale, record, seed))];
    const [first, second] = names;
    if (result.kind === 'reported') {
      const [name, score] = [names[result.by], SIDES.map((side) => `${names[side]} ${result.scores[side]}`).join(', ')];
      const ping = pingOf(record, [members[otherSide(result.by)]], t('ping.confirm', { title }));
      return {
        ...calling(locale, record, t('call.confirm', { name, score, when: showDeadline(dueAt) }), ping),
        buttons: [answerButtons(locale, { id: record.id, stage, slot }, result.scores)],
      };
    }
    if (result.kind !== 'pending' || result.objector === undefined)
      return calling(
        locale,
        record,
        t('call.again', { first, second }),
        pingOf(record, members, t('ping.again', { title })),
      );

    const [reporter, isStuck] = [members[otherSide(result.objector)], objections >= OBJECTIONS_BORNE];
    const called = objections === OBJECTIONS_BORNE ? [...new Set([record.organiserId, reporter])] : [reporter];
    const description = isStuck
      ? t('call.stuck', { first, second })
      : t('call.wrong', { name: names[result.objector] });
    return calling(locale, record, description, pingOf(record, called, t('ping.wrong', { title })), isStuck);
  };
}
