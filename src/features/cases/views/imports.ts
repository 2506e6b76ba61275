import type { TileSet } from '../../../core/tiles/tile-sets.ts';
import { COLORS, field, notice, refusal, success, type View } from '../../../platform/discord/view.ts';
import type { Locale } from '../../../platform/text/locales.ts';
import { showText } from '../../../platform/text/member-text.ts';
import { lines } from '../../../platform/text/phrases.ts';
import type { ImportedRuling } from '../../../words/upload/read-rulings.ts';
import { fileProblem, skippedLines } from '../../lexicon/index.ts';
import { RULING } from '../controls.ts';
import type { ImportPreview, ImportRefusal } from '../imports.ts';
import { say } from '../messages/index.ts';
import { leftOpenLine, ruledWord } from './rulings.ts';

const WORDS_SHOWN = 30;

function sample(rulings: readonly ImportedRuling[]): string {
  const shown = rulings
    .slice(0, WORDS_SHOWN)
    .map((ruling) => `${ruling.verdict === 'allow' ? '✅' : '❌'} ${ruledWord(ruling, 15)}`);
  return shown.join(', ') + (rulings.length > WORDS_SHOWN ? ', …' : '');
}

export function importPreviewView(set: TileSet, preview: ImportPreview): View {
  return (locale) => {
    const t = say.in(locale);
    const { id, unchanged, skipped } = preview;
    const fields = (['added', 'reversed', 'reworded'] as const).flatMap((kind) =>
      field(t(`import.${kind}`, { n: preview[kind].length }), sample(preview[kind])),
    );
    const description = lines(
      t(id ? 'import.not-yet' : 'import.nothing'),
      unchanged > 0 && t('import.unchanged', { n: unchanged }),
      ...(skipped > 0 ? skippedLines(locale, set, preview) : []),
    );
    return {
      embed: { title: t('import.title'), description, fields, color: COLORS.waiting },
      buttons: [[id !== undefined && success(t('import'), RULING.import.id({ id }))]],
      private: true,
    };
  };
}

export function importedView({ made, leftOpen }: { made: number; leftOpen: readonly number[] }): View {
  return notice((locale) => lines(say('imported', { n: made })(locale), leftOpenLine(locale, leftOpen)));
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
