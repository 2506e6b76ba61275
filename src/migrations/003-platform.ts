import { type AnyDb, insertAll, runScript } from '../platform/db/migrate.ts';

const SCHEMA = `
alter table guilds add column language text;

alter table posts add column locale text not null default 'en';
alter table posts add column can_post integer not null default 1;
alter table posts add column token_ref text;
alter table posts add column shown integer not null default 0;
update posts set token_ref = '@original', shown = version;

create table deadlines (
  kind text not null,
  id text not null,
  guild_id text not null references guilds (id) on delete cascade,
  due_at bigint not null,
  failures integer not null,
  primary key (kind, id)
);
create index deadlines_due on deadlines (due_at, guild_id, failures);
create index deadlines_by_guild on deadlines (guild_id, due_at);
insert into deadlines select 'duel', id, guild_id, due_at, 0 from duels where phase in ('invited', 'playing', 'between');
insert into deadlines select 'daily', id, guild_id, due_at, 0 from daily_plays where due_at is not null;
drop index duels_due;
drop index daily_plays_due;

create table mentions (
  user_id text not null,
  guild_id text not null references guilds (id) on delete cascade,
  place text not null,
  number integer not null,
  primary key (user_id, guild_id, place, number)
);
create index mentions_by_guild on mentions (guild_id);
create index members_by_name on members (guild_id, lower(name));

create table preferences (
  user_id text primary key,
  tiles text not null
);
`;

export async function platform(db: AnyDb): Promise<void> {
  await runScript(db, SCHEMA);
  for (const place of ['cases', 'rulings']) {
    const rows = await db
      .selectFrom(place)
      .select(['guildId', 'number', 'reason'])
      .where('reason', 'is not', null)
      .execute();
    const mentions = rows.flatMap(({ guildId, number, reason }) =>
      [...new Set(reason.match(/\d{17,20}/g))].map((userId) => ({ userId, guildId, place, number })),
    );
    await insertAll(db, 'mentions', mentions);
  }
}
