// Finding one's games again.

import { recordOf } from '../../core/board/game-record.ts';
import type { GameRecord } from '../../core/board/record.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf } from '../../platform/db/members.ts';
import { type Page, pageOf } from '../../platform/db/pages.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Suggestion } from '../../platform/discord/command.ts';
import type { Services } from '../../platform/feature.ts';
import { answerWithPost, findPost, markStale } from '../../platform/posts/outbox.ts';
import type { NewPostKey, PostAddress } from '../../platform/posts/post.ts';
import { fit, freeText } from '../../platform/text/member-text.ts';
import { plainName } from '../../platform/text/phrases.ts';
import { liveEntries, newestEntry } from '../ratings/index.ts';
import { POSTS } from './kinds.ts';
import { hasLeft, seatOf } from './match.ts';
import { findMatch, findNamed, gameOfThread, type Named, updateMatch } from './store.ts';
import { placeAt, turnPostId } from './turns.ts';
import { playerName, summaryOf } from './views/players.ts';

const GAMES_A_PAGE = 10;
const MOST_COPIES = 3;

export type ListedGame = Named & { readonly isWaiting: boolean; readonly post: PostAddress | undefined };
export type FindProblem = { readonly code: 'no-such-game' | 'not-begun' | 'moved-on' };

/** Those that wait for the member first. */
async function gamesOf({ db }: Services, actor: Actor): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for (const { sourceId: id, memberId, waiting } of await liveEntries(db, await memberIdOf(db, actor), 'game')) {
    const named = (await findNamed(db, actor.guildId, id)) as Named;
    if (hasLeft(named.match, memberId)) continue;
    const turn = 'messages' in named.match ? await findPost(db, turnPostId(id, named.match.messages.last)) : undefined;
    games.push({ ...named, isWaiting: waiting === 1, post: turn ?? (await findPost(db, POSTS.card({ id }))) });
  }
  return games;
}

export async function listGames(services: Services, actor: Actor, index: number): Promise<Page<ListedGame>> {
  return pageOf(await gamesOf(services, actor), { index, size: GAMES_A_PAGE });
}

export async function suggestGames(services: Services, actor: Actor, typed: string): Promise<Suggestion[]> {
  return (await gamesOf(services, actor))
    .map((game) => ({
      name: fit(`${game.isWaiting ? '⏳ ' : ''}${summaryOf(game).title(actor.destination.locale)}`, 100),
      value: game.id,
    }))
    .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
}

/** The game that is named, else the member's in this channel, else this thread's, else the first of theirs, else their last. */
export async function findGame(
  services: Services,
  actor: Actor,
  typed: string | undefined,
): Promise<Result<Named, FindProblem>> {
  const { db } = services;
  const given = freeText(typed, 100);
  const games = await gamesOf(services, actor);
  const [suggested] = given ? await suggestGames(services, actor, given) : [];
  const here = games.find(({ post, match }) => post?.channelId === actor.destination.channelId && 'messages' in match);
  const id = given
    ? typeof suggested === 'object'
      ? suggested.value
      : given
    : (here?.id ??
      (await gameOfThread(db, actor.guildId, actor.destination.channelId)) ??
      games[0]?.id ??
      (await newestEntry(db, await memberIdOf(db, actor), 'game'))?.sourceId);
  const found = id && (await findNamed(db, actor.guildId, id));
  return found ? ok(found) : fail({ code: 'no-such-game' });
}

/** Returns the post that the answer is to show, or undefined for someone who only watches. */
export function showAgain(
  services: Services,
  actor: Actor,
  id: string,
): Promise<Result<NewPostKey | undefined, FindProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const match = await findMatch(change.db, change.guildId, id);
    if (!match) return fail({ code: 'no-such-game' });
    if (seatOf(match, await memberIdOf(change.db, actor)) < 0) return ok(undefined);
    if (match.phase === 'invited')
      return answerWithPost(change, POSTS.card({ id }), actor.destination).then(() => ok(POSTS.card({ id })));
    if (!('messages' in match)) return fail({ code: 'not-begun' });

    const { first, last, home } = match.messages;
    // The other players may be looking at the earlier messages, so those keep their buttons. Only a few, though.
    const isCrowded = last - first + 1 >= MOST_COPIES;
    if (isCrowded) await markStale(change, turnPostId(id, first));
    const spare = placeAt(actor.destination, home.locale);
    const messages = {
      ...match.messages,
      first: first + Number(isCrowded),
      last: last + 1,
      spare,
      home: home.canPost ? home : spare,
    };
    await updateMatch(change, { id, match: { ...match, messages } });
    await answerWithPost(change, turnPostId(id, messages.last), { ...actor.destination, locale: home.locale });
    return ok(turnPostId(id, messages.last));
  });
}

export async function finishedRecord(
  { db }: Services,
  actor: Actor,
  id: string,
): Promise<Result<{ set: TileSet; record: GameRecord }, FindProblem>> {
  const named = await findNamed(db, actor.guildId, id);
  if (named?.match.phase !== 'over') return fail({ code: 'moved-on' });
  const names = named.match.seats.map((_, seat) => playerName(actor.destination.locale, named, seat, plainName));
  return ok({ set: TILE_SETS[named.match.tiles], record: recordOf(named.match.game, names) });
}
