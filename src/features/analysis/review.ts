import { LRUCache } from 'lru-cache';
import { printGcg } from '../../core/board/gcg-print.ts';
import type { ReadGame } from '../../core/board/read-game.ts';
import type { GameRecord } from '../../core/board/record.ts';
import { replay, turnPositions } from '../../core/board/replay.ts';
import { recordedTurns } from '../../core/engine/recorded-turns.ts';
import type { ReviewedTurn } from '../../core/engine/review.ts';
import { judge, type Lexicon } from '../../core/graph/lexicon.ts';
import { fail, ok } from '../../core/result.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import type { Caller } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import type { Attachment } from '../../words/upload/download.ts';
import { inMembersTurn, lexiconFor } from './access.ts';
import { downloadGame, gameIn, tileChoiceOf } from './game-file.ts';
import type { AnalysisResult } from './problems.ts';
import { findAnalysis, saveAnalysis } from './store.ts';

export interface Reviewed extends ReadGame {
  readonly id: string;
  readonly lexicon: Lexicon;
  readonly turns: readonly ReviewedTurn[];
}

/** By the saved analysis's id, so that stepping through a game searches nothing. It holds no names. */
const reviews = new LRUCache<string, readonly ReviewedTurn[]>({
  maxSize: 2500,
  sizeCalculation: (turns) => turns.length,
});

async function review(
  services: Services,
  caller: Caller,
  game: ReadGame,
  { id: savedId, gameId }: { id?: string; gameId?: string | null },
): Promise<AnalysisResult<Reviewed>> {
  const { set, record } = game;
  const positions = turnPositions(game.replay);
  if (positions.length === 1) return fail({ code: 'no-turns' });
  // A game that was played here is known to be over, however much it looks like one that is not.
  const lexicon = await lexiconFor(services, caller, set, gameId ? [] : positions);
  if (!lexicon.ok) return lexicon;
  const search = (): Promise<ReviewedTurn[]> => {
    const recorded = recordedTurns(set, game.replay, (word) => judge(lexicon.value, word).valid !== false);
    return services.engine.review(caller, lexicon.value, recorded);
  };
  const turns = (savedId && reviews.get(savedId)) || (await search());
  const id =
    savedId ??
    (await saveAnalysis(services, { userId: caller.userId, gameId, tiles: set.key, text: printGcg(set, record) }));
  reviews.set(id, turns);
  return ok({ ...game, id, turns, lexicon: lexicon.value });
}

/** For a game that was played here, and is over. */
export function reviewRecord(
  services: Services,
  caller: Caller,
  set: TileSet,
  record: GameRecord,
  source: { readonly gameId: string },
): Promise<AnalysisResult<Reviewed>> {
  return inMembersTurn(caller, () => review(services, caller, { set, record, replay: replay(set, record) }, source));
}

export function reviewFile(
  services: Services,
  caller: Caller,
  { file, tiles }: { readonly file: Attachment; readonly tiles?: TileSetKey },
): Promise<AnalysisResult<Reviewed>> {
  return inMembersTurn(caller, async () => {
    const game = await downloadGame(services, file, await tileChoiceOf(services, caller, tiles));
    return game.ok ? review(services, caller, game.value, {}) : game;
  });
}

export async function reviewAgain(services: Services, caller: Caller, id: string): Promise<AnalysisResult<Reviewed>> {
  const saved = await findAnalysis(services, id);
  if (!saved) return fail({ code: 'expired' });
  const set = TILE_SETS[saved.tiles];
  const game = gameIn(saved.text, { chosen: set, usual: set });
  if (!game.ok) return game;
  const again = () => review(services, caller, game.value, saved);
  return reviews.has(id) ? again() : inMembersTurn(caller, again);
}
