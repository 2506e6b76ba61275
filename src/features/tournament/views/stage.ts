// A stage's message and the result: the matches, and the table or the bracket.
import { pageOf } from '../../../platform/db/pages.ts';
import { type Button, COLORS, type Message, pageButtons, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import {
  headline,
  lines,
  listOf,
  pageFooter,
  showDeadline,
  signed,
  titleName,
} from '../../../platform/text/phrases.ts';
import { TOURNAMENT } from '../controls.ts';
import { say } from '../messages.ts';
import type { TournamentRecord } from '../record.ts';
import { goesOn } from '../rules/bracket.ts';
import { isOpen, isStillIn, lastStageOf, type Match, matchesIn } from '../rules/state.ts';
import { standingsOf, tieBreakAtTop, winsOf } from '../rules/table.ts';
import { memberOf } from '../tournament.ts';
import { cardView } from './card.ts';
import {
  holdLine,
  manageButton,
  matchLine,
  myMatchButton,
  nameOf,
  pingOf,
  shownTitle,
  stageName,
  stageTitle,
} from './parts.ts';
import { pictureOf } from './pictures.ts';

/** A league of 16 fits on one page. The characters leave room for the news above the lists. */
const [LINES_A_PAGE, CHARACTERS_A_PAGE] = [24, 3300];

interface Section {
  readonly heading?: string;
  readonly rows: readonly string[];
}

/** A section that runs over a page has its heading on both. */
function pagesOf(sections: readonly Section[]): string[] {
  const pages: string[] = [];
  let [text, count] = ['', 0];
  for (const { heading, rows } of sections)
    for (const [index, row] of rows.entries()) {
      if (count === LINES_A_PAGE || text.length + row.length > CHARACTERS_A_PAGE) {
        pages.push(text.trim());
        [text, count] = ['', 0];
      }
      if (heading && (index === 0 || count === 0)) text += `\n\n**${heading}**`;
      text += `\n${row}`;
      count++;
    }
  return [...pages, text.trim()];
}

function matchRows(locale: Locale, record: TournamentRecord, matches: readonly Match[]): string[] {
  const byesLast = matches.toSorted((a, b) => Number(a.result.kind === 'bye') - Number(b.result.kind === 'bye'));
  return byesLast.map((match) => matchLine(locale, record, match));
}

function tableSection(locale: Locale, record: TournamentRecord): Section {
  const t = say.in(locale);
  const rows = standingsOf(record).map((standing) => {
    const [name, withdrawn] = [nameOf(locale, record, standing.seed), record.players[standing.seed - 1]?.withdrawn];
    const shown = withdrawn ? t(`withdrawn.${withdrawn}`, { name }) : name;
    return `**${standing.place}.** ${t('standing', { name: shown, n: winsOf(standing), spread: signed(standing.spread) })}`;
  });
  return { heading: t('standings'), rows };
}

/** Amber v (Blue or Coral) */
function nextStageSection(locale: Locale, record: TournamentRecord, stage: number): Section {
  const t = say.in(locale);
  const candidates = matchesIn(record, stage).map((match) => {
    const names = (isOpen(match) ? match.seeds : [goesOn(match)]).map((seed) => nameOf(locale, record, seed));
    return names.length > 1 ? `(${listOf(locale, names, 'or')})` : names[0];
  });
  const rows = candidates.flatMap((first = '', slot) => {
    const second = candidates[slot + 1];
    return slot % 2 === 0 && second ? t('match.pending', { first, second }) : [];
  });
  return { heading: t('next-up', { stage: stageName(locale, record, stage + 1) }), rows };
}

/** From this stage back to the first. */
function earlierSections(locale: Locale, record: TournamentRecord, from: number): Section[] {
  return Array.from({ length: from }, (_, back) => {
    const played = matchesIn(record, from - back).filter(({ result }) => result.kind !== 'bye');
    return { heading: stageName(locale, record, from - back), rows: matchRows(locale, record, played) };
  });
}

function pagedMessage(
  locale: Locale,
  record: TournamentRecord,
  { title, news, color }: { title: string; news: string; color: number },
  sections: readonly Section[],
  index: number,
  buttons: readonly (Button | false)[],
): Message {
  const page = pageOf(pagesOf(sections), { index, size: 1 });
  const footer = page.index > 0 || page.hasNext ? pageFooter(locale, page) : undefined;
  return {
    embed: { title, description: [news, page.items[0]].filter(Boolean).join('\n\n'), color, footer },
    picture: record.matches.length > 0 ? pictureOf(locale, record) : undefined,
    buttons: [buttons, pageButtons(locale, page, (page) => TOURNAMENT.page.id({ id: record.id, page }))],
  };
}

function stageNews(locale: Locale, record: TournamentRecord): string {
  const t = say.in(locale);
  const { play, dueAt, matches } = record;
  if (!matches.some(isOpen)) return holdLine(locale, record) ?? t('news.all-over');
  return lines(t(`news.${play}`), dueAt !== undefined && t('news.ends', { when: showDeadline(dueAt) }));
}

export function stageView(record: TournamentRecord, index = 0): View {
  const { format, postedStage: stage } = record;
  const matches = matchesIn(record, stage);
  const playing = matches
    .filter(isOpen)
    .flatMap(({ seeds }) => seeds)
    .filter((seed) => isStillIn(record, seed));
  return (locale) => {
    const others =
      format === 'knockout'
        ? [nextStageSection(locale, record, stage), ...earlierSections(locale, record, stage - 1)]
        : [tableSection(locale, record)];
    const heading = {
      title: stageTitle(locale, record, stage),
      news: stageNews(locale, record),
      color: COLORS.waiting,
    };
    const sections = [{ rows: matchRows(locale, record, matches) }, ...others];
    const buttons = [myMatchButton(locale, record), manageButton(locale, record)];
    const text = say('ping.stage', { title: shownTitle(locale, record), stage: stageName(locale, record, stage) });
    return {
      ...pagedMessage(locale, record, heading, sections, index, buttons),
      ping: pingOf(
        record,
        playing.map((seed) => memberOf(record, seed)),
        text(locale),
      ),
    };
  };
}

/** Its results alone: the table or the bracket is in the newest message. */
export function pastStageView(record: TournamentRecord, stage: number): View {
  return (locale) => {
    const rows = matchRows(locale, record, matchesIn(record, stage));
    const shown = rows.filter((_, index) => lines(...rows.slice(0, index + 1)).length <= CHARACTERS_A_PAGE);
    const description = lines(...shown, shown.length < rows.length && '…');
    return { embed: { title: stageTitle(locale, record, stage), description, color: COLORS.closed } };
  };
}

function resultView(record: TournamentRecord, index: number): View {
  const { id, phase, format, play, people, winnerId, players, matches } = record;
  const closeCall = format === 'league' && tieBreakAtTop(record);
  return (locale) => {
    const t = say.in(locale);
    const name = shownTitle(locale, record);
    const ending = phase === 'over' || phase === 'going' || phase === 'joining' ? 'void' : phase;
    const heading = winnerId
      ? {
          title: `🏆 ${headline(locale, [titleName(locale, people.get(winnerId))])}`,
          news: lines(t('result', { title: name, n: players.length }), closeCall && t(`result.${closeCall}`)),
          color: COLORS.wood,
        }
      : { title: t('no-winner'), news: lines(`**${name}**`, t(`ended.${ending}`)), color: COLORS.closed };
    const sections =
      format === 'league' ? [tableSection(locale, record)] : earlierSections(locale, record, lastStageOf(record));
    return pagedMessage(locale, record, heading, sections, index, [
      matches.length > 0 && { label: t('export'), id: TOURNAMENT.export.id({ id }) },
      phase === 'over' && play === 'in-person' && manageButton(locale, record),
    ]);
  };
}

/** How the tournament stands now. It pings nobody. */
export function overviewOf(record: TournamentRecord, index = 0): View {
  if (record.phase === 'joining' || (record.phase === 'going' && record.postedStage === 0)) return cardView(record);
  if (record.phase !== 'going') return resultView(record, index);
  return (locale) => ({ ...stageView(record, index)(locale), ping: undefined });
}
