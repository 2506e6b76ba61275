import { type Lexicon, lexiconOf, type WordList } from '../core/graph/lexicon.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { rulingsInForce } from '../storage/rulings.ts';
import { findUpload, uploadedDefinition } from '../storage/word-lists.ts';
import { builtInList } from '../words/built-in.ts';
import { type Definition, define } from '../words/definitions.ts';
import { slursOf } from '../words/slurs.ts';
import type { Services } from './services.ts';

async function listOf(services: Services, guildId: string, set: TileSet): Promise<WordList | undefined> {
  const upload = await findUpload(services.db, guildId, set.key);
  if (!upload) return builtInList(set);
  const graph = await services.graphs.load(services.db, upload.id);
  // With no graph, the list was replaced between the two reads.
  return graph ? { name: upload.name, graph, uploadId: upload.id } : listOf(services, guildId, set);
}

/** Read afresh each time, so that no process is ever behind. Given `words`, it can judge only those. */
export async function loadLexicon(
  services: Services,
  guildId: string | null,
  set: TileSet,
  words?: readonly string[],
): Promise<Lexicon> {
  const list = guildId ? await listOf(services, guildId, set) : builtInList(set);
  const rulings = guildId ? await rulingsInForce(services.db, guildId, set.key, words) : new Map();
  return lexiconOf({ set, list, rulings }, slursOf(set));
}

export async function definitionsOf({ db }: Services, { set, list }: Lexicon, word: string): Promise<Definition[]> {
  return define(set, word, list?.uploadId && (await uploadedDefinition(db, list.uploadId, word)));
}
