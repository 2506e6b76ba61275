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
import { definitionLine, type Ruling, verdictLine } from '../../lexicon/index.ts';
import type { AtStake, CaseFile } from '../case-file.ts';
import { DISPUTE } from '../controls.ts';
import { say } from '../messages/index.ts';
import type { Case } from '../store.ts';
import { RULING_COLORS, reasonLine, ruledWord, rulingLine } from './rulings.ts';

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

function stakeLine(locale: Locale, { play, by, wouldTurn, post }: AtStake): string {
  const t = say.in(locale);
  const what = t('stake', { name: by ? showPerson(locale, by) : t('the-bot'), points: points(locale, play.points) });
  return [
    wouldTurn ? t('would-turn', { stake: what, game: play.game }) : what,
    post?.messageId && linkTo(post, t('see-play')),
  ]
    .filter(Boolean)
    .join(' · ');
}

function statusLine(locale: Locale, { case: entry, ruling, isHidden, lapsesAt }: CaseFile): string {
  const t = say.in(locale);
  if (ruling) return rulingLine(locale, ruling);
  if (entry.ending) return t(entry.ending === 'lapsed' ? 'ended.lapsed' : 'ended.withdrawn');
  return lines(
    t('waiting', { lapses: showDeadline(lapsesAt ?? entry.at) }),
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
    const standing = later ?? ruling;
    const color = standing ? RULING_COLORS[standing.verdict] : entry.ending ? COLORS.closed : COLORS.waiting;
    const [isOpen, { id }] = [entry.ending === null, entry];
    return {
      embed: {
        title: caseTitle(locale, entry),
        description: askedLine(locale, entry, names),
        fields,
        color,
        footer: tilesFooter(locale, set),
      },
      picture: pictureOf([{ faces: facesOf(locale, set, score.tiles) }], ruledWord(entry)),
      buttons: [
        isOpen && !file.isHidden ? decisionButtons(locale, entry) : [],
        [
          isOpen && { label: t('add-evidence'), id: DISPUTE.addEvidence.id({ id }) },
          isCut && { label: t('all-evidence', { n: evidence.length }), id: DISPUTE.readEvidence.id({ id, page: 0 }) },
          isOpen && { label: t('withdraw'), id: DISPUTE.withdraw.id({ id }) },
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
    return { embed: { ...embed, color: COLORS.waiting } };
  };
}

export function verdictNotice(
  { case: entry, isHidden }: CaseFile,
  ruling: Ruling,
  card: PostAddress | undefined,
): View {
  return (locale) => {
    const t = say.in(locale);
    const title = t(`is.${ruling.verdict}`, { word: isHidden ? t('your-word') : ruledWord(entry) });
    const description = lines(rulingLine(locale, ruling), card?.messageId && linkTo(card, t('see-case')));
    return {
      embed: { title, description, color: RULING_COLORS[ruling.verdict] },
      ping: { userIds: entry.by.userId ? [entry.by.userId] : [], text: title },
    };
  };
}
