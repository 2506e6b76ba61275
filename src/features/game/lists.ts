// Finding one's games again.
import { rackOf } from '../../core/board/game.ts';
import { recordOf } from '../../core/board/game-record.ts';
import { type GameSummary, summarise } from '../../core/board/game-summary.ts';
import type { GameRecord } from '../../core/board/record.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf } from '../../platform/db/members.ts';
import { type Page, pageOf } from '../../platform/db/pages.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { answerWithPost, findPost, postIdsInThread } from '../../platform/posts/outbox.ts';
import type { PostAddress, PostKey } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { fit, freeText } from '../../platform/text/member-text.ts';
import { plainName } from '../../platform/text/phrases.ts';
import type { BoardInPlay } from '../analysis/index.ts';
import {
  type Contest,
  cardOf,
  findContest,
  invitationClockOf,
  type Lineup,
  playerName,
  readLineup,
  seatOf,
  titleOf,
} from '../contests/index.ts';
import { liveEntries, newestEntry } from '../ratings/index.ts';
import { addCopy, liveBoardOf } from './boards.ts';
import { noteTurnShown, turnEndsAt } from './clock.ts';
import { type BoardRecord, readBoard } from './record.ts';
import { findBoardGame, gameOf } from './store.ts';

const GAMES_A_PAGE = 10;

export interface ListedGame extends Lineup<'game'> {
  /** Undefined before the racks are dealt. */
  readonly summary: GameSummary | undefined;
  readonly isWaiting: boolean;
  readonly dueAt: number;
  readonly post: PostAddress | undefined;
}

export type FindProblem = { readonly code: 'no-such-game' | 'not-begun' | 'moved-on' };

/** Those that wait for the member first. */
async function gamesOf(services: Services, actor: Actor): Promise<ListedGame[]> {
  const { db } = services;
  const games: ListedGame[] = [];
  for (const { sourceId: id, waiting } of await liveEntries(db, await memberIdOf(db, actor), 'game')) {
    const contest = (await findContest(services, actor.guildId, id, 'game')) as Contest<'game'>;
    const boardGame = await gameOf(db, contest);
    games.push({
      ...(await readLineup(services, contest)),
      summary: boardGame && summarise(boardGame.game),
      isWaiting: waiting === 1,
      dueAt: (await dueAtOf(db, invitationClockOf(contest))) ?? (await turnEndsAt(services, contest)),
      post: (await liveBoardOf(db, id)) ?? (await findPost(db, cardOf(contest))),
    });
  }
  return games;
}

export async function listGames(services: Services, actor: Actor, index: number): Promise<Page<ListedGame>> {
  return pageOf(await gamesOf(services, actor), { index, size: GAMES_A_PAGE });
}

export async function suggestGames(
  services: Services,
  actor: Actor,
  typed: string,
): Promise<{ name: string; value: string }[]> {
  return (await gamesOf(services, actor))
    .map((game) => ({
      name: fit(`${game.isWaiting ? '⏳ ' : ''}${titleOf(actor.destination.locale, game, game.summary?.scores)}`, 100),
      value: game.contest.id,
    }))
    .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
}

/** A thread has the id of the card that it was made from. Rematches are played in it too. */
async function gameOfThread(services: Services, { guildId, destination }: Actor): Promise<string | undefined> {
  const ids = await postIdsInThread(services.db, guildId, cardOf.kind, destination.channelId);
  for (const id of ids) if (await findContest(services, guildId, id, 'game')) return id;
  return undefined;
}

/** The game that is named, else the member's in this channel, else this thread's, else the first of theirs, else their last. */
async function idOfGame(services: Services, actor: Actor, typed: string | undefined): Promise<string | undefined> {
  const { db } = services;
  const given = freeText(typed, 100);
  if (given) return (await suggestGames(services, actor, given))[0]?.value ?? given;
  const games = await gamesOf(services, actor);
  const here = games.find(({ post, summary }) => summary && post?.channelId === actor.destination.channelId);
  return (
    here?.contest.id ??
    (await gameOfThread(services, actor)) ??
    games[0]?.contest.id ??
    (await newestEntry(db, await memberIdOf(db, actor), 'game'))?.sourceId
  );
}

/** Returns the post for a public answer. The text, and the board for someone who only watches, are private. */
export async function showGame(
  services: Services,
  actor: Actor,
  typed: string | undefined,
  asText: boolean,
): Promise<Result<PostKey | BoardRecord, FindProblem>> {
  const id = await idOfGame(services, actor, typed);
  return inGuild(services, actor.guildId, async (change): Promise<Result<PostKey | BoardRecord, FindProblem>> => {
    const contest = id && (await findContest(change, change.guildId, id, 'game'));
    if (!contest) return fail({ code: 'no-such-game' });
    const seat = seatOf(contest, await memberIdOf(change.db, actor));
    const isPublic = seat !== undefined && !asText;
    if (contest.stage === 'invited' && isPublic)
      return answerWithPost(change, cardOf(contest), actor.destination).then(() => ok(cardOf(contest)));
    const boardGame = contest.stage !== 'cancelled' && (await gameOf(change.db, contest));
    if (!boardGame) return fail({ code: 'not-begun' });
    if (seat === summarise(boardGame.game).toMove) await noteTurnShown(change, contest);
    return ok(isPublic ? await addCopy(change, contest.id, actor.destination) : await readBoard(change, boardGame));
  });
}

export async function finishedRecord(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ set: TileSet; record: GameRecord }, FindProblem>> {
  const boardGame = await findBoardGame(services, actor.guildId, id);
  if (boardGame?.contest.stage !== 'over') return fail({ code: 'moved-on' });
  const { contest, game } = boardGame;
  const lineup = await readLineup(services, contest);
  const names = contest.seats.map((_, seat) => playerName(actor.destination.locale, lineup, seat, plainName));
  return ok({ set: TILE_SETS[contest.tiles], record: recordOf(game, names) });
}

export async function boardsInPlay(
  services: Services,
  { id, guildId }: { id: string; guildId: string },
): Promise<BoardInPlay[]> {
  const boards: BoardInPlay[] = [];
  for (const { sourceId } of await liveEntries(services.db, id, 'game')) {
    const found = await findBoardGame(services, guildId, sourceId);
    if (found)
      boards.push({ grid: summarise(found.game).grid, rack: rackOf(found.game, seatOf(found.contest, id) ?? -1) });
  }
  return boards;
}
