// Which tile set a word in /ruling is about, when the command does not say.
import { ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { type BadWord, readWords, ruledSubjects, serverTileSet } from '../lexicon/index.ts';
import { casesOnWords } from './store/cases.ts';

export type WordsProblem = BadWord | { readonly code: 'too-many-words'; readonly most: number };

export interface Subjects {
  readonly set: TileSet;
  readonly words: readonly [string, ...string[]];
  /** Whether the set was taken from the words' cases and rulings, in place of the server's. */
  readonly isInferred: boolean;
  /** The other sets in which one of the words has a case or a ruling. */
  readonly otherSets: readonly TileSet[];
}

function wordsIn(set: TileSet, typed: string, most: number): Result<Subjects['words'], WordsProblem> {
  const read = readWords(set, typed, most);
  return read.ok ? ok([...new Set(read.value.map((tiles) => tiles.join('')))] as [string, ...string[]]) : read;
}

/** The sets in which some of the words have a case or a ruling. Each set spells them in its own way. */
async function setsThatKnow(
  { db }: Services,
  guildId: string,
  typed: string,
  most: number,
): Promise<{ set: TileSet; knowsAll: boolean }[]> {
  const readings = Object.values(TILE_SETS).flatMap((set) => {
    const words = wordsIn(set, typed, most);
    return words.ok ? [{ set, words: words.value }] : [];
  });
  const spellings = [...new Set(readings.flatMap(({ words }) => words))];
  const known = [...(await casesOnWords(db, guildId, spellings)), ...(await ruledSubjects(db, guildId, spellings))];
  return readings.flatMap(({ set, words }) => {
    const found = words.filter((word) => known.some((subject) => subject.tiles === set.key && subject.word === word));
    return found.length > 0 ? [{ set, knowsAll: found.length === words.length }] : [];
  });
}

/** The set is the chosen one, else the only one with cases or rulings on the words, else the server's. */
export async function readSubjects(
  services: Services,
  actor: Actor,
  { word: typed, tiles: chosen }: { readonly word: string; readonly tiles?: TileSetKey },
  most: number,
): Promise<Result<Subjects, WordsProblem>> {
  const usual = await serverTileSet(services, actor, chosen);
  const knowing = chosen ? [] : await setsThatKnow(services, actor.guildId, typed, most);
  const set = knowing.length === 1 && knowing[0]?.knowsAll ? knowing[0].set : usual;
  const words = wordsIn(set, typed, most);
  const otherSets = knowing.map((entry) => entry.set).filter((other) => other !== set);
  return words.ok ? ok({ set, words: words.value, isInferred: set !== usual, otherSets }) : words;
}
