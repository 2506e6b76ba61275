// What counts as a word in a server: its uploaded lists and its rulings.

import type { Feature } from '../../platform/feature.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { DEADLINES } from './kinds.ts';
import { dropOldLists } from './lists.ts';
import { personalData } from './store/members.ts';

export { type Stake, servesMaker } from './fairness.ts';
export { fileProblem, layoutLine, skippedLines } from './file-lines.ts';
export { listAfter, useList } from './lists.ts';
export { definitionsOf, loadLexicon, loadList, loadRulebook } from './load.ts';
export * from './problem-lines.ts';
export type { Decision, RulingRow } from './schema.ts';
export { addUpload, listChanges, type Upload, uploadsInUse } from './store/lists.ts';
export { ownTilesOf, setOwnTiles } from './store/members.ts';
export * from './store/rulings.ts';
export * from './tile-choice.ts';
export * from './typed-words.ts';
export * from './verdict-lines.ts';
export { type WordJudge, wordJudgeFor } from './word-judge.ts';

export const lexicon: Feature = {
  deadlines: handleDeadlines(DEADLINES, { oldLists: { fire: (change, { tiles }) => dropOldLists(change, tiles) } }),
  personalData,
};
