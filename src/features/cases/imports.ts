// Rulings from a file: shown first, and then applied all at once.

import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HOUR_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SET_KEYS } from '../../core/tiles/tile-sets.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { type FileProblem, MAX_IMPORT_BYTES } from '../../words/upload/problems.ts';
import type { ImportDefaults, ImportedRuling, ImportProblem } from '../../words/upload/read-rulings.ts';
import type { Skips } from '../../words/upload/tally.ts';
import { makeRulings } from './carry-through.ts';
import { DEADLINES } from './kinds.ts';
import { asModerator } from './moderation.ts';

const STORED = z.object({
  version: z.literal(1),
  rulings: z.array(
    z.object({
      tiles: z.enum(TILE_SET_KEYS),
      word: z.string(),
      verdict: z.enum(['allow', 'reject']),
      reason: z.string().nullable(),
    }),
  ),
});

export type ImportRefusal =
  ImportProblem | { readonly code: FileProblem | QueueProblem | 'not-a-moderator' | 'import-gone' };

interface Difference {
  readonly added: readonly ImportedRuling[];
  /** Those that turn a verdict round, and those that only give it another reason. */
  readonly reversed: readonly ImportedRuling[];
  readonly reworded: readonly ImportedRuling[];
}

export interface ImportPreview extends Difference, Skips {
  /** Undefined if nothing would change. */
  readonly id: string | undefined;
  readonly unchanged: number;
}

async function differenceOf({ db, guildId }: Change, rulings: readonly ImportedRuling[]): Promise<Difference> {
  const rows = await db
    .selectFrom('rulings')
    .select(['tiles', 'word', 'verdict', 'reason'])
    .where((row) => row.and({ guildId, inForce: 1 }))
    .execute();
  const inForce = new Map(rows.map((row) => [`${row.tiles} ${row.word}`, row]));
  const difference = {
    added: [] as ImportedRuling[],
    reversed: [] as ImportedRuling[],
    reworded: [] as ImportedRuling[],
  };
  for (const ruling of rulings) {
    const old = inForce.get(`${ruling.tiles} ${ruling.word}`);
    if (!old) difference.added.push(ruling);
    else if (old.verdict !== ruling.verdict) difference.reversed.push(ruling);
    else if (ruling.reason && old.reason !== ruling.reason) difference.reworded.push(ruling);
  }
  return difference;
}

export async function previewImport(
  services: Services,
  actor: Actor,
  file: Attachment,
  defaults: ImportDefaults,
): Promise<Result<ImportPreview, ImportRefusal>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  if (file.size > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
  const read = await services.attachments.readRulings(actor.guildId, file, defaults);
  if (!read.ok) return fail(typeof read.problem === 'string' ? { code: read.problem } : read.problem);
  const { rulings, ...skips } = read.value;

  return asModerator(services, actor, async (change, memberId) => {
    const difference = await differenceOf(change, rulings);
    const changes = Object.values(difference).flat().length;
    const id = changes > 0 ? randomUUID() : undefined;
    if (id) {
      // A moderator has one import waiting, so they cannot pile up.
      await change.db.deleteFrom('imports').where('memberId', '=', memberId).execute();
      const row = { id, guildId: actor.guildId, memberId, rulings: JSON.stringify({ version: 1, rulings }) };
      await change.db.insertInto('imports').values(row).execute();
      await setDeadline(change, DEADLINES.importLapse({ id }), change.now() + HOUR_MS);
    }
    return ok({ ...difference, ...skips, id, unchanged: rulings.length - changes });
  });
}

export function takeImport({ db, guildId }: Change, id: string): Promise<{ rulings: string } | undefined> {
  return db
    .deleteFrom('imports')
    .where((row) => row.and({ id, guildId }))
    .returning('rulings')
    .executeTakeFirst();
}

export function applyImport(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ made: number; leftOpen: readonly number[] }, ImportRefusal>> {
  return asModerator(services, actor, async (change, memberId) => {
    const waiting = await takeImport(change, id);
    if (!waiting) return fail({ code: 'import-gone' });
    const changes = Object.values(await differenceOf(change, STORED.parse(JSON.parse(waiting.rulings)).rulings)).flat();
    return ok({ made: changes.length, leftOpen: (await makeRulings(change, memberId, changes)).leftOpen });
  });
}
