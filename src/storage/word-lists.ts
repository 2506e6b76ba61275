import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { graphFromBytes, graphToBytes, type WordGraph } from '../core/graph/word-graph.ts';
import type { TileSetKey } from '../core/tiles/tile-sets.ts';
import { bucketOf, definitionIn } from '../words/upload/definition-buckets.ts';
import type { PackedList } from '../words/upload/pack-list.ts';
import type { Db, Schema } from './schema.ts';

export type Upload = Pick<Schema['wordLists'], 'id' | 'name' | 'wordCount' | 'at'>;

const CACHE_BYTES = 128 * 2 ** 20;

export function findUpload(db: Db, guildId: string, tiles: TileSetKey): Promise<Upload | undefined> {
  return db
    .selectFrom('wordLists')
    .select(['id', 'name', 'wordCount', 'at'])
    .where('guildId', '=', guildId)
    .where('tiles', '=', tiles)
    .executeTakeFirst();
}

export async function deleteUpload(trx: Db, guildId: string, tiles: TileSetKey): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('wordLists')
    .where('guildId', '=', guildId)
    .where('tiles', '=', tiles)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function replaceUpload(
  trx: Db,
  about: Omit<Schema['wordLists'], 'id' | 'wordCount' | 'graph'>,
  { graph, definitions, report }: PackedList,
): Promise<void> {
  const listId = randomUUID();
  await deleteUpload(trx, about.guildId, about.tiles);
  await trx
    .insertInto('wordLists')
    .values({ ...about, id: listId, wordCount: report.wordCount, graph: graphToBytes(graph) })
    .execute();
  const buckets = [...definitions].map(([bucket, data]) => ({ listId, bucket, data }));
  if (buckets.length > 0) await trx.insertInto('wordListDefinitions').values(buckets).execute();
}

export async function uploadedDefinition(db: Db, listId: string, word: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('wordListDefinitions')
    .select('data')
    .where('listId', '=', listId)
    .where('bucket', '=', bucketOf(word))
    .executeTakeFirst();
  return row && definitionIn(row.data, word);
}

async function readGraph(db: Db, id: string): Promise<WordGraph | undefined> {
  const row = await db.selectFrom('wordLists').select('graph').where('id', '=', id).executeTakeFirst();
  return row && graphFromBytes(row.graph);
}

/** Every upload has a new id, so what is cached is never stale, whichever process replaced the list. */
export class GraphCache {
  readonly #graphs: LRUCache<string, WordGraph, Db>;

  constructor(maxSize = CACHE_BYTES) {
    this.#graphs = new LRUCache({
      maxSize,
      sizeCalculation: (graph) => graph.byteLength,
      fetchMethod: (id, _stale, { context }) => readGraph(context, id),
      ignoreFetchAbort: true,
    });
  }

  get bytes(): number {
    return this.#graphs.calculatedSize;
  }

  async load(db: Db, id: string): Promise<WordGraph | undefined> {
    if (!db.isTransaction) return this.#graphs.fetch(id, { context: db });
    // A transaction must not wait for a shared read: on SQLite, that read is waiting for the transaction.
    const cached = this.#graphs.get(id);
    if (cached) return cached;
    const graph = await readGraph(db, id);
    if (graph) this.#graphs.set(id, graph);
    return graph;
  }
}
