// Results and tables for every game, rounds, and days whose end is fixed.
import { endOf, mondayOf, monthOf } from '../core/calendar.ts';
import { type AnyDb, insertAll, runScript } from '../platform/db/migrate.ts';

const SCHEMA = `
create table entries (
  source_id text not null,
  member_id text not null references members (id) on delete cascade,
  guild_id text not null references guilds (id) on delete cascade,
  game text not null,
  at bigint not null,
  stage text not null,
  waiting integer not null,
  opponent_id text,
  result text,
  points integer not null,
  day text,
  rating_before integer,
  rating_change integer not null,
  rated_number integer,
  tiles text,
  best_word text,
  best_points integer not null,
  primary key (source_id, member_id)
);
create index entries_by_time on entries (member_id, at);
create index entries_by_stage on entries (member_id, game, stage);
create index entries_by_opponent on entries (member_id, opponent_id, day);
create index entries_by_points on entries (member_id, game, best_points);
create unique index entries_in_order on entries (member_id, game, rated_number);
create index entries_by_guild on entries (guild_id, at);

create table standings (
  member_id text not null references members (id) on delete cascade,
  game text not null,
  period text not null,
  guild_id text not null references guilds (id) on delete cascade,
  listed integer not null,
  score integer not null,
  played integer not null,
  wins integer not null,
  losses integer not null,
  ties integer not null,
  primary key (member_id, game, period)
);
create index standings_in_order on standings (guild_id, game, period, listed, score, wins, member_id);

create table public_racks (
  source_id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  rack text not null,
  until bigint not null
);
create index public_racks_by_guild on public_racks (guild_id);

create table rounds (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  channel_id text not null,
  host_id text not null references members (id) on delete cascade,
  at bigint not null,
  tiles text not null,
  rack_count integer not null,
  seconds integer not null,
  current integer not null,
  phase text not null,
  due_at bigint not null
);
create index rounds_by_channel on rounds (guild_id, channel_id, phase);
create index rounds_by_host on rounds (host_id);

create table round_racks (
  round_id text not null references rounds (id) on delete cascade,
  number integer not null,
  rack text not null,
  dealt_at bigint not null,
  best text,
  primary key (round_id, number)
);

create table round_plays (
  round_id text not null references rounds (id) on delete cascade,
  number integer not null,
  member_id text not null references members (id) on delete cascade,
  play text not null,
  valid integer,
  points integer not null,
  at bigint not null,
  primary key (round_id, member_id, number)
);
create index round_plays_by_member on round_plays (member_id);

alter table guilds add column announce_channel_id text;
alter table guilds add column announce_locale text;
alter table guilds add column announced_day text;

alter table daily_racks add column dealt_at bigint not null default 0;
alter table daily_racks add column ends_at bigint not null default 0;
update daily_racks set dealt_at = coalesce(
  (select min(at) from daily_plays where daily_plays.guild_id = daily_racks.guild_id and daily_plays.day = daily_racks.day), 0
);

insert into entries (source_id, member_id, guild_id, game, at, stage, waiting, points, day, rating_change, best_points)
select id, member_id, guild_id, 'daily', at, 'over', 0, points, day, 0, 0 from daily_plays where play is not null;
`;

const REPLACED = `
drop table duel_players;
drop table ratings;
drop index duels_by_pair;
drop index duels_by_host;
alter table duels drop column pair;
alter table duels drop column day;
create index duels_by_host on duels (host_id, phase);
`;

interface OldDuel {
  tiles: string;
  ready: boolean[];
  seats: { member?: string }[];
  rounds: { plays: ({ points: number; valid: boolean | null } | null)[] }[];
}

async function enterDuels(db: AnyDb): Promise<void> {
  const rows = await db
    .selectFrom('duelPlayers')
    .innerJoin('duels', 'duels.id', 'duelPlayers.duelId')
    .selectAll('duelPlayers')
    .select(['guildId', 'state', 'phase', 'at', 'day'])
    .where('phase', 'in', ['invited', 'playing', 'between', 'finished'])
    .execute();
  const entries = rows.map(({ duelId, side, state, phase, day, ...kept }) => {
    const { tiles, ready, seats, rounds }: OldDuel = JSON.parse(state);
    const plays = rounds.map((round) => round.plays[side]);
    return {
      ...kept,
      tiles,
      sourceId: duelId,
      game: 'duel',
      stage: phase === 'finished' ? 'over' : phase === 'invited' ? phase : 'going',
      waiting: Number(phase === 'playing' ? !plays.at(-1) : phase !== 'finished' && !ready[side]),
      opponentId: seats[1 - side]?.member ?? null,
      points: plays.reduce((sum, play) => sum + (play?.valid ? play.points : 0), 0),
      day: kept.ratingBefore === null ? null : day,
    };
  });
  await insertAll(db, 'entries', entries);
}

async function addUpStandings(db: AnyDb): Promise<void> {
  const entries = await db
    .selectFrom('entries')
    .innerJoin('members', 'members.id', 'entries.memberId')
    .select(['memberId', 'entries.guildId', 'userId', 'game', 'day', 'result', 'points', 'ratingChange'])
    .where('day', 'is not', null)
    .execute();
  const standings = new Map<string, Record<'score' | 'played' | 'wins' | 'losses' | 'ties', number>>();
  for (const { memberId, guildId, userId, game, day, result, points, ratingChange } of entries) {
    for (const period of ['all', monthOf(day), mondayOf(day)]) {
      const fresh = {
        memberId,
        guildId,
        game,
        period,
        listed: Number(userId !== null),
        score: 0,
        played: 0,
        wins: 0,
        losses: 0,
        ties: 0,
      };
      const row = standings.get(`${memberId} ${game} ${period}`) ?? fresh;
      standings.set(`${memberId} ${game} ${period}`, row);
      row.score += game === 'daily' ? points : period === 'all' ? ratingChange : Number(result === 'win');
      row.played++;
      if (result) row[result === 'win' ? 'wins' : result === 'loss' ? 'losses' : 'ties']++;
    }
  }
  await insertAll(db, 'standings', [...standings.values()]);
}

/** Only a server's newest day can still be running. */
async function endDays(db: AnyDb): Promise<void> {
  const newest = await db
    .selectFrom('dailyRacks')
    .innerJoin('guilds', 'guilds.id', 'dailyRacks.guildId')
    .select(['guildId', 'timeZone', (rows) => rows.fn.max<string>('day').as('day')])
    .groupBy(['guildId', 'timeZone'])
    .execute();
  for (const { guildId, timeZone, day } of newest)
    await db
      .updateTable('dailyRacks')
      .set({ endsAt: endOf(day, timeZone) })
      .where('guildId', '=', guildId)
      .where('day', '=', day)
      .execute();
}

export async function club(db: AnyDb): Promise<void> {
  await runScript(db, SCHEMA);
  await enterDuels(db);
  await addUpStandings(db);
  await endDays(db);
  await runScript(db, REPLACED);
}
