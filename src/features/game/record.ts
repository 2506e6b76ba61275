// All that a game's public messages show.
import { type GameSummary, summarise } from '../../core/board/game-summary.ts';
import { wordOf } from '../../core/tiles/notation.ts';
import { TILE_SETS } from '../../core/tiles/tile-sets.ts';
import type { Services } from '../../platform/feature.ts';
import type { Definition } from '../../words/definitions.ts';
import { type Lineup, type Rated, readLineup, readRated } from '../contests/index.ts';
import { definitionsOf, loadList } from '../lexicon/index.ts';
import type { BoardGame } from './board-game.ts';
import { turnEndsAt } from './clock.ts';
import { type Boards, boardsOf } from './store.ts';

export interface BoardRecord extends BoardGame, Lineup<'game'>, Rated {
  readonly summary: GameSummary;
  readonly boards: Boards;
  readonly dueAt: number;
  /** Of the last play's main word, unless that could still be challenged. */
  readonly meaning: Definition | undefined;
}

export async function readBoard(services: Services, boardGame: BoardGame): Promise<BoardRecord> {
  const { contest, game } = boardGame;
  const [summary, set, boards] = [summarise(game), TILE_SETS[contest.tiles], await boardsOf(services.db, contest.id)];
  const isNews = game.events.slice(boards.fromEvent).some(({ kind }) => kind === 'play');
  const word = isNews && !summary.canChallenge && summary.lastPlay && wordOf(summary.lastPlay.play.tiles);
  const [meaning] = word
    ? await definitionsOf(services, { set, list: await loadList(services, contest.guildId, set) }, word)
    : [];
  return {
    ...boardGame,
    ...(await readLineup(services, contest)),
    ...(await readRated(services, contest)),
    ...{ summary, boards, meaning, dueAt: await turnEndsAt(services, contest) },
  };
}
