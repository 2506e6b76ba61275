// The pieces that every kind puts in its own messages.
import type { APIEmbedField } from 'discord.js';
import { type Person, userIdsOf } from '../../../platform/db/members.ts';
import { type Button, type Ping, primary } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { listOf, plainName, showPerson } from '../../../platform/text/phrases.ts';
import { ratingsField } from '../../ratings/index.ts';
import { type Contest, membersOf } from '../contest.ts';
import { contestControl } from '../controls.ts';
import { say } from '../messages.ts';
import type { Lineup, Rated } from '../record.ts';
import { offersRematch, RATED_A_DAY } from '../rules.ts';

export type Naming = (locale: Locale, person: Person | undefined) => string;

export function playerName(
  locale: Locale,
  { contest, people }: Lineup,
  seat: number,
  name: Naming = showPerson,
): string {
  const taken = contest.seats[seat];
  if (taken?.kind === 'member') return name(locale, people.get(taken.memberId));
  return (taken?.kind === 'computer' ? say(`computer.${taken.level}`) : say('anyone'))(locale);
}

/** Amber v Blue */
export function playersLine(locale: Locale, lineup: Lineup, name: Naming = showPerson): string {
  const names = lineup.contest.seats.map((_, seat) => playerName(locale, lineup, seat, name));
  const [first = '', second = ''] = names;
  return names.length === 2 ? say('versus', { first, second })(locale) : listOf(locale, names);
}

/** 412–380, or where a dash could be taken for a minus, -13 to -16. */
export function scoreLine(locale: Locale, scores: readonly number[]): string {
  return scores.join(scores.some((score) => score < 0) ? ` ${say('score-separator')(locale)} ` : '–');
}

/** Without Markdown: for a list, a choice or a thread's name. */
export function titleOf(locale: Locale, lineup: Lineup, scores?: readonly number[]): string {
  const title = say(`listing.${lineup.contest.kind}`, { players: playersLine(locale, lineup, plainName) })(locale);
  return scores ? `${title}, ${scoreLine(locale, scores)}` : title;
}

export function pingSeats({ contest, people }: Lineup, seats: readonly number[], text: string): Ping {
  return { userIds: userIdsOf(people, membersOf(contest, seats)), text };
}

/** What the result did to ratings, or why it did nothing. */
export function ratingsOf(locale: Locale, { contest, people, entries, voiding }: Lineup & Rated): APIEmbedField[] {
  const why = contest.unrated && say(`unrated.${contest.unrated}`, { most: RATED_A_DAY })(locale);
  return ratingsField(locale, entries, people, voiding, why);
}

export function rematchButton(locale: Locale, contest: Contest): Button | false {
  const label = say(contest.stage === 'lapsed' ? 'invite-again' : 'rematch')(locale);
  return offersRematch(contest) && primary(label, contestControl(contest.kind, 'rematch').id(contest));
}
