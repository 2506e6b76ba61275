// Where a game's messages go, and which of them show the present turn. All that writes runs inside the server's transaction.
import { summarise } from '../../core/board/game-summary.ts';
import type { Db } from '../../platform/db/schema.ts';
import type { Change } from '../../platform/feature.ts';
import {
  answerWithPost,
  findDestination,
  findPost,
  markStale,
  saveDestination,
  sendPost,
} from '../../platform/posts/outbox.ts';
import type { Destination, PostAddress, PostKey } from '../../platform/posts/post.ts';
import { cardOf, spareOf } from '../contests/index.ts';
import { type BoardGame, isComputerAt } from './board-game.ts';
import { type Occasion, POSTS } from './kinds.ts';
import { type Boards, boardsOf, writeBoards } from './store.ts';

/** Besides the main board. The other players may be looking at the earlier copies, so a few keep their buttons. */
const MOST_COPIES = 2;

export async function homeOf(db: Db, id: string): Promise<Destination> {
  return (await findDestination(db, id)) as Destination;
}

export async function settleAt(change: Change, id: string, destination: Destination): Promise<void> {
  await saveDestination(change, id, destination);
  await saveDestination(change, spareOf(id), destination);
}

/** A press brings a token, which is the only way to a channel that the bot cannot post in. */
export async function followPress(change: Change, id: string, pressedAt: Destination): Promise<void> {
  const { canPost, channelId, locale } = await homeOf(change.db, id);
  if (!canPost || pressedAt.channelId === channelId) await saveDestination(change, id, { ...pressedAt, locale });
}

export function showsPresentTurn({ main, last }: Boards, number: number): boolean {
  return number === main || (number > main && number > last - MOST_COPIES);
}

export async function liveBoardOf(db: Db, id: string): Promise<PostAddress | undefined> {
  const { main, last } = await boardsOf(db, id);
  return findPost(db, POSTS.board({ id, number: Math.min(main, last) }));
}

export async function redrawBoards(change: Change, id: string): Promise<void> {
  const boards = await boardsOf(change.db, id);
  for (let number = boards.main; number <= boards.last; number++)
    if (showsPresentTurn(boards, number)) await markStale(change, POSTS.board({ id, number }));
}

/** Retires the last turn's boards, and sends a new one unless the computer is about to move. */
export async function sendBoard(
  change: Change,
  { contest, game }: BoardGame,
  news: Pick<Boards, 'fromEvent' | 'pings'>,
): Promise<void> {
  const { id } = contest;
  await redrawBoards(change, id);
  const { last } = await boardsOf(change.db, id);
  const { over, toMove } = summarise(game);
  const isSent = over || !isComputerAt(contest, toMove);
  await writeBoards(change, id, { ...news, main: last + 1, last: last + Number(isSent) });
  if (isSent) await sendPost(change, POSTS.board({ id, number: last + 1 }), await homeOf(change.db, id));
}

export async function sendNotice(
  change: Change,
  { contest: { id }, game }: BoardGame,
  occasion: Occasion,
  seat: number,
): Promise<void> {
  await sendPost(change, POSTS.notice({ id, occasion, seat, step: game.events.length }), await homeOf(change.db, id));
}

/** For `/game show`. Returns the copy, for the answer to show. */
export async function addCopy(change: Change, id: string, shownAt: Destination): Promise<PostKey> {
  const [boards, { locale }] = [await boardsOf(change.db, id), await homeOf(change.db, id)];
  const [number, destination] = [boards.last + 1, { ...shownAt, locale }];
  if (number - MOST_COPIES > boards.main) await markStale(change, POSTS.board({ id, number: number - MOST_COPIES }));
  await writeBoards(change, id, { ...boards, last: number, pings: number === boards.main ? [] : boards.pings });
  await saveDestination(change, spareOf(id), destination);
  await followPress(change, id, shownAt);
  await answerWithPost(change, POSTS.board({ id, number }), destination);
  return POSTS.board({ id, number });
}

/** When a message cannot be posted in the game's home, the game moves to its spare channel, with a new board there. */
export async function moveToSpareChannel(change: Change, boardGame: BoardGame, failed: PostAddress): Promise<void> {
  const { id } = boardGame.contest;
  const [home, spare] = [await homeOf(change.db, id), await homeOf(change.db, spareOf(id))];
  if (failed.channelId !== home.channelId || home.channelId === spare.channelId) return;
  await saveDestination(change, id, spare);
  const [boards, { over, toMove }] = [await boardsOf(change.db, id), summarise(boardGame.game)];
  await sendBoard(change, boardGame, { ...boards, pings: over ? boards.pings : [toMove] });
  await markStale(change, cardOf({ id }));
}
