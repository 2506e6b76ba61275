// Rulings from a file: shown first, and then applied all at once.

import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '../../core/calendar.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { TileSetKey } from '../../core/tiles/tile-sets.ts';
import { type Page, pageOf } from '../../platform/db/pages.ts';
import { nextNumber } from '../../platform/db/reasons.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { type FileProblem, MAX_IMPORT_BYTES } from '../../words/upload/problems.ts';
import type { ImportedRuling, ImportProblem, RulingImport } from '../../words/upload/read-rulings.ts';
import { allInForce, type Decision, type Subject, serverTileSet } from '../lexicon/index.ts';
import { keyOf, makeRulings } from './carry-through.ts';
import type { Consequences } from './consequences.ts';
import { DEADLINES } from './kinds.ts';
import { asModerator } from './moderation.ts';
import { deleteImport, findImport, saveImport, type WaitingImport } from './store/drafts.ts';

/**
 * What a row would do, in the order of the preview. A `reworded` ruling keeps its verdict.
 * An `overtaken` row is left out: its word was ruled on after the preview, so nobody saw what it would replace.
 */
export const ROW_KINDS = ['reversed', 'added', 'reworded', 'overtaken', 'unchanged'] as const;
const ROWS_A_PAGE = 30;

type RowKind = (typeof ROW_KINDS)[number];
type SortedRows = Record<RowKind, ImportedRuling[]>;

export type ImportRefusal =
  ImportProblem | { readonly code: FileProblem | QueueProblem | 'not-a-moderator' | 'import-gone' };

export interface ImportPreview {
  readonly id: string;
  readonly file: RulingImport;
  readonly rows: Readonly<SortedRows>;
  readonly changesAnything: boolean;
  readonly page: Page<ImportedRuling & { readonly kind: RowKind }>;
}

export interface Imported extends Consequences {
  readonly made: number;
  readonly leftAlone: readonly Subject[];
}

async function sortRows({ db }: Services, guildId: string, { file, lastRuling }: WaitingImport): Promise<SortedRows> {
  const inForce = new Map((await allInForce(db, guildId)).map((ruling) => [keyOf(ruling), ruling]));
  function kindOf(row: ImportedRuling): RowKind {
    const old = inForce.get(keyOf(row));
    if (!old) return 'added';
    if (old.verdict === row.verdict && (!row.reason || old.reason === row.reason)) return 'unchanged';
    if (old.number > lastRuling) return 'overtaken';
    return old.verdict === row.verdict ? 'reworded' : 'reversed';
  }
  const rows: SortedRows = { reversed: [], added: [], reworded: [], overtaken: [], unchanged: [] };
  for (const row of file.rulings) rows[kindOf(row)].push(row);
  return rows;
}

const changesIn = ({ reversed, added, reworded }: SortedRows): ImportedRuling[] => [...added, ...reversed, ...reworded];

async function previewOf(
  services: Services,
  guildId: string,
  waiting: WaitingImport,
  index: number,
): Promise<ImportPreview> {
  const rows = await sortRows(services, guildId, waiting);
  const inOrder = ROW_KINDS.flatMap((kind) => rows[kind].map((row) => ({ ...row, kind })));
  const page = pageOf(inOrder, { index, size: ROWS_A_PAGE });
  return { id: waiting.id, file: waiting.file, rows, changesAnything: changesIn(rows).length > 0, page };
}

export async function previewImport(
  services: Services,
  actor: Actor,
  { file, tiles, verdict }: { readonly file: Attachment; readonly tiles?: TileSetKey; readonly verdict?: Decision },
): Promise<Result<ImportPreview, ImportRefusal>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  if (file.size > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
  const set = await serverTileSet(services, actor, tiles);
  const read = await services.attachments.readRulings(actor.guildId, file, { set, verdict });
  if (!read.ok) return fail(typeof read.problem === 'string' ? { code: read.problem } : read.problem);

  return asModerator(services, actor, async (change, memberId) => {
    const lastRuling = (await nextNumber(change, 'rulings')) - 1;
    const waiting = { id: randomUUID(), memberId, lastRuling, file: read.value };
    await saveImport(change, waiting);
    await setDeadline(change, DEADLINES.importLapse(waiting), change.now() + HOUR_MS);
    return ok(await previewOf(change, actor.guildId, waiting, 0));
  });
}

export async function pageOfImport(
  services: Services,
  actor: Actor,
  id: string,
  index: number,
): Promise<Result<ImportPreview, ImportRefusal>> {
  if (!(await isModerator(services, actor))) return fail({ code: 'not-a-moderator' });
  const waiting = await findImport(services.db, actor.guildId, id);
  return waiting ? ok(await previewOf(services, actor.guildId, waiting, index)) : fail({ code: 'import-gone' });
}

export function applyImport(services: Services, actor: Actor, id: string): Promise<Result<Imported, ImportRefusal>> {
  return asModerator(services, actor, async (change, memberId) => {
    const waiting = await findImport(change.db, actor.guildId, id);
    if (!waiting) return fail({ code: 'import-gone' });
    await deleteImport(change, id);
    const rows = await sortRows(change, actor.guildId, waiting);
    const { rulings, ...consequences } = await makeRulings(change, memberId, changesIn(rows));
    return ok({ ...consequences, made: rulings.length, leftAlone: rows.overtaken });
  });
}
