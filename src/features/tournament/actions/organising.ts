// What the organiser, or a moderator, does.
import { mapPair, type Pair } from '../../../core/pairs.ts';
import { fail, ok } from '../../../core/result.ts';
import { memberIdOf, type Person } from '../../../platform/db/members.ts';
import type { Actor } from '../../../platform/discord/actor.ts';
import type { Change, Services } from '../../../platform/feature.ts';
import { findPost, markStale } from '../../../platform/posts/outbox.ts';
import { setDeadline, startClock, stopClock } from '../../../platform/schedule/deadlines.ts';
import { leaveContest } from '../../contests/index.ts';
import { ratingOf } from '../../ratings/index.ts';
import { advance, settleAt } from '../advance.ts';
import { watchForOutage } from '../clocks.ts';
import { DEADLINES, POSTS } from '../kinds.ts';
import { contestOf, hasBegun, IDLE_MS, settleMatch, withdraw } from '../matches.ts';
import { readRecord, type TournamentRecord } from '../record.ts';
import { byPoints, readScores, walkoverUnless } from '../rules/results.ts';
import { inSeedOrder } from '../rules/seeding.ts';
import { FEWEST_PLAYERS, type Match } from '../rules/state.ts';
import { endTournament } from '../steps.ts';
import { setPlayers, tournamentOf, updateTournament } from '../store.ts';
import {
  isLive,
  type MatchName,
  matchAt,
  memberOf,
  openMatchOf,
  playerOf,
  type StoredMatch,
  type Tournament,
} from '../tournament.ts';
import { type Done, inTournament, isInCharge, type TournamentProblem } from './access.ts';
import { whyUnplayable } from './entry.ts';

export interface Scorable {
  readonly record: TournamentRecord;
  readonly match: StoredMatch;
}

function inCharge<Value>(
  services: Services,
  actor: Actor,
  id: string,
  act: (change: Change, tournament: Tournament, memberId: string) => Promise<Done<Value>>,
): Promise<Done<Value>> {
  return inTournament(services, actor, id, async (change, tournament, memberId) =>
    (await isInCharge(change, actor, tournament)) ? act(change, tournament, memberId) : fail({ code: 'not-in-charge' }),
  );
}

export function startTournament(services: Services, actor: Actor, id: string): Promise<Done> {
  return inCharge(services, actor, id, async (change, tournament): Promise<Done> => {
    const { phase, players, play } = tournament;
    if (phase !== 'joining') return fail({ code: phase === 'going' ? 'started' : 'ended' });
    if (players.length < FEWEST_PLAYERS) return fail({ code: 'too-few' });
    if (!actor.destination.canPost) return fail({ code: 'cannot-start-here' });
    const problem = await whyUnplayable(change, tournament);
    if (problem) return fail(problem);

    const entrants = [];
    for (const { memberId } of players)
      entrants.push({ memberId, rating: await ratingOf(change.db, memberId, play === 'duel' ? 'duel' : 'game') });
    const seeded = inSeedOrder(entrants, change.random).map(({ memberId }) => memberId);
    await setPlayers(change, id, seeded);
    await updateTournament(change, id, { phase: 'going' });
    await stopClock(change, DEADLINES.unstarted({ id }));
    if (play === 'in-person') await startClock(change, DEADLINES.idle({ id }), IDLE_MS);
    else if (tournament.pace === 'live') await watchForOutage(change, tournament);

    const { locale } = (await findPost(change.db, POSTS.card({ id }))) ?? actor.destination;
    await settleAt(change, tournament, { ...actor.destination, locale });
    await markStale(change, POSTS.card({ id }));
    return ok(
      await (actor.canThread ? setDeadline(change, DEADLINES.thread({ id }), change.now()) : advance(change, { id })),
    );
  });
}

/** It asks first, unless nobody has joined. Whoever cancels loses a contest of their own that has begun, so that it is no way out. */
export function cancelTournament(
  services: Services,
  actor: Actor,
  id: string,
  isSure: boolean,
): Promise<Done<'ask' | 'ask-to-forfeit' | 'done'>> {
  return inCharge(
    services,
    actor,
    id,
    async (change, tournament, memberId): Promise<Done<'ask' | 'ask-to-forfeit' | 'done'>> => {
      if (!isLive(tournament)) return fail({ code: 'ended' });
      const own = openMatchOf(tournament, memberId);
      const forfeited = own && (await hasBegun(change, own)) && (await contestOf(change, own));
      if (tournament.players.length > 0 && !isSure) return ok(forfeited ? 'ask-to-forfeit' : 'ask');
      if (forfeited) await leaveContest(change, forfeited, memberId);
      await endTournament(change, await tournamentOf(change, id), 'cancelled');
      return ok('done');
    },
  );
}

export function removePlayer(services: Services, actor: Actor, id: string, userId: string): Promise<Done> {
  return inCharge(services, actor, id, async (change, tournament, memberId): Promise<Done> => {
    const player = playerOf(tournament, await memberIdOf(change.db, { guildId: change.guildId, userId }));
    if (!isLive(tournament)) return fail({ code: 'ended' });
    if (!player || player.withdrawn) return fail({ code: 'not-a-player' });
    // A removal is unrated, so whoever removes themselves has simply left.
    if (player.memberId === memberId) return ok(await withdraw(change, tournament, player, 'left'));
    if (openMatchOf(tournament, memberId)?.seeds.includes(player.seed)) return fail({ code: 'own-match' });
    return ok(await withdraw(change, tournament, player, 'removed'));
  });
}

export async function readToManage(services: Services, actor: Actor, id: string): Promise<Done<TournamentRecord>> {
  const record = await readRecord(services, actor.guildId, id);
  if (!record) return fail({ code: 'not-found' });
  return (await isInCharge(services, actor, record)) ? ok(record) : fail({ code: 'not-in-charge' });
}

export async function playerToRemove(
  services: Services,
  actor: Actor,
  id: string,
  userId: string,
): Promise<Done<Person>> {
  const record = await readToManage(services, actor, id);
  if (!record.ok) return record;
  const { players, people } = record.value;
  const stillIn = players.flatMap(({ memberId, withdrawn }) => (withdrawn ? [] : (people.get(memberId) ?? [])));
  const person = stillIn.find((player) => player.userId === userId);
  return person ? ok(person) : fail({ code: 'not-a-player' });
}

function whyNotScorable(tournament: Tournament, match: Match, memberId: string): TournamentProblem | undefined {
  const { play, phase } = tournament;
  if (play !== 'in-person' || match.result.kind === 'bye') return { code: 'moved-on' };
  if (phase !== 'going' && phase !== 'over') return { code: 'ended' };
  return match.seeds.some((seed) => memberOf(tournament, seed) === memberId) ? { code: 'own-match' } : undefined;
}

export async function matchToScore(services: Services, actor: Actor, name: MatchName): Promise<Done<Scorable>> {
  const record = await readToManage(services, actor, name.id);
  if (!record.ok) return record;
  const match = matchAt(record.value, name);
  if (!match) return fail({ code: 'moved-on' });
  const problem = whyNotScorable(record.value, match, await memberIdOf(services.db, actor));
  return problem ? fail(problem) : ok({ record: record.value, match });
}

/** `seeds` are the players whom the form named. An empty score says that its player did not turn up. */
export function enterScore(
  services: Services,
  actor: Actor,
  name: MatchName,
  seeds: Pair<number>,
  typed: Pair<string>,
): Promise<Done<Scorable>> {
  return inCharge(services, actor, name.id, async (change, tournament, memberId): Promise<Done<Scorable>> => {
    const before = matchAt(tournament, name);
    if (before?.seeds.join() !== seeds.join()) return fail({ code: 'moved-on' });
    const problem = whyNotScorable(tournament, before, memberId);
    if (problem) return fail(problem);
    let result = walkoverUnless(mapPair(typed, (text) => text.trim() !== ''));
    if (!result) {
      const scores = readScores(tournament.format, typed);
      if (!scores.ok) return scores;
      result = byPoints(scores.value);
    }
    const match = { ...before, result };
    await settleMatch(change, tournament, match);
    return ok({ record: (await readRecord(change, change.guildId, name.id)) as TournamentRecord, match });
  });
}
