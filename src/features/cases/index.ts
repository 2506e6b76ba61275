// Disputes, the cases that they open, and the rulings that close them.

import { withDate } from '../../platform/db/members.ts';
import type { View } from '../../platform/discord/view.ts';
import type { Feature, PostHandler } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { type CaseFile, caseFileOf } from './case-file.ts';
import { takeImport } from './imports.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { dropCase, unhideCase } from './lifecycle.ts';
import { dropUndisputed } from './plays.ts';
import { findCase } from './store.ts';
import { caseCard, caseNotice, verdictNotice } from './views/card.ts';

export { makeRulings } from './carry-through.ts';
export * from './controls.ts';
export * from './disputes.ts';
export { applyImport, previewImport } from './imports.ts';
export { POSTS as CASE_POSTS } from './kinds.ts';
export * from './lists.ts';
export * from './moderation.ts';
export { type DisputeStatus, type Disputes, disputesOn, dropPlays, recordPlays } from './plays.ts';
export type { JudgedPlay, Plays } from './schema.ts';
export * from './views/disputes.ts';
export * from './views/imports.ts';
export { historyView, ruledView, rulingExportView, rulingListView } from './views/rulings.ts';

function drawing(
  view: (file: CaseFile, card: PostAddress | undefined) => View | undefined,
): PostHandler<{ id: string }>['draw'] {
  return async (services, { id }, { guildId }) => {
    const found = await findCase(services.db, guildId, id);
    return found && view(await caseFileOf(services, found), await findPost(services.db, POSTS.card({ id })));
  };
}

export const cases: Feature = {
  posts: handlePosts(POSTS, {
    card: { draw: drawing(caseCard) },
    notice: { draw: drawing(caseNotice), isNotice: true },
    verdict: { draw: drawing((file, card) => file.ruling && verdictNotice(file, file.ruling, card)), isNotice: true },
  }),
  deadlines: handleDeadlines(DEADLINES, {
    lapse: { fire: (change, { id }) => dropCase(change, id, 'lapsed') },
    unhide: { fire: (change, { id }) => unhideCase(change, id) },
    disputeWindow: { fire: (change, { sourceId }) => dropUndisputed(change, sourceId) },
    importLapse: { fire: async (change, { id }) => void (await takeImport(change, id)) },
  }),
  personalData: {
    async read({ db }, { id }) {
      const asked = db
        .selectFrom('cases')
        .select(['number', 'tiles', 'word', 'reason', 'at', 'ending'])
        .where('memberId', '=', id);
      const evidence = db.selectFrom('evidence').select(['reason', 'at']).where('memberId', '=', id);
      const disputed = db
        .selectFrom('judgedPlays')
        .select(['game', 'word', 'revealedAt as at'])
        .where('disputedBy', '=', id);
      const imports = await db.selectFrom('imports').select('rulings').where('memberId', '=', id).execute();
      return {
        cases: (await asked.orderBy('number').execute()).map(withDate),
        evidence: (await evidence.orderBy('number').execute()).map(withDate),
        disputedPlays: (await disputed.execute()).map(withDate),
        waitingImports: imports.map(({ rulings }) => JSON.parse(rulings)),
      };
    },
    async forget({ db }, { id }) {
      for (const table of ['cases', 'evidence'] as const)
        await db.updateTable(table).set({ reason: null }).where('memberId', '=', id).execute();
      await db.deleteFrom('imports').where('memberId', '=', id).execute();
    },
  },
};
