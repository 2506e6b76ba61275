// What counts as a word in a server: its uploaded lists and its rulings.

import { withDate } from '../../platform/db/members.ts';
import type { Feature } from '../../platform/feature.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { DEADLINES } from './kinds.ts';
import { dropOldLists } from './lists.ts';
import { ownTilesOf, setOwnTiles } from './tile-choice.ts';

export { type Stake, servesMaker } from './fairness.ts';
export { fileProblem, skippedLines } from './file-lines.ts';
export { addUpload, listAfter, listChanges, type Upload, uploadsInUse, useList } from './lists.ts';
export { definitionsOf, loadLexicon, loadList, loadRulebook } from './load.ts';
export * from './problem-lines.ts';
export * from './rulings.ts';
export type { Decision, RulingRow } from './schema.ts';
export * from './tile-choice.ts';
export * from './typed-words.ts';
export * from './verdict-lines.ts';
export { type WordJudge, wordJudgeFor } from './word-judge.ts';

export const lexicon: Feature = {
  deadlines: handleDeadlines(DEADLINES, { oldLists: { fire: (change, { tiles }) => dropOldLists(change, tiles) } }),
  personalData: {
    outsideServers: {
      read: async ({ db }, userId) => ({ ownTiles: (await ownTilesOf(db, userId)) ?? null }),
      forget: (services, userId) => setOwnTiles(services, userId, undefined),
    },
    async read({ db }, { id }) {
      const rulings = db.selectFrom('rulings').select(['tiles', 'word', 'verdict', 'reason', 'at']).orderBy('number');
      const uploads = db.selectFrom('uploads').select(['tiles', 'name', 'wordCount', 'at']);
      const changes = db.selectFrom('listChanges').select(['tiles', 'at']);
      return {
        rulings: (await rulings.where('memberId', '=', id).execute()).map(withDate),
        uploadedLists: (await uploads.where('memberId', '=', id).execute()).map(withDate),
        changesOfList: (await changes.where('memberId', '=', id).execute()).map(withDate),
      };
    },
    async forget({ db }, { id }) {
      await db.updateTable('rulings').set({ reason: null }).where('memberId', '=', id).execute();
      await db.updateTable('uploads').set({ name: '' }).where('memberId', '=', id).execute();
    },
  },
};
