// Racks with squares and par, second chances, a daily of several racks, and clocks for the daily and rounds.
// A rack that was dealt before gets plain squares and no par, and so keeps its scores.
import { type AnyDb, runScript } from '../platform/db/migrate.ts';

const PLAIN = Array(7).fill('plain');

/** SQL for a rack's JSON, from its columns. */
const rack = (setKey: string, tiles: string, dealtAt: string): string =>
  `'{"setKey":"' || ${setKey} || '","tiles":' || ${tiles} || ',"squares":${JSON.stringify(PLAIN)},"par":null,"dealtAt":' || ${dealtAt} || '}'`;

/** SQL for a word's JSON, without the version that it had. */
const word = (column: string): string => `replace(${column}, '"version":1,', '')`;

const SHARED = `
update deadlines set clock = 'minutes' where kind in ('daily', 'round');

create table open_racks (
  member_id text not null references members (id) on delete cascade,
  source_id text not null,
  clock_kind text not null,
  clock_id text not null,
  primary key (source_id, member_id)
);
create index open_racks_by_member on open_racks (member_id);
insert into open_racks select member_id, id, 'daily', id from daily_plays where due_at is not null;
insert into open_racks select member_id, source_id, kind, deadlines.id from open_rounds
join deadlines on kind = 'duel-live-rack' and deadlines.id = source_id;
insert into open_racks select member_id, source_id, kind, deadlines.id from open_rounds
join deadlines on kind = 'duel-own-rack' and substr(deadlines.id, 1, 36) = source_id and due_at = until
where true on conflict do nothing;
drop table open_rounds;

alter table public_racks rename column rack to tiles;
alter table public_racks drop column until;

create table past_players (
  source_id text not null,
  hash text not null,
  guild_id text not null references guilds (id) on delete cascade,
  primary key (source_id, hash)
);
create index past_players_by_guild on past_players (guild_id);
`;

const DAILY = `
alter table guilds add column refusing_channel_id text;
alter table guilds add column refused_days integer not null default 0;

update daily_racks set rack = '[' || ${rack('tiles', 'rack', 'dealt_at')} || ']';
alter table daily_racks rename column rack to racks;
alter table daily_racks drop column tiles;
alter table daily_racks drop column dealt_at;

alter table daily_plays add column phase text not null default 'between';
alter table daily_plays add column words text not null default '[null]';
alter table daily_plays add column attempt text not null default '{"tried":[],"sealed":null}';
update daily_plays set phase = 'playing', words = '[]' where due_at is not null;
update daily_plays
set words = '[{"valid":' || case valid when 1 then 'true' else 'false' end || ',' || substr(${word('play')}, 2) || ']'
where play is not null;
alter table daily_plays drop column due_at;
alter table daily_plays drop column play;
alter table daily_plays drop column valid;
update judged_plays set key = '1' where game = 'daily';
`;

const ROUNDS = `
update round_racks set rack = ${rack('(select tiles from rounds where id = round_id)', 'rack', 'dealt_at')};
alter table round_racks drop column dealt_at;
alter table round_racks drop column best;
alter table rounds drop column due_at;

update round_plays set play = '{"tried":[],"sealed":' || ${word('play')} || '}';
alter table round_plays rename column play to attempt;
alter table round_plays add column is_sealed integer not null default 1;
`;

interface OldDuelRack {
  rack: string[];
  dealtAt: number;
  plays: ({ tiles: object[]; points: number; valid: boolean | null } | null)[];
  revealed: boolean;
}

function convertDuel(state: string, setKey: string): string {
  const duel: { racks: OldDuelRack[] } = JSON.parse(state);
  const converted = duel.racks.map(({ rack: tiles, dealtAt, plays, revealed }) => ({
    rack: { setKey, tiles, squares: PLAIN, par: null, dealtAt },
    attempts: plays.map((play) => ({ tried: [], sealed: play && { tiles: play.tiles, points: play.points } })),
    // A sealed word is judged at its reveal. Until then its player is told what it would score.
    valid: plays.map((play) => play !== null && play.valid !== false),
    revealed,
  }));
  return JSON.stringify({ ...duel, racks: converted });
}

/** A few hundred at a time, since a server may hold years of them. */
async function convertDuels(db: AnyDb): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const batch: { id: string; state: string; tiles: string }[] = await db
      .selectFrom('duels')
      .innerJoin('contests', 'contests.id', 'duels.id')
      .select(['duels.id', 'state', 'tiles'])
      .where('duels.id', '>', after)
      .orderBy('duels.id')
      .limit(500)
      .execute();
    for (const { id, state, tiles } of batch)
      await db
        .updateTable('duels')
        .set({ state: convertDuel(state, tiles) })
        .where('id', '=', id)
        .execute();
    after = batch.at(-1)?.id;
  }
}

export async function racks(db: AnyDb): Promise<void> {
  await runScript(db, SHARED + DAILY + ROUNDS);
  await convertDuels(db);
}
