// Disputes, the cases that they open, and the rulings that close them.

import type { View } from '../../platform/discord/view.ts';
import type { Feature, PostHandler } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { handleDeadlines } from '../../platform/schedule/kinds.ts';
import { type CaseFile, caseFileOf } from './case-file.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { lapseCase, unhideCase } from './lifecycle.ts';
import { dropUndisputed } from './plays.ts';
import { findCase } from './store/cases.ts';
import { deleteAppealDraft, deleteImport } from './store/drafts.ts';
import { personalData } from './store/personal-data.ts';
import { caseCard, caseNotice, verdictNotice } from './views/card.ts';

export { appeal, startAppeal } from './appeals.ts';
export { makeRulings } from './carry-through.ts';
export type { Consequences } from './consequences.ts';
export * from './controls.ts';
export * from './disputes.ts';
export type { Plays } from './hooks.ts';
export { applyImport, pageOfImport, previewImport } from './imports.ts';
export { POSTS as CASE_POSTS } from './kinds.ts';
export * from './lists.ts';
export * from './moderation.ts';
export { addEvidence, caseToAddTo, withdrawCase } from './open-cases.ts';
export { disputeOutlook } from './outlook.ts';
export { type DisputeStatus, type Disputes, disputesOn, dropPlays, recordPlays } from './plays.ts';
export type { JudgedPlay } from './schema.ts';
export { readSubjects, type Subjects } from './subjects.ts';
export { consequenceLines, leftAloneLine } from './views/consequences.ts';
export * from './views/disputes.ts';
export * from './views/imports.ts';
export * from './views/rulings.ts';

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
    lapse: { fire: (change, { id }) => lapseCase(change, id) },
    unhide: { fire: (change, { id }) => unhideCase(change, id) },
    disputeWindow: { fire: (change, { sourceId }) => dropUndisputed(change, sourceId) },
    draftLapse: { fire: (change, { memberId }) => deleteAppealDraft(change, memberId) },
    importLapse: { fire: (change, { id }) => deleteImport(change, id) },
  }),
  personalData,
};
