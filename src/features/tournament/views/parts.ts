// The pieces that a tournament's messages share.
import { mapPair, otherSide, type Pair } from '../../../core/pairs.ts';
import { type Person, userIdsOf } from '../../../platform/db/members.ts';
import { type Button, danger, type Ping, primary, success } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { escapeText, escapeTitle, maskSlurs } from '../../../platform/text/member-text.ts';
import { showDeadline, showPerson } from '../../../platform/text/phrases.ts';
import { type Naming, scoreLine } from '../../contests/index.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { goesOn, isOutOfStep, nextMatchOf } from '../rules/bracket.ts';
import { stageCountOf } from '../rules/next-step.ts';
import { type Match, winnerSideOf } from '../rules/state.ts';
import { type MatchName, memberOf, type Tournament, type TournamentRow } from '../tournament.ts';

const LAST_STAGES = ['final', 'semi-finals', 'quarter-finals'] as const;

/** The tournament's name for where Markdown is not read: a thread's name, a choice, alt text. */
export function plainTitle(locale: Locale, { name }: Pick<TournamentRow, 'name'>): string {
  return name === null ? say('unnamed')(locale) : maskSlurs(name);
}

export function shownTitle(locale: Locale, row: Pick<TournamentRow, 'name'>): string {
  return escapeText(plainTitle(locale, row));
}

export function stageName(locale: Locale, tournament: Tournament, stage: number): string {
  const count = stageCountOf(tournament);
  const last = tournament.format === 'knockout' && LAST_STAGES[count - stage];
  return (last ? say(`stage.${last}`) : say('stage.numbered', { stage, count }))(locale);
}

/** For an embed's title. */
export function stageTitle(locale: Locale, tournament: Tournament, stage: number): string {
  return `${escapeTitle(plainTitle(locale, tournament))} · ${stageName(locale, tournament, stage)}`;
}

export function personOf(record: TournamentRecord, seed: number): Person | undefined {
  return record.people.get(memberOf(record, seed));
}

export function nameOf(locale: Locale, record: TournamentRecord, seed: number, name: Naming = showPerson): string {
  return name(locale, personOf(record, seed));
}

export function pingOf({ people }: TournamentRecord, memberIds: readonly string[], text: string): Ping {
  return { userIds: userIdsOf(people, memberIds), text };
}

export function myMatchButton(locale: Locale, { id }: Tournament): Button {
  return primary(say('my-match')(locale), TOURNAMENT.myMatch.id({ id }));
}

export function answerButtons(locale: Locale, match: MatchName, [first, second]: Pair<number>): Button[] {
  const report = { ...match, first, second };
  return [
    success(say('confirm')(locale), TOURNAMENT.confirm.id(report)),
    danger(say('wrong-score')(locale), TOURNAMENT.object.id(report)),
  ];
}

export function manageButton(locale: Locale, { id }: Tournament): Button {
  return { label: say('manage')(locale), id: TOURNAMENT.manage.id({ id, page: 0 }) };
}

function resultLine(locale: Locale, record: TournamentRecord, match: Match, name: Naming): string {
  const t = say.in(locale);
  const { result } = match;
  const names = mapPair(match.seeds, (seed) => nameOf(locale, record, seed, name));
  const side = winnerSideOf(match) ?? 0;
  const [first, second] = [names[side], names[otherSide(side)]];
  const score = 'scores' in result ? scoreLine(locale, [result.scores[side], result.scores[otherSide(side)]]) : '';
  if (result.kind === 'played')
    return t(result.outcome === 'tie' ? 'match.tie' : `match.${result.decidedBy}`, { first, second, score });
  if (result.kind === 'double-walkover' && record.format === 'knockout')
    return t('match.higher-seed', { first, second, name: nameOf(locale, record, goesOn(match), name) });
  const kind = result.kind === 'pending' && record.phase !== 'going' ? 'unplayed' : result.kind;
  return t(`match.${kind}`, { first, second, score });
}

/** Amber beat Blue 400–350 */
export function matchLine(locale: Locale, record: TournamentRecord, match: Match, name: Naming = showPerson): string {
  const line = resultLine(locale, record, match, name);
  const wentOn = isOutOfStep(record, match) && nextMatchOf(record, match)?.seeds[match.slot % 2];
  return wentOn ? say('match.too-late', { line, name: nameOf(locale, record, wentOn, name) })(locale) : line;
}

/** Why the next stage has not begun, though every match is over. */
export function holdLine(locale: Locale, { hold, dueAt }: TournamentRecord): string | undefined {
  return hold && dueAt ? say(`hold.${hold}`, { when: showDeadline(dueAt) })(locale) : undefined;
}
