// The whole board game, between members or against the computer.
import type { Feature } from '../../platform/feature.ts';
import { contestHistory, liveContests } from '../contests/index.ts';
import { contestKind } from './contest-kind.ts';
import { deadlines } from './deadlines.ts';
import { boardsInPlay, finishedRecord, listGames, showGame, suggestGames } from './lists.ts';
import { say } from './messages.ts';
import { posts } from './posts.ts';
import { personalData } from './privacy.ts';
import { gameOf, totalsOf } from './store.ts';

export * from './aids.ts';
export { PACES } from './board-game.ts';
export { GAME, unpackWord } from './controls.ts';
export * from './moves.ts';
export { boardView } from './views/board.ts';
export { exportView, gameListView } from './views/lobby.ts';
export * from './views/own.ts';
export { exchangeRefusal, gameRefusal, typedIn, wordRefusal } from './views/refusals.ts';
export { finishedRecord, listGames, showGame, suggestGames };

export const game: Feature = {
  contestKind,
  posts,
  deadlines,
  boardsInPlay,
  async dealsInPlay(services, guildId) {
    const games = await Promise.all(
      (await liveContests(services, guildId, 'game')).map((live) => gameOf(services.db, live)),
    );
    return games.flatMap((dealt) => dealt?.startedAt ?? []);
  },
  personalData,
  leaderboard: {
    table: 'games',
    name: say('name'),
    ranking: 'rating',
    history: contestHistory,
    async statsOf({ db }, { id }) {
      const { played, points, bingos } = await totalsOf(db, id);
      return played > 0 ? say('stats', { played, bingos, average: Math.round(points / played) }) : undefined;
    },
  },
};
