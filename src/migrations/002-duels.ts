export const duels = `
create table duels (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  state text not null,
  phase text not null,
  due_at bigint,
  host_id text not null references members (id) on delete cascade,
  at bigint not null,
  day text,
  pair text,
  unrated text
);
create index duels_by_phase on duels (guild_id, phase);
create index duels_by_host on duels (host_id);
create index duels_by_pair on duels (pair, day);
create index duels_due on duels (due_at) where due_at is not null;

create table duel_players (
  duel_id text not null references duels (id) on delete cascade,
  side integer not null,
  member_id text not null references members (id) on delete cascade,
  result text,
  rated_number integer,
  rating_before integer,
  rating_change integer not null,
  best_word text,
  best_points integer not null,
  primary key (duel_id, side)
);
create unique index duel_players_in_order on duel_players (member_id, rated_number);
create index duel_players_by_points on duel_players (member_id, best_points);

create table case_duels (
  case_id text not null references cases (id) on delete cascade,
  duel_id text not null references duels (id) on delete cascade,
  primary key (case_id, duel_id)
);
create index case_duels_by_duel on case_duels (duel_id);

create table ratings (
  member_id text primary key references members (id) on delete cascade,
  guild_id text not null references guilds (id) on delete cascade,
  rating integer not null,
  wins integer not null,
  losses integer not null,
  ties integer not null
);
create index ratings_in_order on ratings (guild_id, rating, wins, member_id);

create table open_rounds (
  member_id text not null references members (id) on delete cascade,
  source_id text not null,
  until bigint not null,
  primary key (source_id, member_id)
);
create index open_rounds_by_member on open_rounds (member_id);

create table daily_racks (
  guild_id text not null references guilds (id) on delete cascade,
  day text not null,
  tiles text not null,
  rack text not null,
  primary key (guild_id, day)
);

create table daily_plays (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  day text not null,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  due_at bigint,
  play text,
  valid integer not null,
  points integer not null,
  streak integer not null,
  shared integer not null,
  unique (member_id, day)
);
create index daily_plays_by_day on daily_plays (guild_id, day, points);
create index daily_plays_due on daily_plays (due_at) where due_at is not null;
`;
