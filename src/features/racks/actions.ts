// The one way in which duels, the daily and rounds deal a rack, take a word and reveal it.
import { shuffled } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { tilesOf, wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { FeatureName } from '../../platform/db/schema.ts';
import type { Change, Services } from '../../platform/feature.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import type { Definition } from '../../words/definitions.ts';
import { recordPlays } from '../cases/index.ts';
import { definitionsOf, loadLexicon, type WordJudge, wordJudgeFor } from '../lexicon/index.ts';
import type { RackControls, RackRef } from './controls.ts';
import { type Attempt, attemptAfter } from './rules/attempt.ts';
import { type DealProblem, dealRack, whyUndealable } from './rules/deal.ts';
import { earned, type JudgedWord, layTyped, type Rack, type RackWord, type WordProblem } from './rules/rack.ts';
import { bestWord } from './rules/words.ts';

/** A rack that a member may play just now. */
export interface OpenRack extends RackRef {
  readonly rack: Rack;
  readonly attempt: Attempt;
  readonly dueAt: number;
  readonly title: Text;
  readonly controls: RackControls;
  /** Set if the game deletes the private answers about this rack when it moves on. */
  readonly noteSubject?: string;
}

export interface Submission {
  readonly typed: string;
  /** For `Play it anyway`. */
  readonly insists?: boolean;
}

/** The rack after a word, which is either sealed or the last one tried. */
export interface Submitted extends OpenRack {
  readonly isValid: boolean;
}

export interface Mistyped {
  readonly code: 'mistyped';
  readonly problem: WordProblem;
  readonly open: OpenRack;
}

export interface Reveal {
  readonly game: FeatureName;
  /** The post that shows it. */
  readonly sourceId: string;
  readonly rack: Rack;
  readonly players: readonly string[];
  /** Set if the words stay secret from other members for a while. */
  readonly hiddenUntil?: number;
}

export interface SealedWord {
  /** What the game's `rescore` will know it by. */
  readonly key: string;
  readonly memberId: string | null;
  readonly word: RackWord;
}

/** What a reveal tells of a rack, beside the players' words. */
export interface Solution {
  readonly rack: Rack;
  readonly parMeaning: Definition | undefined;
  /** Only if it beats par. */
  readonly best: RackWord | null;
}

/** Given `beganAt`, it deals from the word list of that moment, so that no player's upload can end or bend the play. */
export async function dealerAfter(
  change: Change,
  setKey: TileSetKey,
  beganAt: number | undefined,
): Promise<() => Result<Rack, DealProblem>> {
  const lexicon = await loadLexicon(change, change.guildId, TILE_SETS[setKey], beganAt);
  return () => {
    const dealt = dealRack(lexicon, change.random, change.now());
    return dealt.ok && beganAt ? ok({ ...dealt.value, beganAt }) : dealt;
  };
}

export async function deal(change: Change, setKey: TileSetKey, first?: Rack): Promise<Result<Rack, DealProblem>> {
  return (await dealerAfter(change, setKey, first?.dealtAt))();
}

/** A list that makes words at all does so within a draw or two, so this costs far less than a deal. */
export async function whyNoDeal(change: Change, setKey: TileSetKey): Promise<DealProblem | undefined> {
  return whyUndealable(await loadLexicon(change, change.guildId, TILE_SETS[setKey]), change.random);
}

/** For its player's eyes only: nothing is stored. */
export function shuffleRack({ random }: Services, open: OpenRack): OpenRack {
  const order = shuffled(open.rack.tiles, random);
  const isSame = order.join() === open.rack.tiles.join();
  return { ...open, rack: { ...open.rack, tiles: isSame ? order.reverse() : order } };
}

function judgeFor(change: Change, { setKey, dealtAt, beganAt }: Rack, players: readonly string[]): Promise<WordJudge> {
  return wordJudgeFor(change, change.guildId, TILE_SETS[setKey], { players, dealtAt, beganAt });
}

/** The caller stores the attempt that this returns. */
export async function submitWord(
  change: Change,
  open: OpenRack,
  { typed, insists }: Submission,
  { memberId, players }: { memberId: string; players: readonly string[] },
): Promise<Result<Submitted, Mistyped>> {
  const laid = layTyped(open.rack, typed);
  if (!laid.ok) return fail({ code: 'mistyped', problem: laid.problem, open });
  const word = laid.value;
  const { valid: isValid } = (await judgeFor(change, open.rack, players))(tilesOf(word.tiles), memberId);
  const attempt = attemptAfter(open.attempt, insists ? { type: 'play-anyway', word } : { type: 'try', word, isValid });
  return ok({ ...open, attempt, isValid });
}

/** Judges sealed words, and opens them to disputes. Returns the keys of the valid ones. */
export async function reveal(
  change: Change,
  { game, sourceId, rack, players, hiddenUntil = 0 }: Reveal,
  sealed: readonly SealedWord[],
): Promise<Set<string>> {
  const judgeWord = await judgeFor(change, rack, players);
  const source = { game, sourceId, tiles: rack.setKey, dealtAt: rack.dealtAt, hiddenUntil };
  const judged = sealed.map(({ key, memberId, word }) => ({
    ...source,
    key,
    memberId,
    word: wordOf(word.tiles),
    points: word.points,
    valid: judgeWord(tilesOf(word.tiles), memberId).valid ? (1 as const) : (0 as const),
  }));
  await recordPlays(change, judged);
  return new Set(judged.flatMap(({ key, valid }) => (valid ? [key] : [])));
}

/** The best word follows the rulings. There is none to name if a player beat it, with a word that the bot would not say. */
export async function solve(
  services: Services,
  guildId: string,
  rack: Rack,
  played: readonly (JudgedWord | null | undefined)[],
): Promise<Solution> {
  const lexicon = await loadLexicon(services, guildId, TILE_SETS[rack.setKey]);
  const [parMeaning] = rack.par ? await definitionsOf(services, lexicon, wordOf(rack.par.tiles)) : [];
  const best = bestWord(lexicon, rack);
  const isNews = best && best.points > (rack.par?.points ?? 0) && played.every((word) => earned(word) <= best.points);
  return { rack, parMeaning, best: isNews ? best : null };
}
