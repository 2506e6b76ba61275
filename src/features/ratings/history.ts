// One member's past: their contests, and the figures of /stats.

import { type Member, memberIdOf, type Person, peopleById } from '../../platform/db/members.ts';
import type { Page } from '../../platform/db/pages.ts';
import type { FeatureName } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Services } from '../../platform/feature.ts';
import { sourcePost } from '../../platform/posts/kinds.ts';
import { findPost } from '../../platform/posts/outbox.ts';
import type { PostAddress } from '../../platform/posts/post.ts';
import type { Text } from '../../platform/text/catalogue.ts';
import { bestEntry, pageOfEntries, recordBetween, winStreak } from './store/entries.ts';
import { findStanding } from './store/standings.ts';
import { type RankedGame, rankedGames } from './tables.ts';
import type { Entry, HistoryHooks, Listing, StandingRow, Tally } from './types.ts';

const CONTESTS_A_PAGE = 5;

export type Listed = Entry & Listing & { readonly post: PostAddress | undefined };

export interface History {
  readonly member: Person & { readonly userId: string };
  readonly viewer: Person;
  readonly page: Page<Listed>;
  /** The member's record against the viewer. Undefined on one's own list. */
  readonly against: Pick<Tally, 'wins' | 'losses' | 'ties'> | undefined;
}

export interface GameStats {
  readonly of: RankedGame;
  readonly standing: StandingRow | undefined;
  readonly winStreak: number;
  readonly best: Entry | undefined;
  readonly more: Text | undefined;
}

export interface Stats {
  readonly games: readonly GameStats[];
  readonly titles: number;
}

export function gamesWithHistory({ features }: Services): FeatureName[] {
  return rankedGames(features).flatMap(({ game, history }) => (history ? [game] : []));
}

export function historyHooks({ features }: Services, { game }: Pick<Entry, 'game'>): HistoryHooks {
  return features[game].leaderboard?.history as HistoryHooks;
}

export async function readHistory(services: Services, actor: Actor, member: Member, index: number): Promise<History> {
  const { db } = services;
  const memberId = await memberIdOf(db, member);
  const isOwn = member.userId === actor.userId;
  const whose = { memberId, games: gamesWithHistory(services), waitingFirst: isOwn };
  const page = await pageOfEntries(db, whose, { index, size: CONTESTS_A_PAGE });
  const items: Listed[] = [];
  for (const entry of page.items) {
    const listing = await historyHooks(services, entry).listingOf(services, actor.guildId, entry.sourceId);
    items.push({ ...entry, ...listing, post: await findPost(db, sourcePost(entry.sourceId)) });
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

export async function readStats(services: Services, member: Member): Promise<Stats> {
  const { db, features } = services;
  const memberId = await memberIdOf(db, member);
  const stats: GameStats[] = [];
  for (const of of rankedGames(features)) {
    const standing = await findStanding(db, memberId, of.game);
    const best = await bestEntry(db, memberId, of.game);
    const more = await of.statsOf?.(services, { id: memberId, guildId: member.guildId });
    stats.push({
      of,
      standing,
      best,
      more,
      winStreak: standing && of.ranking === 'rating' ? await winStreak(db, standing) : 0,
    });
  }
  let titles = 0;
  for (const { titlesOf } of Object.values(features)) titles += (await titlesOf?.(services, memberId)) ?? 0;
  return { games: stats, titles };
}
