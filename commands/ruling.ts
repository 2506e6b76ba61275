import type { TileSetKey } from '../src/core/tiles/tile-sets.ts';
import {
  allowInflections,
  allRulings,
  applyImport,
  caseRefusal,
  historyView,
  importedView,
  importPreviewView,
  importRefusal,
  listHistory,
  listOpenCases,
  listRulings,
  MAX_RULED_WORDS,
  openCasesView,
  pageOfImport,
  previewImport,
  RULING,
  readSubjects,
  removeRuling,
  ruledView,
  ruleOnWords,
  rulingExportView,
  rulingListView,
  type Subjects,
  withSetNote,
} from '../src/features/cases/index.ts';
import type { Subject } from '../src/features/lexicon/index.ts';
import { suggestResults, voidedView, voidRefusal, voidResult } from '../src/features/ratings/index.ts';
import { type Call, either } from '../src/platform/discord/call.ts';
import { type Action, action, type Command, onPress } from '../src/platform/discord/command.ts';
import { choice, file, required, suggested, text } from '../src/platform/discord/options.ts';
import type { View } from '../src/platform/discord/view.ts';
import { MAX_REASON_LENGTH } from '../src/platform/text/reasons.ts';
import { tiles, word } from './shared/options.ts';

const verdict = choice(['allow', 'reject']);
const reason = required(text(MAX_REASON_LENGTH));

async function answerOnWords(
  call: Call,
  typed: { word: string; tiles?: TileSetKey },
  most: number,
  answer: (subjects: Subjects) => Promise<View>,
): Promise<void> {
  const read = await readSubjects(call.services, call.actor, typed, most);
  await call.reply(read.ok ? withSetNote(await answer(read.value), read.value) : caseRefusal(read.problem));
}

function onWord(answer: (subject: Subject, call: Call) => Promise<View>): Action {
  return action({ word, tiles }, (values, call) =>
    answerOnWords(call, values, 1, ({ set, words }) => answer({ tiles: set.key, word: words[0] }, call)),
  );
}

export const ruling: Command = {
  name: 'ruling',
  scope: 'servers',
  subcommands: {
    set: action({ word: required(text(1000)), verdict: required(verdict), reason, tiles }, (values, call) =>
      answerOnWords(call, values, MAX_RULED_WORDS, async ({ set, words }) =>
        either(
          await ruleOnWords(call.services, call.actor, set, words, values.verdict, values.reason),
          ruledView,
          caseRefusal,
        ),
      ),
    ),
    remove: onWord(async (subject, call) =>
      either(await removeRuling(call.services, call.actor, subject), ruledView, caseRefusal),
    ),
    list: action({}, async (_, call) => call.reply(rulingListView(await listRulings(call.services, call.actor, 0)))),
    history: onWord(async (subject, call) => historyView(await listHistory(call.services, call.actor, subject, 0))),
    open: action({}, async (_, call) => call.reply(openCasesView(await listOpenCases(call.services, call.actor, 0)))),
    export: action({}, async (_, call) => {
      await call.defer('private');
      await call.reply(rulingExportView(await allRulings(call.services, call.actor)));
    }),
    import: action({ file: required(file), verdict, tiles }, async (values, call) => {
      await call.defer('private');
      await call.reply(
        either(await previewImport(call.services, call.actor, values), importPreviewView, importRefusal),
      );
    }),
    void: action(
      { result: required(suggested(text(100))), reason },
      async (values, call) =>
        call.reply(
          either(await voidResult(call.services, call.actor, values.result, values.reason), voidedView, voidRefusal),
        ),
      async (typed, _, context) => (context.member ? suggestResults(context.services, context.member, typed) : []),
    ),
  },
  reactions: [
    onPress(RULING.list, async ({ page }, call) =>
      call.replace(rulingListView(await listRulings(call.services, call.actor, page))),
    ),
    onPress(RULING.open, async ({ page }, call) =>
      call.replace(openCasesView(await listOpenCases(call.services, call.actor, page))),
    ),
    onPress(RULING.history, async ({ page, number }, call) =>
      call.replace(historyView(await listHistory(call.services, call.actor, number, page))),
    ),
    onPress(RULING.inflect, async ({ first, count }, call) => {
      const ruled = await allowInflections(call.services, call.actor, first, count);
      await (ruled.ok ? call.replace(ruledView(ruled.value)) : call.reply(caseRefusal(ruled.problem)));
    }),
    onPress(RULING.importPage, async ({ id, page }, call) => {
      const preview = await pageOfImport(call.services, call.actor, id, page);
      await (preview.ok ? call.replace(importPreviewView(preview.value)) : call.reply(importRefusal(preview.problem)));
    }),
    onPress(RULING.import, async ({ id }, call) => {
      const imported = await applyImport(call.services, call.actor, id);
      await (imported.ok ? call.replace(importedView(imported.value)) : call.reply(importRefusal(imported.problem)));
    }),
  ],
};
