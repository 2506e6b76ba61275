import { batchesOf } from '../../platform/db/pages.ts';
import { arg, control } from '../../platform/discord/controls.ts';
import { COLORS, danger, notice, primary, refusal, type View, withButtons } from '../../platform/discord/view.ts';
import type { Locale } from '../../platform/text/locales.ts';
import { showText } from '../../platform/text/member-text.ts';
import { lines, setName } from '../../platform/text/phrases.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import { hasBuiltInList } from '../../words/built-in.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import { consequenceLines, leftAloneLine } from '../cases/index.ts';
import { fileProblem, layoutLine, skippedLines, type Upload } from '../lexicon/index.ts';
import { type ListProblem, MAX_LIST_NAME_LENGTH, type Reset, type Undone, type Uploaded } from './actions.ts';
import { say } from './messages.ts';

const onUpload = { tiles: arg.tiles, number: arg.whole };

export const UPLOAD = {
  undo: control('settings:undo', onUpload),
  addInstead: control('settings:add', onUpload),
  reset: control('settings:reset', { tiles: arg.tiles, uploadId: arg.text }),
};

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
      layoutLine(locale, report.layout),
      ...skippedLines(locale, set, report),
    );
  };
  const upload = { tiles: set.key, number };
  return withButtons(notice(text, warns ? COLORS.waiting : COLORS.good), (locale) => [
    { label: say('undo')(locale), id: UPLOAD.undo.id(upload) },
    isShort && primary(say('add-instead')(locale), UPLOAD.addInstead.id(upload)),
  ]);
}

export function undoneView(undone: Undone): View {
  return notice((locale) =>
    lines(
      say('undone')(locale),
      undone.allowed > 0 && say('allowed', { n: undone.allowed })(locale),
      leftAloneLine(locale, undone.leftAlone),
      ...consequenceLines(locale, undone),
    ),
  );
}

/** It offers the server's other uploads, since one of those may have been meant. */
export function resetView({ set, hadUpload, others }: Reset): View {
  return (locale) => {
    const t = say.in(locale);
    const nameOf = ({ tiles }: Upload): string => setName(locale, { key: tiles });
    const values = { set: setName(locale, set), key: set.key };
    const text = lines(
      t(hadUpload ? 'reset' : 'nothing-to-reset', values),
      t(hasBuiltInList(set) ? 'built-in' : 'no-list', values),
      ...others.map((upload) => t('other-upload', { set: nameOf(upload), name: showText(upload.name, undefined, 30) })),
    );
    const buttons = others.map((upload) =>
      danger(t('reset-set', { set: nameOf(upload) }), UPLOAD.reset.id({ tiles: upload.tiles, uploadId: upload.id })),
    );
    return { ...notice(() => text, hadUpload ? COLORS.good : COLORS.closed)(locale), buttons: batchesOf(buttons, 5) };
  };
}

export function listRefusal(problem: ListProblem | FileProblem | QueueProblem): View {
  if (problem === 'not-a-manager' || problem === 'bad-name' || problem === 'list-changed')
    return refusal(say(problem, { most: MAX_LIST_NAME_LENGTH }));
  return refusal((locale) => say('file-refused', { why: fileProblem(problem)(locale) })(locale));
}
