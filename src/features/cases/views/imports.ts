import { TILE_SETS } from '../../../core/tiles/tile-sets.ts';
import { COLORS, field, notice, pageButtons, refusal, success, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showText } from '../../../platform/text/member-text.ts';
import { lines, listOf, pageFooter, quoted, setName } from '../../../platform/text/phrases.ts';
import type { ImportedRuling, RulingImport } from '../../../words/upload/read-rulings.ts';
import { fileProblem, layoutLine, skippedLines } from '../../lexicon/index.ts';
import { RULING } from '../controls.ts';
import { type Imported, type ImportPreview, type ImportRefusal, ROW_KINDS } from '../imports.ts';
import { say } from '../messages.ts';
import { consequenceLines, leftAloneLine } from './consequences.ts';
import { ruledWord } from './ruling-lines.ts';

/** A line for each tile set. */
function rowLines(locale: Locale, rows: readonly ImportedRuling[]): string {
  const show = (row: ImportedRuling): string => `${row.verdict === 'allow' ? '✅' : '❌'} ${ruledWord(row, 15)}`;
  const lineFor = (key: ImportedRuling['tiles']): string =>
    `*${setName(locale, { key })}* ${rows
      .filter(({ tiles }) => tiles === key)
      .map(show)
      .join(', ')}`;
  return lines(...[...new Set(rows.map(({ tiles }) => tiles))].map(lineFor));
}

function readingLines(locale: Locale, file: RulingImport): (string | false)[] {
  const t = say.in(locale);
  const { layout, verdictColumn, unread, rulings } = file;
  const set = TILE_SETS[rulings[0]?.tiles ?? 'en'];
  const show = (column: string): string => quoted(locale, showText(column, set, 30));
  return [
    verdictColumn ? t('import.verdicts', { column: show(verdictColumn) }) : layoutLine(locale, layout),
    unread.length > 0 &&
      t('import.unread', { n: unread.length, columns: listOf(locale, unread.slice(0, 10).map(show)) }),
    ...skippedLines(locale, set, file),
  ];
}

export function importPreviewView({ id, file, rows, changesAnything, page }: ImportPreview): View {
  return (locale) => {
    const t = say.in(locale);
    const fields = ROW_KINDS.flatMap((kind) => {
      const onPage = page.items.filter((row) => row.kind === kind);
      const later = page.index === 0 && rows[kind].length > 0 && t('import.later');
      return field(t(`import.${kind}`, { n: rows[kind].length }), rowLines(locale, onPage) || later);
    });
    const pages = pageButtons(locale, page, (index) => RULING.importPage.id({ id, page: index }));
    return {
      embed: {
        title: t(changesAnything ? 'import.title' : 'import.nothing'),
        description: lines(changesAnything && t('import.not-yet'), ...readingLines(locale, file)) || undefined,
        fields,
        color: COLORS.waiting,
        footer: pages.length > 0 ? pageFooter(locale, page) : undefined,
      },
      buttons: [pages, [changesAnything && success(t('import'), RULING.import.id({ id }))]],
      private: true,
    };
  };
}

export function importedView(imported: Imported): View {
  return notice((locale) =>
    lines(
      say('imported', { n: imported.made })(locale),
      leftAloneLine(locale, imported.leftAlone),
      ...consequenceLines(locale, imported),
    ),
  );
}

function explain(locale: Locale, problem: Exclude<ImportRefusal, { code: 'not-a-moderator' | 'import-gone' }>): string {
  const t = say.in(locale);
  if ('line' in problem) return t(`import.${problem.code}`, { line: problem.line, value: showText(problem.value) });
  const { code } = problem;
  if (code === 'no-word-column' || code === 'needs-verdict' || code === 'too-many-rulings' || code === 'too-big')
    return t(`import.${code}`);
  return code === 'not-a-moderator' || code === 'import-gone' ? t(code) : fileProblem(code)(locale);
}

export function importRefusal(problem: ImportRefusal): View {
  if (problem.code === 'not-a-moderator' || problem.code === 'import-gone') return refusal(say(problem.code));
  return refusal((locale) => say('import.refused', { why: explain(locale, problem) })(locale));
}
