import { boardAsText } from '../core/board/board-text.ts';
import { type ReadGame, readGame } from '../core/board/read-game.ts';
import { explainGame } from './explain-board.ts';
import { orThrow, textOf, tileChoiceOf } from './input.ts';
import type { Replay, TileOptions } from './types.ts';

export function gameIn(text: string, { tiles }: TileOptions): ReadGame {
  return orThrow(readGame(textOf(text, 'game'), tileChoiceOf(tiles)), explainGame);
}

export function plainReplay({ set, fits, record, replay }: ReadGame): Replay {
  return {
    tiles: set.key,
    fits: fits?.key,
    lexicon: record.lexicon,
    board: boardAsText(set, replay.final.grid),
    players: record.players.map(({ name }) => name),
    totals: [...replay.totals],
    differences: [...replay.differences],
    wrongTotals: [...replay.wrongTotals],
    resigned: record.events.filter(({ kind }) => kind === 'resignation').map(({ player }) => player + 1),
  };
}

/** Plays a game in GCG through, and scores each play from the board. */
export function replay(game: string, options: TileOptions = {}): Replay {
  return plainReplay(gameIn(game, options));
}
