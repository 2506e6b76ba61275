// The one way in which every game of single racks deals and judges.
import type { Result } from '../../core/result.ts';
import { tilesOf, wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS, type Tile, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { FeatureName } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import { recordPlays } from '../cases/index.ts';
import { loadLexicon, wordJudgeFor } from '../lexicon/index.ts';
import { bestPlay, type DealProblem, dealRack, type RackPlay } from './rules.ts';

export interface DealtRack {
  readonly game: FeatureName;
  /** The post that shows the reveal. */
  readonly sourceId: string;
  readonly tiles: TileSetKey;
  readonly rack: readonly Tile[];
  readonly dealtAt: number;
  readonly players: readonly string[];
  /** Set if the plays stay secret from other members for a while. */
  readonly hiddenUntil?: number;
}

export interface SealedPlay {
  /** What the game's `rescore` will know it by. */
  readonly key: string;
  readonly memberId: string | null;
  readonly play: RackPlay;
}

export async function deal(change: Change, tiles: TileSetKey): Promise<Result<Tile[], DealProblem>> {
  return dealRack(await loadLexicon(change, change.guildId, TILE_SETS[tiles]), change.random);
}

/** Judges sealed plays, and opens them to disputes. Returns the keys of the valid ones, and the best word there was. */
export async function reveal(
  change: Change,
  dealt: DealtRack,
  sealed: readonly SealedPlay[],
): Promise<{ valid: Set<string>; best: RackPlay | null }> {
  const { game, sourceId, tiles, rack, dealtAt, hiddenUntil = 0 } = dealt;
  const judgeWord = await wordJudgeFor(change, change.guildId, TILE_SETS[tiles], dealt);
  const judged = sealed.map(({ key, memberId, play }) => ({
    ...{ game, sourceId, key, memberId, tiles, dealtAt, hiddenUntil, word: wordOf(play.tiles), points: play.points },
    valid: judgeWord(tilesOf(play.tiles), memberId).valid ? (1 as const) : (0 as const),
  }));
  await recordPlays(change, judged);
  return {
    valid: new Set(judged.flatMap(({ key, valid }) => (valid ? [key] : []))),
    best: bestPlay(await loadLexicon(change, change.guildId, TILE_SETS[tiles]), rack),
  };
}
