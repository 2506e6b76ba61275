// What My match tells a player.
import { otherSide } from '../../../core/pairs.ts';
import { type Button, COLORS, type Form, primary, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { lines, showDeadline, titleName } from '../../../platform/text/phrases.ts';
import { DUEL } from '../../duel/index.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { OwnMatch } from '../record.ts';
import { goesOn } from '../rules/bracket.ts';
import { stageCountOf } from '../rules/next-step.ts';
import { isOpen, lastStageOf, sideOf, winnerSideOf } from '../rules/state.ts';
import { standingsOf } from '../rules/table.ts';
import { type MatchName, RACKS_A_DUEL, type StoredMatch } from '../tournament.ts';
import { answerButtons, holdLine, matchLine, nameOf, plainTitle, stageName } from './parts.ts';

export const LONGEST_SCORE = 8;

interface Telling {
  readonly title: string;
  readonly text: string;
  readonly buttons?: readonly (Button | false)[];
}

function inPerson(locale: Locale, { record, player, dueAt = 0 }: OwnMatch, match: StoredMatch): Omit<Telling, 'title'> {
  const t = say.in(locale);
  const [{ result, seeds, stage, slot }, side] = [match, sideOf(match, player.seed)];
  const at = { id: record.id, stage, slot };
  if (result.kind !== 'reported') {
    const text = t(result.kind === 'pending' && result.objector !== undefined ? 'own.cleared' : 'own.report');
    return { text, buttons: [primary(t('report'), TOURNAMENT.report.id(at))] };
  }
  const told = {
    name: nameOf(locale, record, seeds[otherSide(side)]),
    mine: result.scores[side],
    theirs: result.scores[otherSide(side)],
    when: showDeadline(dueAt),
  };
  if (result.by === side)
    return { text: t('own.reported', told), buttons: [{ label: t('change-score'), id: TOURNAMENT.report.id(at) }] };
  return { text: t('own.confirm', told), buttons: answerButtons(locale, at, result.scores) };
}

function toPlay(locale: Locale, own: OwnMatch, match: StoredMatch): Telling {
  const t = say.in(locale);
  const { record, player, isAwaited, dueAt, post } = own;
  const opponent = match.seeds[otherSide(sideOf(match, player.seed))];
  const title = t('own.title', { name: nameOf(locale, record, opponent, titleName) });
  if (record.play === 'in-person') return { title, ...inPerson(locale, own, match) };
  if (!match.contestId) return { title, text: t('own.not-ready') };
  if (record.play === 'game')
    return { title, text: lines(t(isAwaited ? 'own.your-move' : 'own.their-move'), linkTo(post, t('see-board'))) };
  const ends = dueAt !== undefined && t('own.ends', { when: showDeadline(dueAt) });
  if (!isAwaited) return { title, text: lines(t('own.played', { name: nameOf(locale, record, opponent) }), ends) };
  const start = primary(t('start'), DUEL.start.id({ id: match.contestId }));
  return { title, text: lines(t('own.duel', { racks: RACKS_A_DUEL }), ends), buttons: [start] };
}

function outlook(locale: Locale, { record, player }: OwnMatch, match: StoredMatch): string | undefined {
  const t = say.in(locale);
  if (record.format === 'league') {
    const place = standingsOf(record).find(({ seed }) => seed === player.seed)?.place ?? 0;
    const isMore = record.phase === 'going' && match.stage < stageCountOf(record);
    return lines(t('own.place', { place, n: record.players.length }), isMore && t('own.more'));
  }
  if (record.phase !== 'going') return undefined;
  const isThrough = goesOn(match) === player.seed && match.stage === lastStageOf(record);
  const next = match.stage < stageCountOf(record) && t('own.through');
  return holdLine(locale, record) ?? (isThrough ? next || undefined : t('own.out'));
}

function settled(locale: Locale, own: OwnMatch, match: StoredMatch): Telling {
  const t = say.in(locale);
  const [{ result }, winner] = [match, winnerSideOf(match)];
  const decided = winner === sideOf(match, own.player.seed) ? 'won' : 'lost';
  const undecided = result.kind === 'played' ? 'tied' : 'no-result';
  return {
    title: t(`own.${result.kind === 'bye' ? 'bye' : winner === undefined ? undecided : decided}`),
    text: lines(
      result.kind === 'bye' ? t(`own.bye.${own.record.format}`) : matchLine(locale, own.record, match),
      outlook(locale, own, match),
      own.post?.messageId && linkTo(own.post, t('see-result')),
    ),
  };
}

function tell(locale: Locale, own: OwnMatch): Telling {
  const t = say.in(locale);
  const { record, player, match } = own;
  if (match?.result.kind === 'reported') return toPlay(locale, own, match);
  if (player.withdrawn) return { title: t('own.withdrawn'), text: t(`own.withdrawn.${player.withdrawn}`) };
  if (!match) return { title: t('own.soon'), text: t('own.not-ready') };
  return isOpen(match) && record.phase === 'going' ? toPlay(locale, own, match) : settled(locale, own, match);
}

export function ownMatchView(own: OwnMatch): View {
  const { record, player, match } = own;
  const isOut = record.format === 'knockout' && match && !isOpen(match) && goesOn(match) !== player.seed;
  const canLeave = record.phase === 'going' && !player.withdrawn && !isOut;
  return (locale) => {
    const { title, text: description, buttons = [] } = tell(locale, own);
    const where = [plainTitle(locale, record), match && stageName(locale, record, match.stage)];
    const leave = { label: say('leave')(locale), id: TOURNAMENT.leave.id({ id: record.id, step: 'ask' }) };
    return {
      embed: { title, description, color: COLORS.waiting, footer: { text: where.filter(Boolean).join(' · ') } },
      buttons: [[...buttons, canLeave && leave]],
      private: true,
    };
  };
}

export function reportForm(name: MatchName): Form {
  return (locale) => {
    const t = say.in(locale);
    const inputs = (['mine', 'theirs'] as const).map((id) => ({
      id,
      label: t(`form.${id}`),
      hint: t(`form.${id}.hint`),
      maxLength: LONGEST_SCORE,
    }));
    return { id: TOURNAMENT.report.id(name), title: t('form.report'), inputs };
  };
}
