// The servers that have had their welcome.
export const welcome = `
create table welcomes (
  guild_id text primary key references guilds (id) on delete cascade
)
`;
