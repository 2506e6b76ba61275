// Clocks that stand still in an outage, and one column for the state of a post's delivery.
export const outages = `
alter table deadlines add column clock text;
alter table deadlines add column set_at bigint not null default 0;
create index deadlines_by_clock on deadlines (clock, guild_id, set_at) where clock is not null;
update deadlines set id = replace(id, ' ', '/') where kind = 'old-lists';

alter table guilds add column outage_since bigint;
create index guilds_in_outage on guilds (outage_since) where outage_since is not null;

create table shards (
  shard_count integer not null,
  shard_id integer not null,
  alive_at bigint not null,
  primary key (shard_count, shard_id)
);
insert into shards select 1, 0, max(token_at) from posts having count(*) > 0;

create table outages (
  shard_count integer not null,
  shard_id integer not null,
  guild_id text references guilds (id) on delete cascade,
  began_at bigint not null,
  ended_at bigint not null
);
create index outages_by_end on outages (ended_at);
create index outages_by_guild on outages (guild_id);

alter table posts add column delivery text not null default 'current';
update posts set delivery = case
  when token_ref is null and message_id is null then case when retry_at is null then 'undelivered' else 'unsent' end
  when retry_at is null then case when shown = version then 'current' else 'abandoned' end
  when shown = 0 then 'answering'
  else 'stale'
end;
alter table posts drop column shown;
alter table posts rename column retries to refusals;

create table destinations (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  channel_id text not null,
  locale text not null,
  can_post integer not null,
  token text,
  token_at bigint not null
);
create index destinations_by_guild on destinations (guild_id);
create index destinations_with_token on destinations (token_at) where token is not null;
`;
