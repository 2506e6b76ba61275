import { type Day, mondayOf, monthBefore, monthOf } from '../../core/calendar.ts';
import { memberIdOf, type Person, tellApart } from '../../platform/db/members.ts';
import type { Page } from '../../platform/db/pages.ts';
import type { FeatureName } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Registry, Services } from '../../platform/feature.ts';
import { START_RATING } from './elo.ts';
import { todayIn } from './entries.ts';
import {
  ALL_TIME,
  findStanding,
  type NamedStanding,
  pageOfTable,
  placeOf,
  type TableKey,
  wholeTable,
} from './store/standings.ts';
import type { LeaderboardHooks, StandingRow } from './types.ts';

export const PERIODS = ['all', 'week', 'month', 'last-month'] as const;
export type Period = (typeof PERIODS)[number];

const PLACES_A_PAGE = 10;
const MOST_WINNERS = 10;

export type RankedGame = LeaderboardHooks & { readonly game: FeatureName };
export type Placing = NamedStanding & { readonly place: number };

export interface Table {
  readonly of: RankedGame;
  readonly period: Period;
  /** The period as it is stored. */
  readonly key: string;
}

export interface Leaderboard extends Table {
  readonly page: Page<Placing>;
  readonly viewer: Person;
  /** For the menu of tables. */
  readonly games: readonly RankedGame[];
  readonly own: Placing | undefined;
}

const PERIOD_KEYS: Record<Period, (today: Day) => string> = {
  all: () => ALL_TIME,
  week: mondayOf,
  month: monthOf,
  'last-month': monthBefore,
};

/** In the registry's order. */
export function rankedGames(features: Registry): RankedGame[] {
  return (Object.keys(features) as FeatureName[]).flatMap((game) => {
    const { leaderboard } = features[game];
    return leaderboard ? [{ ...leaderboard, game }] : [];
  });
}

/** The figure that a table shows. */
export function figureOf({ of, period }: Pick<Table, 'of' | 'period'>, { score }: Pick<StandingRow, 'score'>): number {
  return of.ranking === 'rating' && period === 'all' ? START_RATING + score : score;
}

/** Equal scores share a place. `rows` follow `skipped` others, and the first has the place `first`. */
function withPlaces(rows: readonly NamedStanding[], skipped: number, first: number): Placing[] {
  let place = first;
  return rows.map((row, index) => {
    if (index > 0 && row.score !== rows[index - 1]?.score) place = skipped + index + 1;
    return { ...row, place };
  });
}

/** Without a name, the first table that has anyone in it. */
async function tableOf(
  services: Services,
  guildId: string,
  name: string | undefined,
  period: Period,
): Promise<Table & { where: TableKey }> {
  const key = PERIOD_KEYS[period](await todayIn(services, guildId));
  const tables = rankedGames(services.features).map((of) => ({
    ...{ of, period, key },
    where: { guildId, game: of.game, period: key },
  }));
  const named = tables.find(({ of }) => of.table === name);
  if (named) return named;
  for (const table of tables)
    if ((await pageOfTable(services.db, table.where, { index: 0, size: 1 })).items.length > 0) return table;
  return tables[0] as (typeof tables)[0];
}

export async function readLeaderboard(
  services: Services,
  actor: Actor,
  name: string | undefined,
  period: Period,
  index: number,
): Promise<Leaderboard> {
  const { db } = services;
  const table = await tableOf(services, actor.guildId, name, period);
  const page = await pageOfTable(db, table.where, { index, size: PLACES_A_PAGE });
  const items = withPlaces(
    tellApart(page.items),
    page.index * page.size,
    page.items[0] ? await placeOf(db, page.items[0]) : 1,
  );
  const own = await findStanding(db, await memberIdOf(db, actor), table.of.game, table.key);
  return {
    ...table,
    page: { ...page, items },
    viewer: actor,
    games: rankedGames(services.features),
    own: own && { ...own, by: actor, place: await placeOf(db, own) },
  };
}

export async function readWholeTable(
  services: Services,
  { guildId }: Actor,
  name: string,
  period: Period,
): Promise<Table & { places: Placing[] }> {
  const table = await tableOf(services, guildId, name, period);
  return {
    ...table,
    places: withPlaces(tellApart(await wholeTable(services.db, table.where)), 0, 1),
  };
}

/** Who came first in each table of a month. A table in which nobody scored is left out. */
export async function winnersOf(
  { db, features }: Services,
  guildId: string,
  month: string,
): Promise<{ of: RankedGame; winners: Placing[] }[]> {
  const tables = [];
  for (const of of rankedGames(features)) {
    const { items } = await pageOfTable(
      db,
      { guildId, game: of.game, period: month },
      { index: 0, size: MOST_WINNERS },
    );
    tables.push({ of, winners: withPlaces(items, 0, 1).filter(({ place, score }) => place === 1 && score > 0) });
  }
  return tables.filter(({ winners }) => winners.length > 0);
}
