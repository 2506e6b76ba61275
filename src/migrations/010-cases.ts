// A case's life and the day for disputes become clocks. Cases remember who joined them, and imports what was shown.
export const cases = `
update deadlines set clock = 'hours' where kind in ('dispute-window', 'case-lapse');

alter table cases add column pinged_role_id text;
create index cases_that_pinged on cases (guild_id, at) where pinged_role_id is not null;
create index cases_by_hiding on cases (guild_id, hidden_until);

create table case_joins (
  case_id text not null references cases (id) on delete cascade,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  primary key (case_id, member_id)
);
create index case_joins_by_member on case_joins (member_id);

create table appeal_drafts (
  member_id text primary key references members (id) on delete cascade,
  ruling_number integer not null,
  reason text not null
);

alter table imports add column last_ruling integer not null default 0;
update imports set
  last_ruling = coalesce((select max(number) from rulings where rulings.guild_id = imports.guild_id), 0),
  rulings = replace(rulings, '{"version":1,', '{"version":2,"layout":"words","unread":[],"skipped":0,"firstSkipped":[],');
`;
