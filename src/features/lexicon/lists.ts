// Which word list a server uses, and which of those that it used before are still kept.
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../core/calendar.ts';
import type { WordList } from '../../core/graph/lexicon.ts';
import type { WordGraph } from '../../core/graph/word-graph.ts';
import type { TileSet, TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { setDeadline } from '../../platform/schedule/deadlines.ts';
import { builtInList } from '../../words/built-in.ts';
import { DEADLINES } from './kinds.ts';
import { changesToKeep } from './retention.ts';
import type { ListChange } from './schema.ts';
import {
  addListChange,
  keepOnly,
  lastListChange,
  listChanges,
  type NamedChange,
  uploadedGraph,
} from './store/lists.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The first deal of each thing that is still being played in a server. The word lists of those moments are kept. */
    dealsInPlay?(services: Services, guildId: string): Promise<readonly number[]>;
  }
}

/** Every upload has a new id, so what is cached is never stale, whichever process replaced the list. */
const graphs = new LRUCache<string, WordGraph>({ maxSize: 96 * 2 ** 20, sizeCalculation: (graph) => graph.byteLength });

async function readGraph(db: Db, id: string): Promise<WordGraph | undefined> {
  const graph = await uploadedGraph(db, id);
  if (graph) graphs.set(id, graph);
  return graph;
}

/** The list that a change put in use. */
export async function listAfter(
  { db }: Services,
  set: TileSet,
  change: NamedChange | undefined,
): Promise<WordList | undefined> {
  const { uploadId, name } = change ?? {};
  const graph = uploadId && (graphs.get(uploadId) ?? (await readGraph(db, uploadId)));
  if (graph) return { name: name ?? '', graph, uploadId };
  return builtInList(set);
}

/** It looks again each day, for as long as an old list is kept. */
export async function dropOldLists(change: Change, tiles: TileSetKey): Promise<void> {
  const { db, guildId, now, features } = change;
  const deals: number[] = [];
  for (const { dealsInPlay } of Object.values(features)) deals.push(...((await dealsInPlay?.(change, guildId)) ?? []));
  const kept = changesToKeep(await listChanges(db, guildId, tiles), deals, now());
  await keepOnly(change, tiles, kept);
  await setDeadline(change, DEADLINES.oldLists({ guildId, tiles }), kept.length > 1 ? now() + DAY_MS : null);
}

/** Returns the change's number. */
export async function useList(
  change: Change,
  next: Pick<ListChange, 'tiles' | 'uploadId' | 'memberId'>,
): Promise<number> {
  const { db, guildId, now } = change;
  const last = await lastListChange(db, guildId, next.tiles);
  const number = (last?.number ?? 0) + 1;
  await addListChange(change, { ...next, guildId, number, at: now() });
  await dropOldLists(change, next.tiles);
  return number;
}
