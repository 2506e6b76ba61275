// The private answers to members and moderators, and the Dispute controls that other features show.
import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import {
  type Button,
  COLORS,
  type Form,
  type Menu,
  type Message,
  notice,
  pageButtons,
  refusal,
  type View,
} from '../../../platform/discord/view.ts';
import { linkTo } from '../../../platform/posts/outbox.ts';
import type { Text } from '../../../platform/text/catalogue.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { fit, isSlur } from '../../../platform/text/member-text.ts';
import { lines, pageFooter, points, setName, showDate, titleName } from '../../../platform/text/phrases.ts';
import { MAX_REASON_LENGTH } from '../../../platform/text/reasons.ts';
import { badWordView, type Decision, type Ruling } from '../../lexicon/index.ts';
import { DISPUTE, RULING } from '../controls.ts';
import type { Disputed, DisputeProblem } from '../disputes.ts';
import type { Listing } from '../lists.ts';
import { say } from '../messages.ts';
import type { RulingProblem } from '../moderation.ts';
import type { DisputeStatus } from '../plays.ts';
import type { Case } from '../store/cases.ts';
import type { Evidence } from '../store/evidence.ts';
import type { WordsProblem } from '../subjects.ts';
import { appealButton, askedLine, caseTitle, decisionButtons } from './card.ts';
import { caseNumbers } from './consequences.ts';
import { reasonLine, ruledWord, rulingEmbed } from './ruling-lines.ts';

const MOST_OPTIONS = 25;
/** A longer word might not fit in a control's id, and fits on no board. */
const LONGEST_DISPUTED = 45;

export function disputeButton(locale: Locale, sourceId: string): Button {
  return { label: say('dispute')(locale), id: DISPUTE.play.id({ sourceId }) };
}

/** For words that are not valid: a button, which asks which if there are several. */
export function disputeWordsButton(locale: Locale, set: TileSet, words: readonly string[]): Button | undefined {
  const fitting = [...new Set(words)].filter((word) => word.length <= LONGEST_DISPUTED && !isSlur(set, word));
  while (fitting.join(' ').length > 80) fitting.pop();
  return fitting.length > 0
    ? { label: say('dispute')(locale), id: DISPUTE.word.id({ tiles: set.key, word: fitting.join(' ') }) }
    : undefined;
}

export function disputeNote(
  locale: Locale,
  status: DisputeStatus | undefined,
  valid: boolean | null,
): string | undefined {
  const t = say.in(locale);
  if (!status || status === 'open') return status && t('note.open');
  const note = t(valid ? 'note.allowed' : 'note.rejected');
  return status === 'removed' ? t('note.removed', { note }) : note;
}

function whichWord(locale: Locale, id: string, options: Menu['options']): Message {
  const words = options.slice(0, MOST_OPTIONS);
  const question = say('which-word', {
    words: lines(...words.map(({ label, description }) => `**${label}**${description ? ` · ${description}` : ''}`)),
  });
  return {
    ...notice(question, COLORS.waiting)(locale),
    menu: { id, placeholder: say('pick-word')(locale), options: words },
  };
}

export function whichWordView(set: TileSet, words: readonly string[]): View {
  return (locale) =>
    whichWord(
      locale,
      DISPUTE.word.id({ tiles: set.key, word: '' }),
      words.map((word) => ({ label: word, value: word })),
    );
}

export function disputedView(disputed: Exclude<Disputed, { kind: 'opened' }>): View {
  return (locale) => {
    const t = say.in(locale);
    if (disputed.kind === 'choice') {
      const options = disputed.plays.map((play) => ({
        label: ruledWord(play),
        value: play.key,
        description: t(play.memberId === disputed.memberId ? 'choice.own' : 'choice.other', {
          points: points(locale, play.points),
        }),
      }));
      return whichWord(locale, DISPUTE.play.id({ sourceId: disputed.plays[0]?.sourceId ?? '' }), options);
    }
    if (disputed.kind === 'ruled') {
      const { ruling, names, withPlay, noAppealUntil } = disputed;
      const appeal = noAppealUntil ? t('appeal-from', { date: showDate(noAppealUntil) }) : t('may-appeal');
      return {
        embed: rulingEmbed(locale, ruling, names, withPlay && t('play-follows'), appeal),
        buttons: [[!noAppealUntil && appealButton(locale, ruling)]],
        private: true,
      };
    }
    const { case: entry, post, withPlay, evidence } = disputed;
    const description = lines(
      t(withPlay ? 'play-joined' : 'one-ruling'),
      evidence !== 'none' && t(`joined.${evidence}`),
      post?.messageId && linkTo(post, t('see-case')),
    );
    return {
      embed: { title: t('open-already', { title: caseTitle(locale, entry) }), description, color: COLORS.waiting },
      private: true,
    };
  };
}

export function caseRefusal(problem: DisputeProblem | RulingProblem | WordsProblem): View {
  switch (problem.code) {
    case 'bad-word':
      return badWordView(problem, say('advice'));
    case 'too-many-words':
      return refusal(say(problem.code, problem));
    case 'too-many-cases':
      return refusal((locale) => say(problem.code, { cases: caseNumbers(locale, problem.numbers) })(locale));
    case 'appealed-lately':
      return refusal(say(problem.code, { date: showDate(problem.until) }));
    default:
      return refusal(say(problem.code));
  }
}

export const PASSED_ON = notice(say('passed-on'));

function reasonForm(id: string, title: Text, question: 'why' | 'evidence' | 'appeal', value?: string): Form {
  return (locale) => {
    const t = say.in(locale);
    const input = {
      id: 'reason',
      label: t(`form.${question}`),
      hint: t(`form.${question}-hint`),
      maxLength: MAX_REASON_LENGTH,
      paragraph: true,
      value,
    };
    return { id, title: fit(title(locale), 45), inputs: [input] };
  };
}

export function decisionForm(entry: Case, decision: Decision): Form {
  return reasonForm(DISPUTE[decision].id(entry), say(`form.${decision}-title`, { word: ruledWord(entry) }), 'why');
}

export function evidenceForm(entry: Case): Form {
  return reasonForm(DISPUTE.addEvidence.id(entry), say('form.evidence-title', { word: ruledWord(entry) }), 'evidence');
}

export function appealForm({ ruling, reason }: { ruling: Ruling; reason: string | undefined }): Form {
  const id = DISPUTE.appeal.id({ number: ruling.number, caseId: '' });
  return reasonForm(id, say('form.appeal-title', { word: ruledWord(ruling) }), 'appeal', reason);
}

export function openCasesView(page: Listing<Case>): View {
  if (page.items.length === 0) return notice(say('no-cases'));
  return (locale) => {
    const t = say.in(locale);
    const fields = page.items.map((entry) => ({
      name: `${caseTitle(locale, entry)} · ${setName(locale, { key: entry.tiles })}`,
      value: askedLine(locale, entry, page.names, 600),
    }));
    const rows = page.items.map((entry) => [
      { label: `#${entry.number} ${ruledWord(entry, 15)}`, id: DISPUTE.label.id(entry), disabled: true },
      ...decisionButtons(locale, entry),
    ]);
    return {
      embed: {
        title: t('open-cases'),
        fields,
        color: COLORS.waiting,
        footer: { text: t('oldest-first', { page: page.index + 1 }) },
      },
      buttons: [...rows, pageButtons(locale, page, (index) => RULING.open.id({ page: index }))],
      private: true,
    };
  };
}

export function evidenceView(page: Listing<Evidence> & { readonly case: Case }): View {
  return (locale) => {
    const fields = page.items.map((piece) => ({
      name: say('evidence-from', { name: titleName(locale, piece.by) })(locale),
      value: reasonLine(locale, { ...piece, tiles: page.case.tiles }, page.names) ?? '',
    }));
    return {
      embed: { title: caseTitle(locale, page.case), fields, color: COLORS.waiting, footer: pageFooter(locale, page) },
      buttons: [pageButtons(locale, page, (index) => DISPUTE.readEvidence.id({ id: page.case.id, page: index }))],
      private: true,
    };
  };
}
