import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { arg, control } from '../../platform/discord/controls.ts';
import { COLORS, notice, primary, refusal, type View, withButtons } from '../../platform/discord/view.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { showText } from '../../platform/text/member-text.ts';
import { lines, setName } from '../../platform/text/phrases.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import { hasBuiltInList } from '../../words/built-in.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import { fileProblem, skippedLines } from '../lexicon/index.ts';
import { type ListProblem, MAX_LIST_NAME_LENGTH, type Uploaded } from './actions.ts';
import { say } from './messages/index.ts';

const onUpload = { tiles: arg.tiles, number: arg.whole };

export const UPLOAD = { undo: control('settings:undo', onUpload), addInstead: control('settings:add', onUpload) };

function builtInLine(locale: Locale, set: TileSet): string {
  return say(hasBuiltInList(set) ? 'built-in' : 'no-list', { set: setName(locale, set), key: set.key })(locale);
}

export function uploadView({ set, name, report, number, isShort, looksLike }: Uploaded): View {
  const warns = isShort || looksLike !== undefined;
  const text = (locale: Locale): string => {
    const t = say.in(locale);
    return lines(
      t('in-use', { name: showText(name), set: setName(locale, set) }),
      isShort && t('short', { n: report.wordCount }),
      looksLike &&
        (looksLike === 'unknown'
          ? t('foreign')
          : t('looks-like', { set: setName(locale, looksLike), key: looksLike.key })),
      t('took', { n: report.wordCount, repeats: report.repeats }),
      report.layout !== 'words' && report.layout !== 'json' && t(`layout.${report.layout}`),
      ...skippedLines(locale, set, report),
    );
  };
  const upload = { tiles: set.key, number };
  return withButtons(notice(text, warns ? COLORS.waiting : COLORS.good), (locale) => [
    { label: say('undo')(locale), id: UPLOAD.undo.id(upload) },
    isShort && primary(say('add-instead')(locale), UPLOAD.addInstead.id(upload)),
  ]);
}

export function undoneView(allowed: number): View {
  return notice((locale) => lines(say('undone')(locale), allowed > 0 && say('allowed', { n: allowed })(locale)));
}

export function resetView(set: TileSet, hadUpload: boolean): View {
  return notice((locale) => say(hadUpload ? 'reset' : 'nothing-to-reset', { list: builtInLine(locale, set) })(locale));
}

export function listRefusal(problem: ListProblem | FileProblem | QueueProblem): View {
  if (problem === 'not-a-manager' || problem === 'bad-name' || problem === 'list-changed')
    return refusal(say(problem, { most: MAX_LIST_NAME_LENGTH }));
  return refusal((locale) => say('file-refused', { why: fileProblem(problem)(locale) })(locale));
}
