import { randomUUID } from 'node:crypto';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import { isModerator } from '../../platform/discord/moderators.ts';
import type { Services } from '../../platform/feature.ts';
import { answerWithPost, findPost, markStaleForLater } from '../../platform/posts/outbox.ts';
import type { NewPostKey, PostAddress } from '../../platform/posts/post.ts';
import { type DealProblem, encodePlay, playFromRack, type RackPlay, type RackProblem } from '../racks/index.ts';
import { endRound, openNextRack, rackPost } from './progress.ts';
import { countPlayers, findRack, findRound, isGoing, type Round, roundGoingIn } from './store.ts';

export const MAX_PLAYERS = 300;

export type RoundProblem =
  | DealProblem
  | RackProblem
  | { readonly code: 'already-sealed' }
  | { readonly code: 'cannot-post' | 'rack-closed' | 'round-full' | 'round-over' | 'not-host' }
  | { readonly code: 'one-at-a-time'; readonly id: string; readonly post: PostAddress | undefined };

type Outcome<Value> = Promise<Result<Value, RoundProblem>>;

/** Returns the first rack's post. */
export async function startRound(
  services: Services,
  actor: Actor,
  terms: Pick<Round, 'tiles' | 'rackCount' | 'seconds'>,
): Outcome<NewPostKey> {
  const { guildId, destination } = actor;
  if (!destination.canPost) return fail({ code: 'cannot-post' });
  return inGuild(services, guildId, async (change) => {
    const { db, now } = change;
    const going = await roundGoingIn(db, guildId, destination.channelId);
    if (going)
      return fail({ code: 'one-at-a-time', id: going.id, post: await findPost(db, rackPost(going, going.current)) });
    const hostId = await saveMember(change, actor);
    const round: Round = {
      ...terms,
      id: randomUUID(),
      guildId,
      channelId: destination.channelId,
      hostId,
      at: now(),
      current: 0,
      phase: 'pause',
      dueAt: now(),
    };
    await db.insertInto('rounds').values(round).execute();
    const opened = await openNextRack(change, round);
    if (opened.ok) await answerWithPost(change, opened.value, destination);
    return opened;
  });
}

/** The rack, if this member may still seal a word for it. */
export async function rackToPlay(
  { db, now }: Services,
  actor: Actor,
  roundId: string,
  number: number,
): Outcome<{ set: TileSet; rack: readonly Tile[] }> {
  const round = await findRound(db, actor.guildId, roundId);
  const dealt =
    round?.phase === 'open' && round.current === number && now() < round.dueAt && (await findRack(db, roundId, number));
  if (!dealt) return fail({ code: 'rack-closed' });
  const memberId = await memberIdOf(db, actor);
  if (await countPlayers(db, { roundId, number, memberId })) return fail({ code: 'already-sealed' });
  const isNew = !(await countPlayers(db, { roundId, memberId }));
  if (isNew && (await countPlayers(db, { roundId })) >= MAX_PLAYERS) return fail({ code: 'round-full' });
  return ok({ set: TILE_SETS[round.tiles], rack: dealt.rack });
}

export function playInRound(
  services: Services,
  actor: Actor,
  roundId: string,
  number: number,
  typed: string,
): Outcome<{ set: TileSet; play: RackPlay }> {
  return inGuild(services, actor.guildId, async (change) => {
    const open = await rackToPlay(change, actor, roundId, number);
    if (!open.ok) return open;
    const play = playFromRack(open.value.set, open.value.rack, typed);
    if (!play.ok) return play;
    const row = {
      roundId,
      number,
      memberId: await saveMember(change, actor),
      play: encodePlay(play.value) as string,
      points: 0,
      at: change.now(),
    };
    await change.db.insertInto('roundPlays').values(row).execute();
    await markStaleForLater(change, rackPost({ id: roundId }, number));
    return ok({ set: open.value.set, play: play.value });
  });
}

export function stopRound(services: Services, actor: Actor, id: string): Outcome<void> {
  return inGuild(services, actor.guildId, async (change) => {
    const round = await findRound(change.db, actor.guildId, id);
    if (!round || !isGoing(round)) return fail({ code: 'round-over' });
    if (round.hostId !== (await memberIdOf(change.db, actor)) && !(await isModerator(change, actor)))
      return fail({ code: 'not-host' });
    return ok(await endRound(change, round, 'stopped'));
  });
}
