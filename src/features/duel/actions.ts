import { type Pair, SIDES, type Side } from '../../core/pairs.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type Tile, type TileSetKey } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { type Member, memberIdOf, peopleById, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, dropPost, isUpToDate } from '../../platform/posts/outbox.ts';
import type { NewPostKey } from '../../platform/posts/post.ts';
import { loadLexicon } from '../lexicon/index.ts';
import { dealRack, otherOpenRack, type RackOpen } from '../racks/index.ts';
import { countEntries } from '../ratings/index.ts';
import { type Duel, type DuelPlay, membersOf, openRackOf, type Seat, sideOf, type Terms } from './duel.ts';
import { POSTS } from './kinds.ts';
import {
  applyDeadlines,
  applyMove,
  dealRest,
  invite,
  type Move,
  type MoveProblem,
  roundToPlay,
  stopUnseenClock,
  type Table,
} from './rules.ts';
import { follow, rackPostId, saveDuel } from './save.ts';
import { addDuel, findDuel, invitationsBy, type StoredDuel } from './store.ts';

export const MAX_DUELS = 10;
export const MAX_INVITATIONS = 25;

export type DuelProblem =
  | MoveProblem
  | RackOpen
  | { readonly code: 'too-many-duels' | 'opponent-full' | 'opponent-gone' }
  | { readonly code: 'too-many-invitations'; readonly oldest: string };

export interface Invitation {
  readonly tiles: TileSetKey;
  readonly roundCount: number;
  /** Members by their Discord id here, as they may not be stored yet. */
  readonly seats: Pair<Member | Exclude<Seat, { kind: 'member' }>>;
}

export interface Moved {
  readonly duel: Duel;
  /** The private post that a move in the player's own time belongs to. */
  readonly rackPost: NewPostKey | undefined;
  /** The word that was just played, if it waits for a reveal. */
  readonly sealed: DuelPlay | undefined;
}

type Outcome<Value> = Promise<Result<Value, DuelProblem>>;

async function tableFor(change: Change, tiles: TileSetKey, members: readonly string[], id?: string): Promise<Table> {
  const lexicon = await loadLexicon(change, change.guildId, TILE_SETS[tiles]);
  return {
    now: change.now(),
    deal: () => dealRack(lexicon, change.random),
    allFree: !(await otherOpenRack(change, ['', ...members], id)),
  };
}

/** Checked as a duel gets going, since invitations may be accepted in any order. */
async function whoIsFull({ db }: Change, duel: Duel, actor: string): Promise<DuelProblem | undefined> {
  for (const memberId of duel.phase === 'invited' ? [] : membersOf(duel))
    if ((await countEntries(db, { memberId, game: 'duel', stage: 'going' })) >= MAX_DUELS)
      return { code: memberId === actor ? 'too-many-duels' : 'opponent-full' };
  return undefined;
}

async function openDuel(change: Change, { destination }: Actor, terms: Terms): Outcome<string> {
  const duel = invite(terms, await tableFor(change, terms.tiles, membersOf(terms)));
  if (!duel.ok) return duel;
  const out = duel.value.phase === 'invited' ? await invitationsBy(change.db, terms.host) : [];
  if (out[0] && out.length >= MAX_INVITATIONS) return fail({ code: 'too-many-invitations', oldest: out[0] });
  const full = await whoIsFull(change, duel.value, terms.host);
  if (full) return fail(full);
  const stored = await addDuel(change, duel.value);
  await answerWithPost(change, POSTS.card(stored), destination);
  await follow(change, stored, undefined, terms.host);
  return ok(stored.id);
}

/** Returns the duel's id. */
export function inviteToDuel(
  services: Services,
  actor: Actor,
  { tiles, roundCount, seats }: Invitation,
): Outcome<string> {
  return inGuild(services, actor.guildId, async (change) => {
    const seatOf = async (seat: Invitation['seats'][0]): Promise<Seat> =>
      'userId' in seat ? { kind: 'member', member: await saveMember(change, seat) } : seat;
    const host = await saveMember(change, actor);
    return openDuel(change, actor, {
      tiles,
      roundCount,
      host,
      seats: [await seatOf(seats[0]), await seatOf(seats[1])],
    });
  });
}

/** The duel as it stands now: a deadline that has passed fires here, if the scheduler has not got to it. */
export async function currentDuel(change: Change, id: string): Promise<StoredDuel | undefined> {
  const found = await findDuel(change.db, change.guildId, id);
  if (!found) return undefined;
  const due = applyDeadlines(found.duel, change.now());
  if (due === found.duel) return found;
  if (due.phase === 'finished' && found.duel.phase === 'apart' && due.seats.some(({ kind }) => kind === 'bot'))
    return saveDuel(change, found, dealRest(due, await tableFor(change, due.tiles, [])));
  const isShown = await isUpToDate(change.db, POSTS.card({ id }));
  const unseen = !isShown ? stopUnseenClock(found.duel, change.now()) : found.duel;
  return saveDuel(change, found, unseen === found.duel ? due : unseen);
}

async function tryMove(
  change: Change,
  actor: Actor,
  id: string,
  move: Move,
): Outcome<{ before: StoredDuel; duel: Duel; memberId: string }> {
  const before = await currentDuel(change, id);
  if (!before) return fail({ code: 'moved-on' });
  const memberId = await saveMember(change, actor);
  const duel = applyMove(
    before.duel,
    memberId,
    move,
    await tableFor(change, before.duel.tiles, [...membersOf(before.duel), memberId], id),
  );
  return duel.ok ? ok({ before, duel: duel.value, memberId }) : duel;
}

export function moveInDuel(
  services: Services,
  actor: Actor,
  id: string,
  move: Exclude<Move, { type: 'rematch' }>,
): Outcome<Moved> {
  return inGuild(services, actor.guildId, async (change): Outcome<Moved> => {
    const moved = await tryMove(change, actor, id, move);
    if (!moved.ok) return moved;
    const { before, memberId } = moved.value;
    const clash =
      (move.type === 'accept' && (await whoIsFull(change, moved.value.duel, memberId))) ||
      (move.type === 'start' && (await otherOpenRack(change, [memberId], id)));
    if (clash) return fail(clash);

    const { duel } = await saveDuel(change, before, moved.value.duel, memberId);
    const side = sideOf(duel, memberId) as Side;
    if (move.type === 'play') {
      const round = duel.rounds[move.round - 1];
      const rackPost = 'solo' in before.duel ? rackPostId(id, side, move.round - 1) : undefined;
      return ok({ duel, rackPost, sealed: round?.revealed ? undefined : (round?.plays[side] ?? undefined) });
    }
    const open = move.type === 'start' ? openRackOf(duel, side) : undefined;
    if (open) {
      // The new rack may take the place of the last one's message, which must then be left alone.
      await dropPost(change, rackPostId(id, side, open.index - 1));
      await answerWithPost(change, rackPostId(id, side, open.index), actor.destination);
    }
    return ok({ duel, rackPost: open && rackPostId(id, side, open.index), sealed: undefined });
  });
}

/** For Rematch and Invite again. Returns the new duel's id. */
export function inviteAgain(services: Services, actor: Actor, id: string): Outcome<string> {
  return inGuild(services, actor.guildId, async (change) => {
    const moved = await tryMove(change, actor, id, { type: 'rematch' });
    if (!moved.ok) return moved;
    const { before, duel, memberId } = moved.value;
    const people = await peopleById(change.db, membersOf(duel, SIDES));
    if ([...people.values()].some(({ userId }) => userId === null)) return fail({ code: 'opponent-gone' });
    await saveDuel(change, before, duel);
    return openDuel(change, actor, { ...duel, host: memberId });
  });
}

/** The rack for the form that Play word opens. */
export async function rackToPlay(
  { db, now }: Services,
  actor: Actor,
  id: string,
  round: number,
): Outcome<readonly Tile[]> {
  const stored = await findDuel(db, actor.guildId, id);
  if (!stored) return fail({ code: 'moved-on' });
  const open = roundToPlay(applyDeadlines(stored.duel, now()), await memberIdOf(db, actor), round);
  return open.ok ? ok(open.value.round.rack) : open;
}
