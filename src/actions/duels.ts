import { type Duel, membersOf, type Seat } from '../core/duel.ts';
import { abandon, applyMove, invite, type Move, type MoveProblem, type Terms } from '../core/duel-rules.ts';
import type { DealProblem } from '../core/rack.ts';
import type { DuelClash } from '../core/records.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { TileSetKey } from '../core/tiles/tile-sets.ts';
import type { Pair } from '../core/word-duel.ts';
import { addDuel, liveDuels, type StoredDuel } from '../storage/duels.ts';
import { findMemberId, type Member, peopleById, saveMember } from '../storage/members.ts';
import { addPost, type Origin, type PostRef } from '../storage/posts.ts';
import { currentDuel, indexDuel, saveDuel, tableFor } from './duel-changes.ts';
import { inGuild, type Services } from './services.ts';

export type DuelProblem = MoveProblem | DealProblem | DuelClash;

export interface Invitation {
  readonly tiles: TileSetKey;
  readonly roundCount: number;
  /** Members by their Discord id here, as they may not be stored yet. */
  readonly seats: Pair<Member | Exclude<Seat, { kind: 'member' }>>;
}

/** A member has one invitation out, and plays one duel at a time. */
async function findClash(
  { db }: Services,
  guildId: string,
  duel: Duel,
  actor: string,
  ownId?: string,
): Promise<DuelClash | undefined> {
  const others = (await liveDuels(db, guildId)).filter(({ id }) => id !== ownId);
  const playing = others.flatMap((other) => (other.duel.phase === 'invited' ? [] : membersOf(other.duel)));
  const busy = membersOf(duel).filter((member) => playing.includes(member));
  if (busy.length > 0) return { code: busy.includes(actor) ? 'already-playing' : 'opponent-playing' };
  const out = others.find((other) => other.duel.phase === 'invited' && other.duel.host === duel.host);
  return out && duel.phase === 'invited' ? { code: 'invitation-out', duelId: out.id } : undefined;
}

async function openDuel(
  services: Services,
  origin: Origin,
  tiles: TileSetKey,
  terms: Terms,
): Promise<Result<StoredDuel, DuelProblem>> {
  const { db, now } = services;
  const duel = invite(terms, await tableFor(services, origin.guildId, tiles));
  if (!duel.ok) return duel;
  const clash = await findClash(services, origin.guildId, duel.value, terms.host);
  if (clash) return fail(clash);
  const stored = await addDuel(db, origin.guildId, duel.value, now());
  await indexDuel(services, stored);
  await addPost(db, stored.id, 'duel', origin, now());
  return ok(stored);
}

export function inviteToDuel(
  outside: Services,
  actor: Member,
  origin: Origin,
  invitation: Invitation,
): Promise<Result<StoredDuel, DuelProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const seatOf = async (seat: Invitation['seats'][0]): Promise<Seat> =>
      'userId' in seat ? { kind: 'member', member: await saveMember(services.db, seat) } : seat;
    const seats = [await seatOf(invitation.seats[0]), await seatOf(invitation.seats[1])] as const;
    const host = await saveMember(services.db, actor);
    return openDuel(services, origin, invitation.tiles, { host, seats, roundCount: invitation.roundCount });
  });
}

export interface Moved {
  readonly before: StoredDuel;
  readonly duel: Duel;
  readonly memberId: string;
}

/** Works out a move without saving it, inside the server's transaction. */
export async function tryMove(
  services: Services,
  actor: Member,
  id: string,
  move: Move,
): Promise<Result<Moved, DuelProblem>> {
  const current = await currentDuel(services, actor.guildId, id);
  if (!current) return fail({ code: 'moved-on' });
  const { stored, table } = current;
  // A bystander who presses a button is not stored, unless there is a seat to take.
  const mayJoin = move.type === 'accept' && stored.duel.seats.some(({ kind }) => kind === 'open');
  const known = mayJoin || (await findMemberId(services.db, actor));
  const memberId = known ? await saveMember(services.db, actor) : '';
  const duel = applyMove(stored.duel, memberId, move, table);
  return duel.ok ? ok({ before: stored, duel: duel.value, memberId }) : duel;
}

export function moveInDuel(
  outside: Services,
  actor: Member,
  id: string,
  move: Move,
): Promise<Result<Moved, DuelProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const moved = await tryMove(services, actor, id, move);
    if (!moved.ok) return moved;
    const { before, duel, memberId } = moved.value;
    const clash = move.type === 'accept' && (await findClash(services, actor.guildId, duel, memberId, id));
    if (clash) return fail(clash);
    await saveDuel(services, before, duel);
    return moved;
  });
}

export function inviteToRematch(
  outside: Services,
  actor: Member,
  origin: Origin,
  id: string,
): Promise<Result<StoredDuel, DuelProblem>> {
  return inGuild(outside, actor.guildId, async (services) => {
    const moved = await tryMove(services, actor, id, { type: 'rematch' });
    if (!moved.ok) return moved;
    const { before, duel, memberId } = moved.value;
    const people = await peopleById(services.db, membersOf(duel));
    if ([...people.values()].some(({ userId }) => userId === null)) return fail({ code: 'opponent-gone' });
    const rematch = await openDuel(services, origin, duel.tiles, { ...duel, host: memberId });
    if (rematch.ok) await saveDuel(services, before, duel);
    return rematch;
  });
}

/** False if a press or another process got there first. */
export function fireDuelDeadline(outside: Services, { id, guildId }: PostRef): Promise<boolean> {
  return inGuild(outside, guildId, async (services) => (await currentDuel(services, guildId, id))?.fired ?? false);
}

/** Inside the server's transaction. */
export async function abandonDuel(services: Services, { id, guildId }: PostRef): Promise<void> {
  const current = await currentDuel(services, guildId, id);
  if (current) await saveDuel(services, current.stored, abandon(current.stored.duel, current.table));
}
