// Changing a server's word list, and taking a change back.
import { wordsStartingWith } from '../../core/graph/graph-search.ts';
import type { WordGraph } from '../../core/graph/word-graph.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { freeText } from '../../platform/text/member-text.ts';
import type { QueueProblem } from '../../search/attachments.ts';
import { borrowGraph } from '../../words/built-in.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { shareKnown } from '../../words/upload/likeness.ts';
import type { ListReport } from '../../words/upload/pack-list.ts';
import type { FileProblem } from '../../words/upload/problems.ts';
import { type Consequences, makeRulings } from '../cases/index.ts';
import {
  addUpload,
  listAfter,
  listChanges,
  rulingsInForce,
  type Subject,
  serverTileSet,
  type Upload,
  uploadsInUse,
  useList,
} from '../lexicon/index.ts';

export const MAX_LIST_NAME_LENGTH = 60;
/** A list with fewer words was probably meant as an addition. */
const FEW_WORDS = 2000;

export type ListProblem = 'not-a-manager' | 'bad-name' | 'list-changed';

export interface Uploaded {
  readonly set: TileSet;
  readonly name: string;
  readonly report: ListReport;
  /** The change's number, which Undo names. */
  readonly number: number;
  readonly isShort: boolean;
  /** The set whose language the words seem to be in, or 'unknown' if it is only clear that it is not this set's. */
  readonly looksLike: TileSet | 'unknown' | undefined;
}

export interface Reset {
  readonly set: TileSet;
  readonly hadUpload: boolean;
  /** The uploads that are still in use, for other tile sets. */
  readonly others: readonly Upload[];
}

export interface Undone extends Consequences {
  readonly allowed: number;
  /** The upload's words that have a ruling already, which stays. */
  readonly leftAlone: readonly Subject[];
}

function languageOf(set: TileSet, graph: WordGraph, isShort: boolean): Uploaded['looksLike'] {
  const shareIn = (other: TileSet): number | undefined => {
    const known = borrowGraph(other);
    return known && shareKnown(set, graph, { set: other, graph: known });
  };
  const own = shareIn(set);
  if (own !== undefined && own >= 0.4) return undefined;
  // A list's sample is taken anew for each language, which only a short list can afford.
  const others =
    graph.length < 2 ** 19 ? Object.values(TILE_SETS).map((other) => ({ other, share: shareIn(other) ?? 0 })) : [];
  const [likeliest] = others.sort((a, b) => b.share - a.share);
  if (likeliest && likeliest.share > 0.6) return likeliest.other;
  return own !== undefined && !isShort ? 'unknown' : undefined;
}

function asManager<Value>(
  services: Services,
  actor: Actor,
  work: (change: Change, memberId: string) => Promise<Result<Value, ListProblem>>,
): Promise<Result<Value, ListProblem>> {
  if (!actor.managesServer) return Promise.resolve(fail('not-a-manager'));
  return inGuild(services, actor.guildId, async (change) => work(change, await saveMember(change, actor)));
}

/** The list in use stays until the new one is whole. */
export async function uploadList(
  services: Services,
  actor: Actor,
  { file, name: typedName, tiles }: { readonly file: Attachment; readonly name: string; readonly tiles?: TileSetKey },
): Promise<Result<Uploaded, ListProblem | FileProblem | QueueProblem>> {
  const name = freeText(typedName, MAX_LIST_NAME_LENGTH);
  if (!actor.managesServer) return fail('not-a-manager');
  if (!name) return fail('bad-name');
  const set = await serverTileSet(services, actor, tiles);
  const packed = await services.attachments.packList(actor.guildId, file, set);
  if (!packed.ok) return packed;
  const { report, graph } = packed.value;
  const isShort = report.wordCount < FEW_WORDS;
  const looksLike = languageOf(set, graph, isShort);
  return asManager(services, actor, async (change, memberId) => {
    const uploadId = await addUpload(change, { tiles: set.key, name, memberId }, packed.value);
    return ok({
      set,
      name,
      report,
      isShort,
      looksLike,
      number: await useList(change, { tiles: set.key, uploadId, memberId }),
    });
  });
}

/** A button names its `uploadId`, so that it cannot remove a later upload. */
export function resetList(
  services: Services,
  actor: Actor,
  { tiles, uploadId }: { readonly tiles?: TileSetKey; readonly uploadId?: string },
): Promise<Result<Reset, ListProblem>> {
  return asManager(services, actor, async (change, memberId) => {
    const set = await serverTileSet(change, actor, tiles);
    const uploads = await uploadsInUse(change.db, actor.guildId);
    const current = uploads.find((upload) => upload.tiles === set.key);
    if (uploadId && current?.id !== uploadId) return fail('list-changed');
    if (current) await useList(change, { tiles: set.key, uploadId: null, memberId });
    return ok({ set, hadUpload: current !== undefined, others: uploads.filter((upload) => upload !== current) });
  });
}

/** Brings back the list from before an upload. With `keepWords`, its words are allowed by rulings. */
export function undoUpload(
  services: Services,
  actor: Actor,
  set: TileSet,
  number: number,
  keepWords: boolean,
): Promise<Result<Undone, ListProblem>> {
  return asManager(services, actor, async (change, memberId) => {
    const [current, earlier] = await listChanges(change.db, actor.guildId, set.key);
    if (current?.number !== number || (number > 1 && !earlier)) return fail('list-changed');
    const list = keepWords ? await listAfter(change, set, current) : undefined;
    const words: string[] = [];
    for (const word of list ? wordsStartingWith(list.graph, set, '') : [])
      if (words.push(word) > FEW_WORDS) return fail('list-changed');
    await useList(change, { tiles: set.key, uploadId: earlier?.uploadId ?? null, memberId });
    const ruled = await rulingsInForce(change.db, actor.guildId, set.key, words);
    const subjects = words.map((word) => ({ tiles: set.key, word }));
    const judgements = subjects
      .filter(({ word }) => !ruled.has(word))
      .map((subject) => ({ ...subject, verdict: 'allow' as const, reason: current.name }));
    const { rulings, ...consequences } = await makeRulings(change, memberId, judgements);
    // The rejected ones are the news, so they come first.
    const leftAlone = [false, true].flatMap((allowed) => subjects.filter(({ word }) => ruled.get(word) === allowed));
    return ok({ ...consequences, allowed: rulings.length, leftAlone });
  });
}
