// What a tournament's messages show.
import { memberIdOf, type People, peopleById } from '../../platform/db/members.ts';
import type { Page } from '../../platform/db/pages.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import { dueAtOf } from '../../platform/schedule/deadlines.ts';
import { cardOf, findContest, kindOf, type Progress } from '../contests/index.ts';
import { entriesOf } from '../ratings/index.ts';
import { homeOf } from './advance.ts';
import { isUnseen } from './clocks.ts';
import { DEADLINES, POSTS } from './kinds.ts';
import { isOpen, matchesOf } from './rules/state.ts';
import { findTournament, pageOfTournaments } from './store.ts';
import {
  playerOf,
  STAGE_TIMES,
  type StoredMatch,
  type StoredPlayer,
  type Tournament,
  type TournamentRow,
} from './tournament.ts';

const LISTED_A_PAGE = 10;

export interface TournamentRecord extends Tournament {
  readonly people: People;
  readonly threadId: string | undefined;
  /** The end of what it waits for: its start, a stage of duels, or a hold. */
  readonly dueAt: number | undefined;
}

export interface OwnMatch {
  readonly record: TournamentRecord;
  readonly player: StoredPlayer;
  /** Their latest. */
  readonly match: StoredMatch | undefined;
  /** Whether its duel or game waits for them. */
  readonly isAwaited: boolean;
  /** The end of their duel, or of the time to answer a report. */
  readonly dueAt: number | undefined;
  /** The board, or the result. */
  readonly post: PostAddress | undefined;
}

export interface Listed extends TournamentRow {
  readonly people: People;
  readonly card: PostAddress | undefined;
}

export async function readRecord(
  { db, now }: Services,
  guildId: string,
  id: string,
): Promise<TournamentRecord | undefined> {
  const tournament = await findTournament(db, guildId, id);
  if (!tournament) return undefined;
  const { phase, hold, hasThread, organiserId, players } = tournament;
  const clock = phase === 'joining' ? DEADLINES.unstarted : hold ? DEADLINES.hold : DEADLINES.stage;
  // A stage that has not been shown yet is about to be.
  const onceShown = (await isUnseen(db, tournament)) ? now() + STAGE_TIMES[tournament.pace].stage : undefined;
  return {
    ...tournament,
    people: await peopleById(db, [organiserId, ...players.map(({ memberId }) => memberId)]),
    threadId: hasThread ? (await homeOf(db, tournament)).channelId : undefined,
    dueAt: (await dueAtOf(db, clock({ id }))) ?? onceShown,
  };
}

/** The members whose move it is in these matches' duels or games. */
export async function awaitedIn({ db }: Services, matches: readonly StoredMatch[]): Promise<string[]> {
  const awaited: string[] = [];
  for (const { contestId } of matches.filter(isOpen))
    for (const { memberId, waiting } of contestId ? await entriesOf(db, contestId) : [])
      if (waiting) awaited.push(memberId);
  return awaited;
}

async function whereAndWhen(services: Services, record: Tournament, match: StoredMatch): Promise<Partial<Progress>> {
  const contest = match.contestId && (await findContest(services, record.guildId, match.contestId));
  if (!contest) return { dueAt: await dueAtOf(services.db, DEADLINES.report({ ...match, id: record.id })) };
  const progress = await kindOf(services.features, contest).progressOf(services, contest);
  return { ...progress, post: progress.post ?? (await findPost(services.db, cardOf(contest))) };
}

/** Undefined for someone who is not a player. */
export async function readOwnMatch(services: Services, actor: Actor, id: string): Promise<OwnMatch | undefined> {
  const record = await readRecord(services, actor.guildId, id);
  const player = record && playerOf(record, await memberIdOf(services.db, actor));
  if (!record || !player) return undefined;
  const match = matchesOf(record, player.seed).at(-1);
  const { dueAt, post } = match ? await whereAndWhen(services, record, match) : {};
  const isAwaited = (await awaitedIn(services, match ? [match] : [])).includes(player.memberId);
  return { record, player, match, isAwaited, dueAt, post };
}

export async function listTournaments({ db }: Services, { guildId }: Actor, index: number): Promise<Page<Listed>> {
  const page = await pageOfTournaments(db, guildId, { index, size: LISTED_A_PAGE });
  const people = await peopleById(
    db,
    page.items.flatMap(({ winnerId }) => winnerId ?? []),
  );
  const items: Listed[] = [];
  for (const row of page.items) items.push({ ...row, people, card: await findPost(db, POSTS.card(row)) });
  return { ...page, items };
}
