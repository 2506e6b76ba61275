// What a player does in a duel.
import type { Side } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { memberIdOf } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, dropPost } from '../../platform/posts/outbox.ts';
import type { PostKey } from '../../platform/posts/post.ts';
import { hasRunOut } from '../../platform/schedule/deadlines.ts';
import { type Contest, commit, currentContest, membersOf, seatOf } from '../contests/index.ts';
import { otherOpenRack, type RackOpen } from '../racks/index.ts';
import { clocksOf } from './clocks.ts';
import { type DuelPlay, openRackOf } from './duel.ts';
import { POSTS } from './kinds.ts';
import { askForNext, openOwnRack, type RuleProblem, rackFor, seal, turnUp } from './rules.ts';
import { dealerFor, saveDuel } from './save.ts';
import { duelOf, type StoredDuel, writeDuel } from './store.ts';

export type DuelProblem = RuleProblem | RackOpen | { readonly code: 'not-a-player' | 'accept-first' };

/** A rack as a button names it: its duel, and its number from 1. */
export interface RackName {
  readonly id: string;
  readonly number: number;
}

export interface Sealed {
  readonly set: TileSet;
  /** The private post of a rack in the player's own time. */
  readonly rackPost: PostKey | undefined;
  /** The word, if it waits for a reveal. */
  readonly play: DuelPlay | undefined;
}

/** No player has another rack open, without which a duel cannot be live. */
export async function areAllFree(change: Change, contest: Contest<'duel'>): Promise<boolean> {
  return !(await otherOpenRack(change, ['', ...membersOf(contest)], contest.id));
}

/** A clock that has run out takes effect here, if the sweep has not got to it. */
async function currentDuel(change: Change, contest: Contest<'duel'>): Promise<StoredDuel> {
  const stored = await duelOf(change.db, contest);
  let { duel } = stored;
  for (const { key, onTimeUp } of clocksOf(stored)) if (await hasRunOut(change, key)) duel = onTimeUp(duel);
  return saveDuel(change, stored, duel);
}

function asPlayer<Value>(
  services: Services,
  actor: Actor,
  id: string,
  act: (change: Change, stored: StoredDuel, side: Side) => Promise<Result<Value, DuelProblem>>,
): Promise<Result<Value, DuelProblem>> {
  return inGuild(services, actor.guildId, async (change) => {
    const contest = await currentContest(change, id, 'duel');
    if (!contest) return fail({ code: 'moved-on' });
    const side = seatOf(contest, await memberIdOf(change.db, actor)) as Side | undefined;
    return side === undefined ? fail({ code: 'not-a-player' }) : act(change, await currentDuel(change, contest), side);
  });
}

/** For Start, Play first, and Next rack in a player's own time. Returns the private post that shows the rack. */
export function startOwnRack(services: Services, actor: Actor, id: string): Promise<Result<PostKey, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const { contest } = stored;
    const seat = contest.seats[side];
    if (seat?.kind !== 'member' || seat.answer === 'none') return fail({ code: 'accept-first' });
    const opened = openOwnRack(stored.duel, side, await dealerFor(change, contest.tiles));
    if (!opened.ok) return opened;
    const other = await otherOpenRack(change, [seat.memberId], id);
    if (other) return fail(other);
    if (contest.stage === 'invited') await commit(change, contest, side);
    await saveDuel(change, stored, opened.value, side);
    const index = openRackOf(opened.value, side) as number;
    // The new rack may take the place of the last one's message, which must then be left alone.
    await dropPost(change, POSTS.rack({ id, side, index: index - 1 }));
    await answerWithPost(change, POSTS.rack({ id, side, index }), actor.destination);
    return ok(POSTS.rack({ id, side, index }));
  });
}

export function nextLiveRack(
  services: Services,
  actor: Actor,
  { id, number }: RackName,
): Promise<Result<void, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const { contest, duel } = stored;
    const asked = askForNext(
      duel,
      side,
      number,
      await dealerFor(change, contest.tiles),
      await areAllFree(change, contest),
    );
    return asked.ok ? ok(void (await saveDuel(change, stored, asked.value, side))) : asked;
  });
}

/** The tiles for the form that Play word opens. Whoever asks for it has turned up. */
export function rackToPlay(
  services: Services,
  actor: Actor,
  { id, number }: RackName,
): Promise<Result<readonly Tile[], DuelProblem>> {
  return asPlayer(services, actor, id, async (change, { contest, duel }, side) => {
    const open = rackFor(duel, side, number);
    if (open.ok && !duel.turnedUp[side]) await writeDuel(change, { contest, duel: turnUp(duel, side) });
    return open.ok ? ok(open.value.rack) : open;
  });
}

export function playInDuel(
  services: Services,
  actor: Actor,
  { id, number }: RackName,
  word: string,
): Promise<Result<Sealed, DuelProblem>> {
  return asPlayer(services, actor, id, async (change, stored, side) => {
    const set = TILE_SETS[stored.contest.tiles];
    const sealed = seal(stored.duel, side, number, set, word);
    if (!sealed.ok) return sealed;
    const rack = (await saveDuel(change, stored, sealed.value, side)).duel.racks[number - 1];
    const rackPost = 'progress' in stored.duel ? POSTS.rack({ id, side, index: number - 1 }) : undefined;
    return ok({ set, rackPost, play: rack?.revealed ? undefined : (rack?.plays[side] ?? undefined) });
  });
}
