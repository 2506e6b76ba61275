// Each query walks an index of one period's standings, so none slows down as a server's past grows.
import { type Day, mondayOf, monthBefore, monthOf } from '../../core/calendar.ts';
import { memberIdOf, type Person, tellApart, withPerson } from '../../platform/db/members.ts';
import { type Page, readPage } from '../../platform/db/pages.ts';
import type { Db, FeatureName } from '../../platform/db/schema.ts';
import type { Actor } from '../../platform/discord/actor.ts';
import type { Registry, Services } from '../../platform/feature.ts';
import { START_RATING } from './elo.ts';
import { todayIn } from './entries.ts';
import type { Contests, StandingRow } from './schema.ts';
import { ALL_TIME, findStanding } from './standings.ts';

export const PERIODS = ['all', 'week', 'month', 'last-month'] as const;
export type Period = (typeof PERIODS)[number];

const PLACES_A_PAGE = 10;
const MOST_WINNERS = 10;

export type Game = Contests & { readonly game: FeatureName };
export type Place = StandingRow & { readonly by: Person; readonly place: number };
type TableKey = Pick<StandingRow, 'guildId' | 'game' | 'period'>;

export interface Table {
  readonly of: Game;
  readonly period: Period;
  /** The period as it is stored. */
  readonly key: string;
}

export interface Leaderboard extends Table {
  readonly page: Page<Place>;
  readonly viewer: Person;
  readonly own: Place | undefined;
}

const PERIOD_KEYS: Record<Period, (today: Day) => string> = {
  all: () => ALL_TIME,
  week: mondayOf,
  month: monthOf,
  'last-month': monthBefore,
};

/** In the registry's order. */
export function gamesIn(features: Registry): Game[] {
  return (Object.keys(features) as FeatureName[]).flatMap((game) => {
    const { contests } = features[game];
    return contests ? [{ ...contests, game }] : [];
  });
}

/** The figure that a table shows. */
export function figureOf({ of, period }: Pick<Table, 'of' | 'period'>, { score }: Pick<StandingRow, 'score'>): number {
  return of.ranking === 'rating' && period === 'all' ? START_RATING + score : score;
}

function selectListed(db: Db, { guildId, game, period }: TableKey) {
  return db
    .selectFrom('standings')
    .where('standings.guildId', '=', guildId)
    .where((row) => row.and({ game, period, listed: 1 }));
}

function selectRanked(db: Db, key: TableKey) {
  return selectListed(db, key)
    .innerJoin('members', 'members.id', 'standings.memberId')
    .selectAll('standings')
    .select(['userId', 'name'])
    .orderBy('score', 'desc')
    .orderBy('wins', 'desc')
    .orderBy('memberId', 'desc');
}

async function placeOf(db: Db, row: StandingRow): Promise<number> {
  const { ahead } = await selectListed(db, row)
    .select((rows) => rows.fn.countAll<number>().as('ahead'))
    .where('score', '>', row.score)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}

/** Equal scores share a place. `rows` follow `skipped` others, and the first has the place `first`. */
function withPlaces(rows: readonly Omit<Place, 'place'>[], skipped: number, first: number): Place[] {
  let place = first;
  return rows.map((row, index) => {
    if (index > 0 && row.score !== rows[index - 1]?.score) place = skipped + index + 1;
    return { ...row, place };
  });
}

/** An unknown or empty name gives the first table. */
async function tableOf(
  services: Services,
  guildId: string,
  name: string | undefined,
  period: Period,
): Promise<Table & { where: TableKey }> {
  const games = gamesIn(services.features);
  const of = games.find(({ table }) => table === name) ?? (games[0] as Game);
  const key = PERIOD_KEYS[period](await todayIn(services, guildId));
  return { of, period, key, where: { guildId, game: of.game, period: key } };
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
  const page = await readPage(selectRanked(db, table.where), { index, size: PLACES_A_PAGE }, withPerson);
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
    own: own && { ...own, by: actor, place: await placeOf(db, own) },
  };
}

export async function readWholeTable(
  services: Services,
  { guildId }: Actor,
  name: string,
  period: Period,
): Promise<Table & { places: Place[] }> {
  const table = await tableOf(services, guildId, name, period);
  return {
    ...table,
    places: withPlaces(tellApart((await selectRanked(services.db, table.where).execute()).map(withPerson)), 0, 1),
  };
}

/** Who came first in each table of a month. A table in which nobody scored is left out. */
export async function winnersOf(
  { db, features }: Services,
  guildId: string,
  month: string,
): Promise<{ of: Game; winners: Place[] }[]> {
  const tables = [];
  for (const of of gamesIn(features)) {
    const top = await selectRanked(db, { guildId, game: of.game, period: month })
      .where('score', '>', 0)
      .limit(MOST_WINNERS)
      .execute();
    tables.push({ of, winners: withPlaces(top.map(withPerson), 0, 1).filter(({ place }) => place === 1) });
  }
  return tables.filter(({ winners }) => winners.length > 0);
}
