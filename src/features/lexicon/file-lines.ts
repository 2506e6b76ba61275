// How a file of words was read, and what was wrong with it, in a list or an import.
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { showText } from '../../platform/text/member-text.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import type { ListLayout } from '../../words/upload/read-list.ts';
import type { Skips } from '../../words/upload/tally.ts';
import { say } from './messages.ts';

export function fileProblem(problem: FileProblem | QueueProblem): Text {
  return say(`file.${problem}`);
}

/** Nothing, where there was only one way to read it. */
export function layoutLine(locale: Locale, layout: ListLayout): string | false {
  return layout !== 'words' && layout !== 'json' && say(`layout.${layout}`)(locale);
}

export function skippedLines(locale: Locale, set: TileSet, { skipped, firstSkipped }: Skips): string[] {
  const t = say.in(locale);
  if (skipped === 0) return [];
  return [
    t('skipped', { n: skipped }),
    ...firstSkipped.map(({ line, text, reason }) =>
      t('skipped-line', { line, text: showText(text, set), reason: t(`skip.${reason}`) }),
    ),
  ];
}
