// A case's card, and the notices about it.
import type { APIEmbedField } from 'discord.js';
import { plainPlay } from '../../../core/tiles/notation.ts';
import { scoreLetters } from '../../../core/tiles/scoring.ts';
import { tilesIn } from '../../../core/tiles/spelling.ts';
import { facesOf, pictureOf } from '../../../pictures/picture.ts';
import type { Names } from '../../../platform/db/reasons.ts';
import { type Button, COLORS, danger, field, success, type View } from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { PostAddress } from '../../../platform/posts/post.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import {
  lines,
  points,
  showDate,
  showDeadline,
  showPerson,
  tilesFooter,
  titleName,
} from '../../../platform/text/phrases.ts';
import { definitionLine, type Ruling, verdictFooter, verdictLine } from '../../lexicon/index.ts';
import type { AtStake, CaseFile } from '../case-file.ts';
import { DISPUTE } from '../controls.ts';
import { say } from '../messages.ts';
import type { Case } from '../store/cases.ts';
import { playerOf, prizeOf, withPlayLink } from './consequences.ts';
import { RULING_COLORS, reasonLine, ruledWord, rulingLine } from './ruling-lines.ts';

const EVIDENCE_SHOWN = 4;
const EVIDENCE_ROOM = 240;

export function caseTitle(locale: Locale, entry: Case): string {
  return say(entry.appealOf ? 'appeal-title' : 'case-title', { number: entry.number, word: ruledWord(entry) })(locale);
}

export function decisionButtons(locale: Locale, { id }: Case): Button[] {
  const t = say.in(locale);
  return [success(t('allow'), DISPUTE.allow.id({ id })), danger(t('reject'), DISPUTE.reject.id({ id }))];
}

export function askedLine(locale: Locale, entry: Case, names: Names, room?: number): string {
  const asked = say('asked', { name: showPerson(locale, entry.by), date: showDate(entry.at) })(locale);
  return lines(asked, reasonLine(locale, entry, names, room));
}

export function appealButton(locale: Locale, { number }: Ruling, caseId = ''): Button {
  return { label: say('appeal')(locale), id: DISPUTE.appeal.id({ number, caseId }) };
}

function stakeLine(locale: Locale, stake: AtStake): string {
  const t = say.in(locale);
  const what = t('stake', { name: playerOf(locale, stake), points: points(locale, stake.play.points) });
  return withPlayLink(locale, stake.wouldTurn ? t('would-turn', { stake: what, game: prizeOf(stake) }) : what, stake);
}

function statusLine(locale: Locale, { case: entry, ruling, isHidden, lapsesAt, hasCasesChannel }: CaseFile): string {
  const t = say.in(locale);
  if (ruling) return rulingLine(locale, ruling);
  if (entry.ending) return t(entry.ending === 'lapsed' ? 'ended.lapsed' : 'ended.withdrawn');
  return lines(
    t('waiting', { lapses: showDeadline(lapsesAt ?? entry.at) }),
    !hasCasesChannel && t('tell-a-moderator'),
    isHidden && t('hidden', { until: showDeadline(entry.hiddenUntil) }),
  );
}

export function caseCard(file: CaseFile): View {
  const { case: entry, rulebook, definition, stakes, evidence, earlier, ruling, later, names } = file;
  const { set } = rulebook;
  const score = scoreLetters(set, plainPlay(tilesIn(set, entry.word)));
  return (locale) => {
    const t = say.in(locale);
    const brief = (other: Ruling | undefined): string | undefined =>
      other && lines(rulingLine(locale, other), reasonLine(locale, other, names, 200));
    const piece =
      (room?: number) =>
      (given: CaseFile['evidence'][number]): APIEmbedField => ({
        name: t('evidence-from', { name: titleName(locale, given.by) }),
        value: reasonLine(locale, { ...given, tiles: entry.tiles }, names, room) ?? '',
      });
    const shown = evidence.slice(-EVIDENCE_SHOWN).map(piece(EVIDENCE_ROOM));
    const isCut = JSON.stringify(shown) !== JSON.stringify(evidence.map(piece()));
    const earlierName = entry.appealOf ? 'appealed' : earlier?.inForce ? 'ruling-in-force' : 'earlier-ruling';
    const fields = [
      ...field(t('at-stake'), lines(...stakes.map((stake) => stakeLine(locale, stake)))),
      ...field(t('list-says'), verdictLine(locale, rulebook, tilesIn(set, entry.word))),
      ...field(t('definition'), definition ? definitionLine(locale, set, definition, 150) : t('no-definition')),
      ...field(t('score'), stakes.length === 0 && points(locale, score.total)),
      ...field(t(earlierName), brief(earlier)),
      ...shown,
      ...field(t('ruling'), statusLine(locale, file)),
      ...field(t('why'), ruling && reasonLine(locale, ruling, names)),
      ...field(t('since-then'), brief(later)),
    ];
    const last = later ?? ruling;
    const color = last ? RULING_COLORS[last.verdict] : entry.ending ? COLORS.closed : COLORS.waiting;
    const [isOpen, { id }] = [entry.ending === null, entry];
    return {
      embed: {
        title: caseTitle(locale, entry),
        description: askedLine(locale, entry, names),
        fields,
        color,
        footer: verdictFooter(locale, rulebook),
      },
      picture: pictureOf([{ faces: facesOf(locale, set, score.tiles) }], ruledWord(entry)),
      buttons: [
        isOpen && !file.isHidden ? decisionButtons(locale, entry) : [],
        [
          isOpen && { label: t('add-evidence'), id: DISPUTE.addEvidence.id({ id }) },
          isCut && { label: t('all-evidence', { n: evidence.length }), id: DISPUTE.readEvidence.id({ id, page: 0 }) },
          isOpen && { label: t('withdraw'), id: DISPUTE.withdraw.id({ id }) },
          file.appealable && appealButton(locale, file.appealable, id),
        ],
      ],
      private: file.isHidden,
    };
  };
}

export function caseNotice({ case: entry, names, isHidden }: CaseFile, card: PostAddress | undefined): View {
  return (locale) => {
    const t = say.in(locale);
    const embed = isHidden
      ? { title: t('new-hidden', entry), description: t('new-hidden-where') }
      : {
          title: t('new-case', { title: caseTitle(locale, entry) }),
          description: lines(
            askedLine(locale, entry, names),
            t('new-case-where', { link: linkTo(card, t('see-case')) ?? '' }),
          ),
        };
    const roleId = entry.ending === null ? entry.pingedRoleId : null;
    const text = isHidden ? t('ping.hidden-case', entry) : t('ping.case', { word: ruledWord(entry) });
    return {
      embed: { ...embed, color: COLORS.waiting, footer: tilesFooter(locale, { key: entry.tiles }) },
      ping: roleId ? { userIds: [], roleId, text } : undefined,
    };
  };
}

export function verdictNotice(
  { case: entry, isHidden, appealable, stakes }: CaseFile,
  ruling: Ruling,
  card: PostAddress | undefined,
): View {
  // The notice is public, and a hidden word's points are as secret as the word.
  const own = isHidden ? [] : stakes.filter(({ play }) => play.memberId === entry.memberId);
  return (locale) => {
    const t = say.in(locale);
    const title = t(`is.${ruling.verdict}`, { word: isHidden ? t('your-word') : ruledWord(entry) });
    const scores = own.map(({ play }) => t('your-play', { points: points(locale, play.valid ? play.points : 0) }));
    const description = lines(...scores, rulingLine(locale, ruling), card?.messageId && linkTo(card, t('see-case')));
    return {
      embed: {
        title: title.replace(/^./, (first) => first.toUpperCase()),
        description,
        color: RULING_COLORS[ruling.verdict],
      },
      buttons: [[appealable && appealButton(locale, appealable, entry.id)]],
      ping: { userIds: entry.by.userId ? [entry.by.userId] : [], text: t('ping.verdict', { verdict: title }) },
    };
  };
}
