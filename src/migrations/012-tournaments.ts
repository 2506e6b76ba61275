// Leagues and knockouts. The key of a match keeps a stage from being paired twice.
export const tournaments = `
create table tournaments (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  organiser_id text not null references members (id) on delete cascade,
  at bigint not null,
  name text,
  format text not null,
  play text not null,
  pace text not null,
  stages integer,
  tiles text not null,
  phase text not null,
  has_thread integer not null,
  posted_stage integer not null,
  hold text,
  winner_id text references members (id) on delete cascade
);
create index tournaments_by_guild on tournaments (guild_id, at);
create index tournaments_by_organiser on tournaments (organiser_id);
create index tournaments_by_winner on tournaments (winner_id);

create table tournament_players (
  tournament_id text not null references tournaments (id) on delete cascade,
  member_id text not null references members (id) on delete cascade,
  seed integer not null,
  withdrawn text,
  primary key (tournament_id, member_id)
);
create index tournament_players_by_member on tournament_players (member_id);

create table tournament_matches (
  tournament_id text not null references tournaments (id) on delete cascade,
  stage integer not null,
  slot integer not null,
  first_seed integer not null,
  second_seed integer not null,
  result text not null,
  is_started integer not null,
  contest_id text,
  objections integer not null,
  calls integer not null,
  primary key (tournament_id, stage, slot)
);
create index tournament_matches_by_contest on tournament_matches (contest_id);
`;
