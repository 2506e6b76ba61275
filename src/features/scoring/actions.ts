// A score needs no database, so every read here gives way when storage fails or stalls.
import { LRUCache } from 'lru-cache';
import { type CrossProblem, scoreWithCrossWords } from '../../core/board/cross-words.ts';
import type { ScoredPlay } from '../../core/board/play.ts';
import type { Rulebook } from '../../core/graph/lexicon.ts';
import type { Pair } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { duelWords, type WordDuel } from '../../core/tiles/loose-scoring.ts';
import { parsePlay, plainPlay, wordOf } from '../../core/tiles/notation.ts';
import { type Score, scorePlay } from '../../core/tiles/scoring.ts';
import { cleanText, isTooLong, tilesIn } from '../../core/tiles/spelling.ts';
import { splitSquare } from '../../core/tiles/square-notation.ts';
import type { Start } from '../../core/tiles/squares.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { DEFAULT_SETTINGS } from '../../platform/db/guilds.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { within } from '../../platform/ops/within.ts';
import { type BadWord, loadRulebook, tileSetFor, type WordProblem } from '../lexicon/index.ts';
import { isBarred } from '../racks/index.ts';
import { type Bonuses, type MultiplierProblem, multiplied, scoreWithBonuses, splitMultiplier } from './bonuses.ts';
import { type ChatScores, MAX_CHAT_LENGTH, scoreChat } from './chat-words.ts';
import { onlyMemberNamed } from './store.ts';

const PATIENCE_MS = 900;

/** What a score may say about validity: nothing while the member's clock runs, or while storage is down. */
export type Validity = Rulebook | 'hidden' | 'unavailable';

export interface TypedPlay {
  readonly word: string;
  readonly at?: string;
  readonly cross?: string;
}

export type ScoreProblem = WordProblem | CrossProblem | MultiplierProblem | { readonly code: 'cross-needs-square' };

export interface Scored {
  readonly score: Score;
  readonly start: Start | undefined;
  /** Set if cross-words were given. */
  readonly whole: ScoredPlay | undefined;
}

export interface Judged {
  readonly set: TileSet;
  readonly validity: Validity;
}

/** Read only when storage is out of reach, so that a French server does not suddenly score in English. */
const lastKnownTiles = new LRUCache<string, TileSetKey>({ max: 10_000 });

async function scoringSet(services: Services, caller: Caller, chosen: TileSetKey | undefined): Promise<TileSet> {
  const place = caller.guildId ?? caller.userId;
  try {
    const set = await within(PATIENCE_MS, tileSetFor(services, caller, chosen));
    if (!chosen) lastKnownTiles.set(place, set.key);
    return set;
  } catch (err) {
    services.log.warn({ err }, 'Scoring without the server’s settings');
    return TILE_SETS[lastKnownTiles.get(place) ?? DEFAULT_SETTINGS.tiles];
  }
}

function validityFor(services: Services, caller: Caller, set: TileSet, scores: readonly Score[]): Promise<Validity> {
  const words = scores.map((score) => wordOf(score.tiles));
  const read = async (): Promise<Validity> =>
    (await isBarred(services, caller)) ? 'hidden' : loadRulebook(services, caller.guildId, set, words);
  return within(PATIENCE_MS, read()).catch((err) => {
    services.log.warn({ err }, 'Scoring without the word list');
    return 'unavailable';
  });
}

function readScore(set: TileSet, { word, at, cross }: TypedPlay): Result<Scored, ScoreProblem> {
  const multiplier = splitMultiplier(word);
  if (!multiplier.ok) return multiplier;
  const { times } = multiplier.value;
  const split = splitSquare(multiplier.value.word, at);
  if (!split.ok) return split;
  const { letters, start } = split.value;
  if (start && times > 1) return fail({ code: 'multiplier-with-square' });
  const play = parsePlay(set, letters);
  const score = play.ok ? scorePlay(set, play.value, start) : play;
  if (!score.ok) return score;
  if (!cross?.trim())
    return ok({ score: start ? score.value : multiplied(score.value, times), start, whole: undefined });
  const whole = start
    ? scoreWithCrossWords(set, score.value.tiles, start, cross)
    : fail({ code: 'cross-needs-square' });
  return whole.ok ? ok({ score: score.value, start, whole: whole.value }) : whole;
}

export async function scoreTyped(
  services: Services,
  caller: Caller,
  tiles: TileSetKey | undefined,
  typed: TypedPlay,
): Promise<Result<Scored & Judged, ScoreProblem & { set: TileSet }>> {
  const set = await scoringSet(services, caller, tiles);
  const scored = readScore(set, typed);
  if (!scored.ok) return fail({ set, ...scored.problem });
  const words = scored.value.whole?.words.map(({ score }) => score) ?? [scored.value.score];
  return ok({ ...scored.value, set, validity: await validityFor(services, caller, set, words) });
}

export async function scoreBonuses(
  services: Services,
  caller: Caller,
  { tiles, word }: { readonly tiles: TileSetKey; readonly word: string },
  bonuses: Bonuses,
): Promise<Scored & Judged> {
  const set = TILE_SETS[tiles];
  const score = scoreWithBonuses(set, plainPlay(tilesIn(set, word)), bonuses);
  return {
    score,
    start: undefined,
    whole: undefined,
    set,
    validity: await validityFor(services, caller, set, [score]),
  };
}

/** A friend's name that was typed without its @ arrives as a word. */
async function membersNamed(
  { db }: Services,
  { guildId }: Caller,
  words: Pair<string>,
): Promise<Pair<string> | undefined> {
  const [first, second] = await Promise.all(words.map((word) => onlyMemberNamed(db, guildId ?? '', cleanText(word))));
  return first && second && first !== second ? [first, second] : undefined;
}

export async function duelTyped(
  services: Services,
  caller: Caller,
  tiles: TileSetKey | undefined,
  words: Pair<string>,
): Promise<Result<WordDuel & Judged & { userIds: Pair<string> | undefined }, BadWord>> {
  const set = await scoringSet(services, caller, tiles);
  for (const typed of words) {
    if (isTooLong(typed)) return fail({ code: 'bad-word', typed, problem: { code: 'too-long' } });
    // What is no tile counts 0 here, but a bracket can no more cut a tile in two than in /score.
    const play = parsePlay(set, typed.replace(/[^\p{L}\p{M}·[\]]/gu, ''));
    if (!play.ok && play.problem.code === 'split-tile') return fail({ code: 'bad-word', typed, problem: play.problem });
  }
  const duel = duelWords(set, words);
  const validity = await validityFor(services, caller, set, duel.scores);
  const userIds =
    validity === 'unavailable'
      ? undefined
      : await within(PATIENCE_MS, membersNamed(services, caller, words)).catch(() => undefined);
  return ok({ ...duel, set, validity, userIds });
}

export async function scoreMessage(
  services: Services,
  caller: Caller,
  content: string,
): Promise<Result<ChatScores & Judged, 'too-long'>> {
  if ([...content].length > MAX_CHAT_LENGTH) return fail('too-long');
  const set = await scoringSet(services, caller, undefined);
  const chat = scoreChat(set, content);
  return ok({ ...chat, set, validity: await validityFor(services, caller, set, chat.scores) });
}
