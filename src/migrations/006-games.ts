export const games = `
create table games (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  host_id text not null references members (id) on delete cascade,
  at bigint not null,
  phase text not null,
  state text not null
);
create index games_by_host on games (host_id, phase);
create index games_by_guild on games (guild_id);

create table game_scores (
  game_id text not null references games (id) on delete cascade,
  member_id text not null references members (id) on delete cascade,
  points integer not null,
  bingos integer not null,
  primary key (game_id, member_id)
);
create index game_scores_by_member on game_scores (member_id);

create table studies (
  id text primary key,
  user_id text not null,
  game_id text references games (id) on delete cascade,
  tiles text not null,
  text text not null,
  at bigint not null
);
create index studies_by_user on studies (user_id, at);
create index studies_by_time on studies (at);
create index studies_by_game on studies (game_id);
`;
