import { type APIEmbedField, ButtonStyle, channelMention, messageLink } from 'discord.js';
import { judge, type Lexicon } from '../core/graph/lexicon.ts';
import {
  type Case,
  type CaseProblem,
  type Decision,
  MAX_REASON_LENGTH,
  type Page,
  type Place,
  type Ruling,
  type RulingProblem,
} from '../core/records.ts';
import { plainPlay } from '../core/tiles/notation.ts';
import { scoreLetters } from '../core/tiles/scoring.ts';
import { readTiles } from '../core/tiles/spelling.ts';
import type { Definition } from '../words/definitions.ts';
import { customId } from './custom-id.ts';
import { definitionLine } from './lookups.ts';
import { RULING_COLORS, reasonLine, ruledWord, rulingLine, rulingView } from './rulings.ts';
import { scorePicture, tilesFooter } from './score.ts';
import { lines, listOf, points, showDate, showPerson } from './text.ts';
import { verdictLine } from './verdict.ts';
import { type Button, COLORS, type Form, form, notice, pageButtons, refusal, type View } from './view.ts';

/** A message has five rows of buttons, and the pages need one. */
export const CASES_A_PAGE = 4;

export interface CaseFile {
  readonly case: Case;
  readonly lexicon: Lexicon;
  readonly definition: Definition | undefined;
  readonly earlier: Ruling | undefined;
  readonly ruling: Ruling | undefined;
}

function caseTitle(entry: Case, most?: number): string {
  return `Case #${entry.number}: ${ruledWord(entry, most)}`;
}

function decisionButtons({ id }: Case): Button[] {
  return [
    { label: 'Allow', id: customId('dispute', 'allow', id), style: ButtonStyle.Success },
    { label: 'Reject', id: customId('dispute', 'reject', id), style: ButtonStyle.Danger },
  ];
}

function askedLine(entry: Case, most?: number): string {
  return lines(`Asked by ${showPerson(entry.by)} on ${showDate(entry.at)}`, reasonLine(entry, most));
}

function linkTo({ guildId, channelId, messageId }: Place): string {
  return messageId
    ? `[Go to the case](${messageLink(channelId, messageId, guildId)})`
    : `It is in ${channelMention(channelId)}`;
}

export function caseCard({ case: entry, lexicon, definition, earlier, ruling }: CaseFile): View {
  const { set } = lexicon;
  const score = scoreLetters(set, plainPlay(readTiles(set, entry.word).tiles));
  const field = (name: string, value: string | null | undefined): APIEmbedField[] => (value ? [{ name, value }] : []);
  const fields = [
    ...field(
      'The word list says',
      verdictLine(set, judge({ ...lexicon, rulings: new Map() }, readTiles(set, entry.word).tiles)),
    ),
    ...field('Definition', definition ? definitionLine(set, definition) : 'None found.'),
    ...field('Score', points(score.total)),
    ...field('Earlier ruling, since removed', earlier && lines(rulingLine(earlier), reasonLine(earlier, 200))),
    ...field('Ruling', ruling ? rulingLine(ruling) : '⏳ Waiting for a moderator.'),
    ...field('Why', ruling && reasonLine(ruling)),
  ];
  const color = ruling ? RULING_COLORS[ruling.verdict] : COLORS.waiting;
  return {
    embed: { title: caseTitle(entry), description: askedLine(entry), fields, color, footer: tilesFooter(set) },
    picture: scorePicture(set, score),
    buttons: ruling ? [] : [decisionButtons(entry)],
  };
}

export function caseNotice(entry: Case, place: Place): View {
  const description = lines(askedLine(entry), `${linkTo(place)}, or rule on it with \`/ruling open\`.`);
  return { embed: { title: `New: ${caseTitle(entry)}`, description, color: COLORS.waiting } };
}

export function openCasesView(page: Page<Case>): View {
  if (page.items.length === 0)
    return notice('No open cases', 'Nothing waits for a moderator. `/dispute` opens a case.');
  const fields = page.items.map((entry) => ({ name: caseTitle(entry), value: askedLine(entry, 300) }));
  const rows = page.items.map((entry) => [
    { label: `#${entry.number} ${ruledWord(entry, 15)}`, id: customId('dispute', 'label', entry.id), disabled: true },
    ...decisionButtons(entry),
  ]);
  return {
    embed: {
      title: 'Open cases',
      fields,
      color: COLORS.waiting,
      footer: { text: `Page ${page.index + 1}, oldest first` },
    },
    buttons: [...rows, pageButtons(page, (index) => customId('ruling', 'open', index))],
    private: true,
  };
}

export function reasonForm(entry: Case, decision: Decision): Form {
  return form({
    id: customId('dispute', decision, entry.id),
    title: `${decision === 'allow' ? 'Allow' : 'Reject'} ${ruledWord(entry, 30)}`,
    input: 'reason',
    label: 'Why?',
    hint: 'Everyone sees this, on the case and in the word’s history.',
    maxLength: MAX_REASON_LENGTH,
  });
}

export function caseProblemView(problem: CaseProblem): View {
  if (problem.code === 'already-ruled') return { ...rulingView(problem.ruling), private: true };
  if (problem.code === 'case-open') {
    const where = problem.place ? `${linkTo(problem.place)}. ` : '';
    return notice(
      `${caseTitle(problem.case)} is open already`,
      `${where}One ruling will settle it for everyone.`,
      COLORS.waiting,
    );
  }
  const waiting = listOf(problem.cases.map(({ number }) => `#${number}`));
  return refusal('You have three open cases', `Wait for a moderator to rule on one of ${waiting}, then ask again.`);
}

export function joinedCaseView({ case: entry, place }: Extract<CaseProblem, { code: 'case-open' }>): View {
  return notice(
    `Your duel joined ${caseTitle(entry)}`,
    `${place ? `${linkTo(place)}. ` : ''}If the word is allowed, your duel is scored again.`,
    COLORS.waiting,
  );
}

export const RULING_REFUSALS: Record<RulingProblem['code'] | 'not-a-moderator' | 'bad-reason', View> = {
  'case-closed': refusal(
    'That case is closed',
    'It has a ruling already. `/ruling history` shows it, and `/ruling set` replaces it.',
  ),
  'own-duel': refusal(
    'You played in this duel',
    'The case came from a duel of yours, so another moderator has to rule on it.',
  ),
  'no-ruling': refusal('No ruling to remove', 'That word has no ruling in force. `/ruling list` shows those that do.'),
  'not-a-moderator': refusal(
    'Only moderators can rule',
    'That takes Manage Messages, or the moderators’ role from the settings. Ask a moderator, or use `/dispute`.',
  ),
  'bad-reason': refusal('That reason does not fit', `Give a reason of 1 to ${MAX_REASON_LENGTH} characters.`),
};
