export const disputes = `
create table guilds (
  id text primary key,
  tiles text not null,
  moderator_role_id text,
  time_zone text not null,
  cases_channel_id text,
  removed_at bigint
);

create table members (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  user_id text,
  name text,
  unique (guild_id, user_id)
);
create index members_by_user on members (user_id);

create table word_lists (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  tiles text not null,
  name text not null,
  word_count integer not null,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  graph bytea not null,
  unique (guild_id, tiles)
);
create index word_lists_by_member on word_lists (member_id);

create table word_list_definitions (
  list_id text not null references word_lists (id) on delete cascade,
  bucket integer not null,
  data bytea not null,
  primary key (list_id, bucket)
);

create table rulings (
  guild_id text not null references guilds (id) on delete cascade,
  number integer not null,
  tiles text not null,
  word text not null,
  verdict text not null,
  reason text,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  case_number integer,
  in_force integer not null,
  primary key (guild_id, number),
  unique (guild_id, case_number)
);
create index rulings_by_word on rulings (guild_id, tiles, word);
create index rulings_by_member on rulings (member_id);
create unique index one_ruling_in_force on rulings (guild_id, tiles, word) where in_force = 1;

create table cases (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  number integer not null,
  tiles text not null,
  word text not null,
  reason text,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  ruling_number integer,
  unique (guild_id, number)
);
create index cases_by_member on cases (member_id);
create unique index one_open_case on cases (guild_id, tiles, word) where ruling_number is null;

create table posts (
  id text primary key,
  kind text not null,
  guild_id text not null references guilds (id) on delete cascade,
  channel_id text not null,
  message_id text,
  token text,
  token_at bigint not null,
  version integer not null,
  retry_at bigint,
  retries integer not null
);
create index posts_by_guild on posts (guild_id);
create index posts_behind on posts (retry_at) where retry_at is not null;
create index posts_with_token on posts (token_at) where token is not null;
`;
