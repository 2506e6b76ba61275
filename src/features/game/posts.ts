import type { Change, DeliveryFailure } from '../../platform/feature.ts';
import { handlePosts } from '../../platform/posts/kinds.ts';
import { findContest, readLineup } from '../contests/index.ts';
import { isStillAt } from './board-game.ts';
import { homeOf, liveBoardOf, moveToSpareChannel, showsPresentTurn } from './boards.ts';
import { noteTurnShown, turnEndsAt } from './clock.ts';
import { POSTS } from './kinds.ts';
import { readBoard } from './record.ts';
import { boardsOf, findBoardGame } from './store.ts';
import { boardView, retiredBoard } from './views/board.ts';
import { noticeView } from './views/lobby.ts';

async function moveIfHomeIsGone(
  change: Change,
  { id }: { id: string },
  { post, isFinal }: DeliveryFailure,
): Promise<void> {
  const boardGame = isFinal && (await findBoardGame(change, change.guildId, id));
  if (boardGame) await moveToSpareChannel(change, boardGame, post);
}

export const posts = handlePosts(POSTS, {
  board: {
    async draw(services, { id, number }, post) {
      const { db } = services;
      const [boardGame, boards] = [await findBoardGame(services, post.guildId, id), await boardsOf(db, id)];
      if (!boardGame || boardGame.contest.stage === 'cancelled') return retiredBoard(undefined);
      if (showsPresentTurn(boards, number))
        return boardView(await readBoard(services, boardGame), number === boards.main ? 'pinging' : 'plain');
      // The next board is right below an earlier turn's in the same channel. Any other needs a link.
      const { channelId } = await homeOf(db, id);
      if (number > boards.main) return retiredBoard(await liveBoardOf(db, id));
      return retiredBoard(channelId === post.channelId ? undefined : { ...post, channelId, messageId: null });
    },
    async onDelivered(change, { id, number }) {
      const contest = await findContest(change, change.guildId, id, 'game');
      if (contest && number === (await boardsOf(change.db, id)).main) await noteTurnShown(change, contest);
    },
    onDeliveryFailed: moveIfHomeIsGone,
  },
  notice: {
    isNotice: true,
    async draw(services, { id, occasion, seat, step }, { guildId }) {
      const boardGame = await findBoardGame(services, guildId, id);
      if (!boardGame) return undefined;
      const { contest, game } = boardGame;
      const isAboutTurn = occasion === 'reminder' || occasion === 'resumed';
      if (isAboutTurn && (contest.stage !== 'going' || !isStillAt(game, step))) return undefined;
      const [lineup, board] = [await readLineup(services, contest), await liveBoardOf(services.db, id)];
      return noticeView(lineup, occasion, seat, await turnEndsAt(services, contest), board);
    },
    onDeliveryFailed: moveIfHomeIsGone,
  },
});
