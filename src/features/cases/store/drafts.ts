// What waits an hour for its member's next press: an import, or the reason for an appeal. A member has one of each.
import { z } from 'zod';
import { TILE_SET_KEYS } from '../../../core/tiles/tile-sets.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import { SKIP_REASONS } from '../../../words/upload/problems.ts';
import { LIST_LAYOUTS } from '../../../words/upload/read-list.ts';
import type { RulingImport } from '../../../words/upload/read-rulings.ts';
import type { AppealDraft, ImportRow } from '../schema.ts';

const STORED_IMPORT = z.object({
  version: z.literal(2),
  layout: z.enum(LIST_LAYOUTS),
  verdictColumn: z.string().optional(),
  unread: z.array(z.string()),
  skipped: z.number(),
  firstSkipped: z.array(z.object({ line: z.number(), text: z.string(), reason: z.enum(SKIP_REASONS) })),
  rulings: z.array(
    z.object({
      tiles: z.enum(TILE_SET_KEYS),
      word: z.string(),
      verdict: z.enum(['allow', 'reject']),
      reason: z.string().nullable(),
    }),
  ),
});

export type WaitingImport = Omit<ImportRow, 'guildId' | 'rulings'> & { readonly file: RulingImport };

export async function saveImport({ db, guildId }: Change, { file, ...row }: WaitingImport): Promise<void> {
  await db.deleteFrom('imports').where('memberId', '=', row.memberId).execute();
  await db
    .insertInto('imports')
    .values({ ...row, guildId, rulings: JSON.stringify({ version: 2, ...file }) })
    .execute();
}

export async function findImport(db: Db, guildId: string, id: string): Promise<WaitingImport | undefined> {
  const row = await db
    .selectFrom('imports')
    .selectAll()
    .where((rows) => rows.and({ id, guildId }))
    .executeTakeFirst();
  return row && { ...row, file: STORED_IMPORT.parse(JSON.parse(row.rulings)) };
}

export async function deleteImport({ db }: Change, id: string): Promise<void> {
  await db.deleteFrom('imports').where('id', '=', id).execute();
}

export async function saveAppealDraft({ db }: Change, draft: AppealDraft): Promise<void> {
  await db
    .insertInto('appealDrafts')
    .values(draft)
    .onConflict((conflict) => conflict.column('memberId').doUpdateSet(draft))
    .execute();
}

export async function draftedReason(db: Db, memberId: string, rulingNumber: number): Promise<string | undefined> {
  const row = await db
    .selectFrom('appealDrafts')
    .select('reason')
    .where((rows) => rows.and({ memberId, rulingNumber }))
    .executeTakeFirst();
  return row?.reason;
}

export async function deleteAppealDraft({ db }: Change, memberId: string): Promise<void> {
  await db.deleteFrom('appealDrafts').where('memberId', '=', memberId).execute();
}
