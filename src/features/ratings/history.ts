// One member's past: their contests, and the figures of /stats.

import { type Member, memberIdOf, type Person, peopleById } from '../../platform/db/members.ts';
import { type Page, readPage } from '../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import type { Contests, Entry, StandingRow, Summary, Tally } from './schema.ts';
import { findStanding } from './standings.ts';
import { type Game, gamesIn } from './tables.ts';

const CONTESTS_A_PAGE = 5;

export type Listed = Entry & Summary & { readonly post: PostAddress | undefined };

export interface History {
  readonly member: Person & { readonly userId: string };
  readonly viewer: Person;
  readonly page: Page<Listed>;
  /** The member's record against the viewer. Undefined on one's own list. */
  readonly against: Pick<Tally, 'wins' | 'losses' | 'ties'> | undefined;
}

export interface GameStats {
  readonly of: Game;
  readonly standing: StandingRow | undefined;
  readonly winStreak: number;
  readonly best: Entry | undefined;
  readonly more: Text | undefined;
}

export function gamesWithHistory({ features }: Services): FeatureName[] {
  return gamesIn(features).flatMap(({ game, history }) => (history ? [game] : []));
}

export function historyHooks({ features }: Services, { game }: Pick<Entry, 'game'>): NonNullable<Contests['history']> {
  return features[game].contests?.history as NonNullable<Contests['history']>;
}

async function recordBetween(db: Db, memberId: string, opponentId: string): Promise<NonNullable<History['against']>> {
  const rows = await db
    .selectFrom('entries')
    .select(['result', (all) => all.fn.countAll<number>().as('count')])
    .where((row) => row.and({ memberId, opponentId, stage: 'over' }))
    .groupBy('result')
    .execute();
  const count = (result: Entry['result']): number => rows.find((row) => row.result === result)?.count ?? 0;
  return { wins: count('win'), losses: count('loss'), ties: count('tie') };
}

export async function readHistory(services: Services, actor: Actor, member: Member, index: number): Promise<History> {
  const { db } = services;
  const memberId = await memberIdOf(db, member);
  const isOwn = member.userId === actor.userId;
  const contests = db
    .selectFrom('entries')
    .selectAll()
    .where('memberId', '=', memberId)
    .where('game', 'in', gamesWithHistory(services))
    .$if(isOwn, (all) => all.orderBy('waiting', 'desc'))
    .orderBy('at', 'desc')
    .orderBy('sourceId', 'desc');
  const page = await readPage(contests, { index, size: CONTESTS_A_PAGE }, (entry) => entry);
  const items: Listed[] = [];
  for (const entry of page.items) {
    const summary = await historyHooks(services, entry).summarise(services, actor.guildId, entry.sourceId);
    items.push({ ...entry, ...summary, post: await findPost(db, sourcePost(entry.sourceId)) });
  }
  return {
    member: {
      userId: member.userId,
      name: member.name ?? (await peopleById(db, [memberId])).get(memberId)?.name ?? null,
    },
    viewer: actor,
    page: { ...page, items },
    against: isOwn ? undefined : await recordBetween(db, memberId, await memberIdOf(db, actor)),
  };
}

async function winStreak(db: Db, { memberId, game, wins, played }: StandingRow): Promise<number> {
  if (wins === played) return wins;
  const rated = db.selectFrom('entries').where((row) => row.and({ memberId, game }));
  const setback = rated
    .select('ratedNumber')
    .where('ratedNumber', '>', 0)
    .where('result', '!=', 'win')
    .orderBy('ratedNumber', 'desc')
    .limit(1);
  const { streak } = await rated
    .select((rows) => rows.fn.count<number>('result').as('streak'))
    .where('ratedNumber', '>', setback)
    .executeTakeFirstOrThrow();
  return streak;
}

export async function readStats(services: Services, member: Member): Promise<GameStats[]> {
  const { db, features } = services;
  const memberId = await memberIdOf(db, member);
  const stats: GameStats[] = [];
  for (const of of gamesIn(features)) {
    const standing = await findStanding(db, memberId, of.game);
    const best = await db
      .selectFrom('entries')
      .selectAll()
      .where((row) => row.and({ memberId, game: of.game }))
      .where('bestPoints', '>', 0)
      .orderBy('bestPoints', 'desc')
      .limit(1)
      .executeTakeFirst();
    const more = await of.statsOf?.(services, { id: memberId, guildId: member.guildId });
    stats.push({
      of,
      standing,
      best,
      more,
      winStreak: standing && of.ranking === 'rating' ? await winStreak(db, standing) : 0,
    });
  }
  return stats;
}
