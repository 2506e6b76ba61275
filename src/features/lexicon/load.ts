// What decides words in a server now. Each call asks the database what is current, so no process is ever behind.
import { LRUCache } from 'lru-cache';
import { type Lexicon, lexiconOf, type Rulebook, type WordList } from '../../core/graph/lexicon.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import { type Definition, define } from '../../words/definitions.ts';
import { neverOffered, slursOf } from '../../words/slurs.ts';
import { linkIn, plainDefinition } from '../../words/upload/links.ts';
import { listAfter } from './lists.ts';
import { lastListChange, listChanges, uploadedDefinition } from './store/lists.ts';
import { editionOfRulings, rulingsInForce } from './store/rulings.ts';

const BYTES_A_RULING = 80;

const lexicons = new LRUCache<string, Lexicon>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: ({ offered, rulings }) => offered.byteLength + rulings.size * BYTES_A_RULING,
});

/** With `usedAt`, the list of that moment, which `dealsInPlay` must name. */
export async function loadList(
  services: Services,
  guildId: string | null,
  set: TileSet,
  usedAt?: number,
): Promise<WordList | undefined> {
  if (!guildId) return listAfter(services, set, undefined);
  const change = usedAt
    ? (await listChanges(services.db, guildId, set.key)).find(({ at }) => at <= usedAt)
    : await lastListChange(services.db, guildId, set.key);
  return listAfter(services, set, change);
}

/** It can judge only the given words. */
export async function loadRulebook(
  services: Services,
  guildId: string | null,
  set: TileSet,
  words: readonly string[],
): Promise<Rulebook> {
  const list = await loadList(services, guildId, set);
  return { set, list, rulings: guildId ? await rulingsInForce(services.db, guildId, set.key, words) : new Map() };
}

/** Built once for each list and edition of the rulings, and shared by the servers that have neither of their own. */
export async function loadLexicon(
  services: Services,
  guildId: string | null,
  set: TileSet,
  listUsedAt?: number,
): Promise<Lexicon> {
  const list = await loadList(services, guildId, set, listUsedAt);
  const edition = guildId && (await editionOfRulings(services.db, guildId));
  const key = JSON.stringify([set.key, list?.uploadId, list?.name, edition ?? null]);
  const cached = lexicons.get(key);
  if (cached) return cached;
  const rulings = guildId && edition ? await rulingsInForce(services.db, guildId, set.key) : new Map();
  const lexicon = lexiconOf({ set, list, rulings }, neverOffered(set));
  lexicons.set(key, lexicon);
  return lexicon;
}

export async function definitionsOf(
  { db }: Services,
  { set, list }: Pick<Rulebook, 'set' | 'list'>,
  word: string,
): Promise<Definition[]> {
  const read = async (entry: string): Promise<string | undefined> =>
    list?.uploadId && uploadedDefinition(db, list.uploadId, entry);
  const own = await read(word);
  const link = own ? linkIn(own) : undefined;
  if (!link) return define(set, word, own && plainDefinition(own));
  if (slursOf(set).has(word)) return [];
  const root = link.root.toUpperCase();
  const rootsOwn = await read(root);
  return define(set, root, rootsOwn && plainDefinition(rootsOwn)).map((definition) => ({
    ...definition,
    root: definition.root ?? root,
  }));
}
