// A server's uploaded lists. One that is replaced is kept for a while: for Undo, and for racks dealt under it.

import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../core/calendar.ts';
import type { WordList } from '../../core/graph/lexicon.ts';
import { graphFromBytes, graphToBytes, type WordGraph } from '../../core/graph/word-graph.ts';
import type { TileSet, TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { builtInList } from '../../words/built-in.ts';
import { bucketOf, definitionIn } from '../../words/upload/definition-buckets.ts';
import type { PackedList } from '../../words/upload/pack-list.ts';
import { DEADLINES } from './kinds.ts';
import type { ListChange, UploadRow } from './schema.ts';

export type Upload = Pick<UploadRow, 'id' | 'tiles' | 'name' | 'wordCount' | 'at'>;
export type ListInUse = ListChange & { readonly name: string | null };

const KEEP_MS = 35 * DAY_MS;
const NEWEST_KEPT = 5;

/** Every upload has a new id, so what is cached is never stale, whichever process replaced the list. */
const graphs = new LRUCache<string, WordGraph>({ maxSize: 96 * 2 ** 20, sizeCalculation: (graph) => graph.byteLength });

/** Newest first. */
export function listChanges(db: Db, guildId: string, tiles: TileSetKey, most = NEWEST_KEPT + 2): Promise<ListInUse[]> {
  return db
    .selectFrom('listChanges')
    .leftJoin('uploads', 'uploads.id', 'listChanges.uploadId')
    .selectAll('listChanges')
    .select('name')
    .where('listChanges.guildId', '=', guildId)
    .where('listChanges.tiles', '=', tiles)
    .orderBy('number', 'desc')
    .limit(most)
    .execute();
}

async function readGraph(db: Db, id: string): Promise<WordGraph | undefined> {
  const row = await db.selectFrom('uploads').select('graph').where('id', '=', id).executeTakeFirst();
  const graph = row && graphFromBytes(row.graph);
  if (graph) graphs.set(id, graph);
  return graph;
}

/** The list that a change put in use. */
export async function listAfter(
  { db }: Services,
  set: TileSet,
  change: ListInUse | undefined,
): Promise<WordList | undefined> {
  const { uploadId, name } = change ?? {};
  const graph = uploadId && (graphs.get(uploadId) ?? (await readGraph(db, uploadId)));
  if (graph) return { name: name ?? '', graph, uploadId };
  return builtInList(set);
}

export function uploadsInUse(db: Db, guildId: string): Promise<Upload[]> {
  return db
    .selectFrom('listChanges as change')
    .innerJoin('uploads', 'uploads.id', 'change.uploadId')
    .select(['id', 'uploads.tiles', 'name', 'wordCount', 'uploads.at'])
    .where('change.guildId', '=', guildId)
    .where('change.number', '=', (row) =>
      row
        .selectFrom('listChanges')
        .select((all) => all.fn.max('listChanges.number').as('newest'))
        .whereRef('listChanges.guildId', '=', 'change.guildId')
        .whereRef('listChanges.tiles', '=', 'change.tiles'),
    )
    .orderBy('uploads.tiles')
    .execute();
}

export async function addUpload(
  { db, guildId, now }: Change,
  about: Pick<UploadRow, 'tiles' | 'name' | 'memberId'>,
  { graph, definitions, report }: PackedList,
): Promise<string> {
  const listId = randomUUID();
  const row = { ...about, id: listId, guildId, at: now(), wordCount: report.wordCount, graph: graphToBytes(graph) };
  await db.insertInto('uploads').values(row).execute();
  const buckets = [...definitions].map(([bucket, data]) => ({ listId, bucket, data }));
  if (buckets.length > 0) await db.insertInto('uploadDefinitions').values(buckets).execute();
  return listId;
}

/** Drops the changes that were replaced long ago, or too many times since, and the uploads that only they used. */
export async function dropOldLists(change: Change, tiles: TileSetKey): Promise<void> {
  const { db, guildId, now } = change;
  const changes = await listChanges(db, guildId, tiles);
  const recent = changes
    .map((entry, index) => ({ ...entry, until: changes[index - 1]?.at ?? now() }))
    .filter(({ until }) => until > now() - KEEP_MS);
  // A burst of changes must not push out the list that the open racks were dealt under.
  const longestUsed = recent.slice(NEWEST_KEPT).sort((a, b) => b.until - b.at - (a.until - a.at));
  const kept = [...recent.slice(0, NEWEST_KEPT), ...longestUsed.slice(0, 1)];
  const here = { guildId, tiles };
  await db
    .deleteFrom('listChanges')
    .where((row) => row.and(here))
    .where('number', 'not in', [0, ...kept.map(({ number }) => number)])
    .execute();
  await db
    .deleteFrom('uploads')
    .where((row) => row.and(here))
    .where(
      'id',
      'not in',
      kept.map(({ uploadId }) => uploadId ?? ''),
    )
    .execute();
  const replacedAt = kept.at(-2)?.at;
  await setDeadline(change, DEADLINES.oldLists(here), replacedAt === undefined ? null : replacedAt + KEEP_MS);
}

/** Returns the change's number. */
export async function useList(
  change: Change,
  next: Pick<ListChange, 'tiles' | 'uploadId' | 'memberId'>,
): Promise<number> {
  const { db, guildId, now } = change;
  const [last] = await listChanges(db, guildId, next.tiles, 1);
  const number = (last?.number ?? 0) + 1;
  await db
    .insertInto('listChanges')
    .values({ ...next, guildId, number, at: now() })
    .execute();
  await dropOldLists(change, next.tiles);
  return number;
}

export async function uploadedDefinition(db: Db, listId: string, word: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('uploadDefinitions')
    .select('data')
    .where((rows) => rows.and({ listId, bucket: bucketOf(word) }))
    .executeTakeFirst();
  return row && definitionIn(row.data, word);
}
