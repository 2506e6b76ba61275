import { completionsOf, type Finds } from '../../core/graph/find-words.ts';
import type { Query } from '../../core/graph/graph-search.ts';
import { judge, type Lexicon, type Rulebook } from '../../core/graph/lexicon.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { parseWord } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { isEverydayWord } from '../../words/built-in.ts';
import type { Definition } from '../../words/definitions.ts';
import { type BadWord, definitionsOf, loadLexicon, loadRulebook, readWord, readWords } from '../lexicon/index.ts';
import { isBarred, type SearchProblem, whyNoSearch } from '../racks/index.ts';
import { nearWords } from './near-words.ts';

const MAX_JUDGED_WORDS = 8;
export const FINDS_A_PAGE = 20;

const SUGGESTIONS = 25;
const NEAR_WORDS = 5;

export type LookupProblem = SearchProblem | BadWord | { readonly code: 'too-many-words'; readonly most: number };

export interface Defined {
  readonly lexicon: Lexicon;
  readonly word: readonly Tile[];
  readonly definitions: readonly Definition[];
  readonly near: readonly string[];
}

export interface Found extends Finds {
  readonly lexicon: Lexicon;
  readonly query: Required<Query>;
  readonly page: number;
}

export async function judgeTyped(
  services: Services,
  caller: Caller,
  set: TileSet,
  typed: string,
): Promise<Result<{ rulebook: Rulebook; words: Tile[][] }, LookupProblem>> {
  if (await isBarred(services, caller)) return fail({ code: 'clock-runs' });
  const words = readWords(set, typed, MAX_JUDGED_WORDS);
  if (!words.ok) return words;
  return ok({
    words: words.value,
    rulebook: await loadRulebook(
      services,
      caller.guildId,
      set,
      words.value.map((tiles) => tiles.join('')),
    ),
  });
}

export async function defineTyped(
  services: Services,
  caller: Caller,
  set: TileSet,
  typed: string,
): Promise<Result<Defined, LookupProblem>> {
  if (await isBarred(services, caller)) return fail({ code: 'clock-runs' });
  const word = readWord(set, typed);
  if (!word.ok) return word;
  const lexicon = await loadLexicon(services, caller.guildId, set);
  const near = judge(lexicon, word.value).valid === false ? nearWords(lexicon, word.value) : [];
  near.sort((a, b) => Number(isEverydayWord(set, b)) - Number(isEverydayWord(set, a)));
  return ok({
    lexicon,
    word: word.value,
    near: near.slice(0, NEAR_WORDS),
    definitions: await definitionsOf(services, lexicon, word.value.join('')),
  });
}

export async function completeWord(services: Services, caller: Caller, set: TileSet, typed: string): Promise<string[]> {
  const prefix = parseWord(set, typed);
  // Suggestions would tell which words are valid.
  if (!prefix.ok || (await isBarred(services, caller))) return [];
  return completionsOf(await loadLexicon(services, caller.guildId, set), prefix.value.join(''), SUGGESTIONS);
}

export async function findPage(
  services: Services,
  caller: Caller,
  set: TileSet,
  query: Required<Query>,
  page: number,
): Promise<Result<Found, SearchProblem>> {
  const barred = await whyNoSearch(services, caller, [
    ...query.rack,
    ...query.pattern.filter((part) => set.positions.has(part)),
  ]);
  if (barred) return fail(barred);
  const own = await loadLexicon(services, caller.guildId, set);
  // A pattern alone can list every word, which would hand an uploaded list back out.
  const lexicon = query.rack.length === 0 && own.list?.uploadId ? await loadLexicon(services, null, set) : own;
  const finds = await services.engine.find(caller, lexicon, query, (page + 1) * FINDS_A_PAGE);
  return ok({ ...finds, lexicon, query, page });
}
