import type { Level } from '../../core/engine/levels.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { TILE_SETS, type TileSet } from '../../core/tiles/tile-sets.ts';
import { inGuild } from '../../platform/db/guilds.ts';
import { peopleById, saveMember } from '../../platform/db/members.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Picked } from '../../platform/discord/options.ts';
import type { Change, Services } from '../../platform/feature.ts';
import { answerWithPost, findPost } from '../../platform/posts/outbox.ts';
import { loadList } from '../lexicon/index.ts';
import { liveEntries } from '../ratings/index.ts';
import { POSTS } from './kinds.ts';
import {
  awaited,
  enter,
  hasLeft,
  INVITATION_MS,
  type Match,
  type MatchIn,
  membersOf,
  type Seat,
  seatOf,
  type Terms,
} from './match.ts';
import { follow, saveMatch } from './save.ts';
import { addMatch, findMatch, invitationsBy, type Stored } from './store.ts';
import { begin, placeAt, redrawTurn } from './turns.ts';

export const MAX_GAMES = 20;

export type InvitationProblem =
  | { readonly code: 'no-list'; readonly set: TileSet }
  | {
      readonly code:
        | 'same-player'
        | 'other-bot'
        | 'level-without-me'
        | 'too-many-games'
        | 'opponent-full'
        | 'too-many-invitations';
    }
  | { readonly code: 'moved-on' | 'not-invited' | 'not-host' | 'already-accepted' | 'not-a-player' | 'opponent-gone' };

type Outcome<Value> = Promise<Result<Value, InvitationProblem>>;

async function isFull({ db, guildId }: Change, member: string): Promise<boolean> {
  const going = (await liveEntries(db, member, 'game')).filter(({ stage }) => stage === 'going');
  if (going.length < MAX_GAMES) return false;
  let left = 0;
  for (const { sourceId } of going) left += Number(hasLeft((await findMatch(db, guildId, sourceId)) as Match, member));
  return going.length - left >= MAX_GAMES;
}

async function whoIsFull(
  change: Change,
  members: readonly string[],
  actor: string,
): Promise<InvitationProblem | undefined> {
  for (const memberId of members)
    if (await isFull(change, memberId)) return { code: memberId === actor ? 'too-many-games' : 'opponent-full' };
  return undefined;
}

/** A thread takes a request, which a due job makes. Without one the game begins at once, in place. */
async function startIfAccepted(change: Change, actor: Actor, { id, match }: Stored<MatchIn<'invited'>>): Promise<void> {
  if (awaited(match).length > 0) return;
  const place = placeAt(actor.destination, (await findPost(change.db, POSTS.card({ id })))?.locale);
  await (actor.canThread
    ? saveMatch(change, id, match, enter(match, { phase: 'starting', place }))
    : begin(change, { id, match }, place, place));
}

async function invite(change: Change, actor: Actor, terms: Terms): Outcome<string> {
  const set = TILE_SETS[terms.tiles];
  if (!(await loadList(change, change.guildId, set))) return fail({ code: 'no-list', set });
  const full = await whoIsFull(change, membersOf(terms), terms.host);
  if (full) return fail(full);
  if ((await invitationsBy(change.db, terms.host)) >= MAX_GAMES) return fail({ code: 'too-many-invitations' });
  const match = enter(terms, {
    phase: 'invited',
    accepted: [terms.host],
    dueAt: change.now() + INVITATION_MS,
  } as const);
  const id = await addMatch(change, match);
  await answerWithPost(change, POSTS.card({ id }), actor.destination);
  await follow(change, { id, match });
  await startIfAccepted(change, actor, { id, match });
  return ok(id);
}

/** Returns the game's id. */
export async function inviteToGame(
  services: Services,
  actor: Actor,
  others: readonly Picked[],
  terms: Omit<Terms, 'host' | 'seats'>,
  level: Level | undefined,
): Outcome<string> {
  if (others.some(({ kind }) => kind === 'other-bot')) return fail({ code: 'other-bot' });
  if (new Set([actor, ...others].map(({ userId }) => userId)).size <= others.length)
    return fail({ code: 'same-player' });
  if (level && others.every(({ kind }) => kind === 'member')) return fail({ code: 'level-without-me' });
  return inGuild(services, actor.guildId, async (change) => {
    const host = await saveMember(change, actor);
    const seats: Seat[] = [{ member: host }];
    for (const other of others)
      seats.push(other.kind === 'member' ? { member: await saveMember(change, other) } : { level: level ?? 'medium' });
    return invite(change, actor, { ...terms, host, seats });
  });
}

export function answerInvitation(
  services: Services,
  actor: Actor,
  id: string,
  answer: 'accept' | 'decline' | 'withdraw',
): Outcome<void> {
  return inGuild(services, actor.guildId, async (change) => {
    const match = await findMatch(change.db, change.guildId, id);
    if (match?.phase !== 'invited' || change.now() >= match.dueAt) return fail({ code: 'moved-on' });
    const member = await saveMember(change, actor);
    if (answer === 'withdraw' && member !== match.host) return fail({ code: 'not-host' });
    if (seatOf(match, member) < 0) return fail({ code: 'not-invited' });
    if (answer !== 'accept')
      return ok(
        await saveMatch(change, id, match, enter(match, { phase: member === match.host ? 'withdrawn' : 'declined' })),
      );

    if (match.accepted.includes(member)) return fail({ code: 'already-accepted' });
    const full = await whoIsFull(change, [member, ...match.accepted], member);
    if (full) return fail(full);
    const accepted = { ...match, accepted: [...match.accepted, member] };
    await saveMatch(change, id, match, accepted);
    return ok(await startIfAccepted(change, actor, { id, match: accepted }));
  });
}

/** Returns the new game's id. */
export function inviteToRematch(services: Services, actor: Actor, id: string): Outcome<string> {
  return inGuild(services, actor.guildId, async (change) => {
    const match = await findMatch(change.db, change.guildId, id);
    if (match?.phase !== 'over' || match.rematched) return fail({ code: 'moved-on' });
    const host = await saveMember(change, actor);
    if (seatOf(match, host) < 0) return fail({ code: 'not-a-player' });
    const people = await peopleById(change.db, membersOf(match));
    if ([...people.values()].some(({ userId }) => userId === null)) return fail({ code: 'opponent-gone' });
    await saveMatch(change, id, match, { ...match, rematched: true });
    await redrawTurn(change, id, match.messages);
    return invite(change, actor, { ...match, host });
  });
}

/** For an invitation that was never seen, or whose member is gone. */
export async function callOff(change: Change, id: string, match: Match): Promise<void> {
  if (match.phase === 'invited' || match.phase === 'starting')
    await saveMatch(change, id, match, enter(match, { phase: 'withdrawn' }));
}
