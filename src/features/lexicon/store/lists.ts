import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { graphFromBytes, graphToBytes, type WordGraph } from '../../../core/graph/word-graph.ts';
import type { TileSetKey } from '../../../core/tiles/tile-sets.ts';
import { compileOnce } from '../../../platform/db/compile-once.ts';
import type { Db } from '../../../platform/db/schema.ts';
import type { Change } from '../../../platform/feature.ts';
import { bucketOf, definitionIn } from '../../../words/upload/definition-buckets.ts';
import type { PackedList } from '../../../words/upload/pack-list.ts';
import type { ListChange, UploadRow } from '../schema.ts';

export type Upload = Pick<UploadRow, 'id' | 'tiles' | 'name' | 'wordCount' | 'at'>;
export type NamedChange = ListChange & { readonly name: string | null };

/** Newest first. */
function selectChanges(db: Db, guildId: string, tiles: TileSetKey) {
  return db
    .selectFrom('listChanges')
    .leftJoin('uploads', 'uploads.id', 'listChanges.uploadId')
    .selectAll('listChanges')
    .select('name')
    .where('listChanges.guildId', '=', guildId)
    .where('listChanges.tiles', '=', tiles)
    .orderBy('number', 'desc');
}

// The limit is a literal: SQLite plans a query anew each time that a limit is bound.
const newestChanges = compileOnce((db, guildId: string, tiles: TileSetKey) =>
  selectChanges(db, guildId, tiles).limit(sql.lit(1)),
);

export async function lastListChange(db: Db, guildId: string, tiles: TileSetKey): Promise<NamedChange | undefined> {
  return (await newestChanges(db, guildId, tiles))[0];
}

/** Newest first. */
export function listChanges(db: Db, guildId: string, tiles: TileSetKey): Promise<NamedChange[]> {
  return selectChanges(db, guildId, tiles).execute();
}

export async function addListChange({ db }: Change, row: ListChange): Promise<void> {
  await db.insertInto('listChanges').values(row).execute();
}

/** Deletes a tile set's other changes, and the uploads that only they used. */
export async function keepOnly({ db, guildId }: Change, tiles: TileSetKey, kept: readonly ListChange[]): Promise<void> {
  await db
    .deleteFrom('listChanges')
    .where((row) => row.and({ guildId, tiles }))
    .where('number', 'not in', [0, ...kept.map(({ number }) => number)])
    .execute();
  await db
    .deleteFrom('uploads')
    .where((row) => row.and({ guildId, tiles }))
    .where('id', 'not in', ['', ...kept.flatMap(({ uploadId }) => uploadId ?? [])])
    .execute();
}

export async function uploadedGraph(db: Db, id: string): Promise<WordGraph | undefined> {
  const row = await db.selectFrom('uploads').select('graph').where('id', '=', id).executeTakeFirst();
  return row && graphFromBytes(row.graph);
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

export async function uploadedDefinition(db: Db, listId: string, word: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('uploadDefinitions')
    .select('data')
    .where((rows) => rows.and({ listId, bucket: bucketOf(word) }))
    .executeTakeFirst();
  return row && definitionIn(row.data, word);
}
