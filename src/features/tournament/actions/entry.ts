// Making a tournament, joining it, leaving it, and finding it again.
import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../../../core/calendar.ts';
import { fail, ok } from '../../../core/result.ts';
import { inGuild } from '../../../platform/db/guilds.ts';
import { saveMember } from '../../../platform/db/members.ts';
import type { Actor } from '../../../platform/discord/actor.ts';
import type { Suggestion } from '../../../platform/discord/command.ts';
import type { Change, Services } from '../../../platform/feature.ts';
import { answerWithPost, markStale, sendPost } from '../../../platform/posts/outbox.ts';
import type { PostKey } from '../../../platform/posts/post.ts';
import { startClock } from '../../../platform/schedule/deadlines.ts';
import { flatten, freeText } from '../../../platform/text/member-text.ts';
import { kindOf } from '../../contests/index.ts';
import { homeOf } from '../advance.ts';
import { isUnseen } from '../clocks.ts';
import { DEADLINES, POSTS } from '../kinds.ts';
import { withdraw } from '../matches.ts';
import { MOST_PLAYERS } from '../rules/state.ts';
import { addTournament, countLive, pageOfTournaments, setPlayers } from '../store.ts';
import { isLive, LONGEST_NAME, playerOf, type TournamentRow } from '../tournament.ts';
import { choiceName } from '../views/list.ts';
import { type Done, inTournament, MOST_GOING, type TournamentProblem } from './access.ts';

const UNSTARTED_MS = 14 * DAY_MS;
const SEARCHED = 200;

type Request = Pick<TournamentRow, 'format' | 'tiles'> &
  Partial<Pick<TournamentRow, 'play' | 'pace' | 'stages'>> & { readonly name: string };

export async function whyUnplayable(
  change: Change,
  { play, tiles }: Pick<TournamentRow, 'play' | 'tiles'>,
): Promise<TournamentProblem | undefined> {
  const view = play !== 'in-person' && (await kindOf(change.features, { kind: play }).whyUnplayable(change, tiles));
  return view ? { code: 'unplayable', view } : undefined;
}

/** Returns its card. */
export async function createTournament(services: Services, actor: Actor, request: Request): Promise<Done<PostKey>> {
  const { format, tiles, play = 'duel', pace = play === 'game' ? '1d' : '3d', stages = null } = request;
  const name = freeText(flatten(request.name), LONGEST_NAME);
  if (!name) return fail({ code: 'no-name' });
  if (format === 'knockout' && stages !== null) return fail({ code: 'stages-in-knockout', name });
  if (!actor.destination.canPost) return fail({ code: 'cannot-post', name });
  return inGuild(services, actor.guildId, async (change): Promise<Done<PostKey>> => {
    const { db, guildId, now } = change;
    if ((await countLive(db, guildId)) >= MOST_GOING) return fail({ code: 'too-many', name });
    const problem = await whyUnplayable(change, { play, tiles });
    if (problem) return fail(problem);
    const [id, organiserId] = [randomUUID(), await saveMember(change, actor)];
    const fresh = { phase: 'joining', hasThread: 0, postedStage: 0, hold: null, winnerId: null } as const;
    await addTournament(change, {
      id,
      guildId,
      organiserId,
      at: now(),
      name,
      format,
      play,
      pace,
      stages,
      tiles,
      ...fresh,
    });
    await startClock(change, DEADLINES.unstarted({ id }), UNSTARTED_MS);
    await answerWithPost(change, POSTS.card({ id }), actor.destination);
    return ok(POSTS.card({ id }));
  });
}

export function joinTournament(services: Services, actor: Actor, id: string): Promise<Done> {
  return inTournament(services, actor, id, async (change, tournament, memberId): Promise<Done> => {
    const { phase, players } = tournament;
    if (phase !== 'joining') return fail({ code: phase === 'going' ? 'started' : 'ended' });
    if (playerOf(tournament, memberId)) return fail({ code: 'already-in' });
    if (players.length === MOST_PLAYERS) return fail({ code: 'full' });
    await setPlayers(change, id, [...players.map((player) => player.memberId), memberId]);
    return ok(await markStale(change, POSTS.card({ id })));
  });
}

/** After the start there is no way back in, so it asks first. */
export function leaveTournament(
  services: Services,
  actor: Actor,
  id: string,
  isSure: boolean,
): Promise<Done<'ask' | 'done'>> {
  return inTournament(services, actor, id, async (change, tournament, memberId): Promise<Done<'ask' | 'done'>> => {
    const player = playerOf(tournament, memberId);
    if (!isLive(tournament)) return fail({ code: 'ended' });
    if (!player || player.withdrawn) return fail({ code: 'not-in' });
    if (tournament.phase === 'going' && !isSure) return ok('ask');
    await withdraw(change, tournament, player, 'left');
    return ok('done');
  });
}

/** By a part of the name. Those that are going come first. */
async function search({ db }: Services, { guildId }: Actor, typed: string): Promise<TournamentRow[]> {
  const { items } = await pageOfTournaments(db, guildId, { index: 0, size: SEARCHED });
  const wanted = typed.trim().toLowerCase();
  return items.filter(({ name }) => (name ?? '').toLowerCase().includes(wanted));
}

export async function suggestTournaments(services: Services, actor: Actor, typed: string): Promise<Suggestion[]> {
  const found = (await search(services, actor, typed)).slice(0, 25);
  return found.map((row) => ({ name: choiceName(actor.destination.locale, row), value: row.id }));
}

/** `typed` is an id, as a suggestion gives it, or a part of the name. Returns the post for the answer to show. */
export async function showTournament(services: Services, actor: Actor, typed = ''): Promise<Done<PostKey>> {
  const id = (await search(services, actor, typed))[0]?.id ?? freeText(typed, 100) ?? '';
  return inTournament(services, actor, id, async (change, { phase, postedStage: stage }) => {
    // A stage's message that was given up gets another try.
    if (stage > 0 && (await isUnseen(change.db, { id })))
      await sendPost(change, POSTS.stage({ id, stage }), await homeOf(change.db, { id }));
    const post = (phase === 'joining' ? POSTS.card : POSTS.copy)({ id });
    await answerWithPost(change, post, actor.destination);
    return ok(post);
  });
}
