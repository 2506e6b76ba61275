import { stringify } from 'csv-stringify/sync';
import type { Page, Ruling } from '../core/records.ts';
import { TILE_SETS } from '../core/tiles/tile-sets.ts';
import { customId } from './custom-id.ts';
import { tilesFooter } from './score.ts';
import { lines, showDate, showPerson, showText, showWord } from './text.ts';
import { COLORS, notice, pageButtons, type View } from './view.ts';

export const RULINGS_A_PAGE = 10;
/** Four reasons of full length fit in one embed. */
export const HISTORY_A_PAGE = 4;

const DONE = { allow: 'Allowed', reject: 'Rejected', remove: 'Removed' };
const MARK = { allow: '✅', reject: '❌', remove: '↩️' };
export const RULING_COLORS = { allow: COLORS.good, reject: COLORS.bad, remove: COLORS.closed };

export function ruledWord({ tiles, word }: Pick<Ruling, 'tiles' | 'word'>, most?: number): string {
  return showWord(TILE_SETS[tiles], word, most);
}

/** Allowed by Ada on 1 May, in case #3 */
export function rulingLine({ verdict, by, at, caseNumber }: Ruling): string {
  return `${MARK[verdict]} ${DONE[verdict]} by ${showPerson(by)} on ${showDate(at)}${caseNumber ? `, in case #${caseNumber}` : ''}`;
}

export function reasonLine({ reason, tiles }: Pick<Ruling, 'reason' | 'tiles'>, most?: number): string | null {
  return reason && `“${showText(reason, TILE_SETS[tiles], most)}”`;
}

export function rulingView(ruling: Ruling): View {
  const removed = ruling.verdict === 'remove';
  const effect = removed
    ? 'The word list decides again.'
    : 'The ruling holds in this server until a moderator changes it with `/ruling`.';
  return {
    embed: {
      title: removed
        ? `The ruling on ${ruledWord(ruling)} is removed`
        : `${ruledWord(ruling)} is ${DONE[ruling.verdict].toLowerCase()}`,
      description: lines(rulingLine(ruling), reasonLine(ruling), effect),
      color: RULING_COLORS[ruling.verdict],
      footer: tilesFooter(TILE_SETS[ruling.tiles]),
    },
  };
}

export function rulingListView(page: Page<Ruling>): View {
  if (page.items.length === 0) return notice('No rulings in force', 'Ask for one with `/dispute`.', COLORS.closed);
  const fields = page.items.map((ruling) => ({
    name: `${ruledWord(ruling)} (${TILE_SETS[ruling.tiles].name})`,
    value: lines(rulingLine(ruling), reasonLine(ruling, 100)),
  }));
  return {
    embed: {
      title: 'Rulings in force',
      fields,
      color: COLORS.wood,
      footer: { text: `Page ${page.index + 1}, newest first` },
    },
    buttons: [pageButtons(page, (index) => customId('ruling', 'list', index))],
    private: true,
  };
}

export function historyView(page: Page<Ruling>): View {
  const [first] = page.items;
  if (!first)
    return notice(
      'No rulings on that word',
      'The word list decides it. Ask for a ruling with `/dispute`.',
      COLORS.closed,
    );
  // The reason has a field to itself, as it may fill one.
  const fields = page.items.flatMap((ruling) => {
    const reason = reasonLine(ruling);
    return [
      { name: `Ruling ${ruling.number}`, value: rulingLine(ruling) },
      ...(reason ? [{ name: 'Reason', value: reason }] : []),
    ];
  });
  return {
    embed: {
      title: `Rulings on ${ruledWord(first)}`,
      fields,
      color: COLORS.wood,
      footer: { text: `Page ${page.index + 1}, newest first` },
    },
    // A word may not fit in a button's id, so one of its rulings stands for it.
    buttons: [pageButtons(page, (index) => customId('ruling', 'history', index, first.number))],
    private: true,
  };
}

export function rulingExportView(rulings: readonly (Ruling & { inForce: number })[]): View {
  const rows = rulings.map(({ word, tiles, verdict, reason, by, at, caseNumber, inForce }) => [
    word,
    tiles,
    verdict,
    reason,
    by.name,
    new Date(at).toISOString(),
    caseNumber,
    inForce ? 'yes' : 'no',
  ]);
  const columns = ['word', 'tiles', 'verdict', 'reason', 'moderator', 'date', 'case', 'in_force'];
  // The byte order mark makes Excel read UTF-8.
  const csv = stringify(rows, { header: true, columns, bom: true, escape_formulas: true, quoted_match: /[;\t\r\n]/ });
  return {
    ...notice(
      'Every ruling of this server',
      'The file lists them oldest first, with replaced and removed ones.',
      COLORS.wood,
    ),
    file: { name: 'rulings.csv', data: Buffer.from(csv) },
  };
}
