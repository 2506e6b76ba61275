// Plays that follow rulings, cases with evidence and an end, and uploads that can be undone.
import { type AnyDb, insertAll, runScript } from '../platform/db/migrate.ts';

const DAY_MS = 86_400_000;

const SCHEMA = `
create table uploads (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  tiles text not null,
  name text not null,
  word_count integer not null,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  graph bytea not null
);
create index uploads_by_guild on uploads (guild_id, tiles);
create index uploads_by_member on uploads (member_id);
insert into uploads select id, guild_id, tiles, name, word_count, member_id, at, graph from word_lists;

create table upload_definitions (
  list_id text not null references uploads (id) on delete cascade,
  bucket integer not null,
  data bytea not null,
  primary key (list_id, bucket)
);
insert into upload_definitions select list_id, bucket, data from word_list_definitions;

create table list_changes (
  guild_id text not null references guilds (id) on delete cascade,
  tiles text not null,
  number integer not null,
  upload_id text,
  member_id text not null references members (id) on delete cascade,
  at bigint not null,
  primary key (guild_id, tiles, number)
);
create index list_changes_by_member on list_changes (member_id);
insert into list_changes select guild_id, tiles, 1, id, member_id, at from word_lists;
drop table word_list_definitions;
drop table word_lists;

create index rulings_by_time on rulings (guild_id, tiles, at, member_id);

alter table cases add column ending text;
alter table cases add column appeal_of integer;
alter table cases add column hidden_until bigint not null default 0;
update cases set ending = 'ruled' where ruling_number is not null;
drop index one_open_case;
create unique index one_open_case on cases (guild_id, tiles, word) where ending is null;
create index cases_by_word on cases (guild_id, word);

create table evidence (
  guild_id text not null references guilds (id) on delete cascade,
  number integer not null,
  case_id text not null references cases (id) on delete cascade,
  member_id text not null references members (id) on delete cascade,
  reason text,
  at bigint not null,
  primary key (guild_id, number)
);
create index evidence_by_case on evidence (case_id);
create index evidence_by_member on evidence (member_id);

create table judged_plays (
  source_id text not null,
  key text not null,
  game text not null,
  guild_id text not null references guilds (id) on delete cascade,
  tiles text not null,
  word text not null,
  member_id text,
  points integer not null,
  valid integer not null,
  dealt_at bigint not null,
  revealed_at bigint not null,
  hidden_until bigint not null,
  dispute text not null,
  disputed_by text,
  case_id text,
  primary key (source_id, key)
);
create index judged_plays_by_word on judged_plays (guild_id, word);
create index judged_plays_by_member on judged_plays (member_id, word);
create index judged_plays_by_case on judged_plays (case_id) where case_id is not null;
create index judged_plays_by_disputer on judged_plays (disputed_by) where disputed_by is not null;

create table imports (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  member_id text not null references members (id) on delete cascade,
  rulings text not null
);
create index imports_by_member on imports (member_id);

create table voids (
  guild_id text not null references guilds (id) on delete cascade,
  number integer not null,
  source_id text not null unique,
  member_id text not null references members (id) on delete cascade,
  reason text,
  at bigint not null,
  primary key (guild_id, number)
);
create index voids_by_member on voids (member_id);
`;

interface OldPlay {
  tiles: { tile: string }[];
  points: number;
  valid: boolean;
  disputed: boolean;
}

interface OldDuel {
  tiles: string;
  seats: { member?: string }[];
  rounds: { revealed: boolean; plays: (OldPlay | null)[] }[];
}

/** The plays that were disputed, and those that still could be. */
async function notePlays(db: AnyDb): Promise<void> {
  const joined = await db
    .selectFrom('caseDuels')
    .innerJoin('cases', 'cases.id', 'caseDuels.caseId')
    .select(['duelId', 'caseId', 'word', 'ending'])
    .execute();
  const cases = new Map(joined.map((row) => [`${row.duelId} ${row.word}`, row]));
  const duels = await db
    .selectFrom('duels')
    .select(['id', 'guildId', 'state', 'phase', 'at', 'dueAt'])
    .where((duel) => duel('dueAt', 'is not', null).or('state', 'like', '%"disputed":true%'))
    .execute();

  for (const { id, guildId, state, phase, at, dueAt } of duels) {
    const { tiles, seats, rounds }: OldDuel = JSON.parse(state);
    // A finished duel's deadline was the end of its day for disputes.
    const revealedAt = phase === 'finished' && dueAt ? dueAt - DAY_MS : at;
    const plays = rounds.flatMap(({ revealed, plays }, index) =>
      plays.flatMap((play, side) => {
        if (!revealed || !play || !(play.disputed || dueAt)) return [];
        const [word, memberId] = [play.tiles.map(({ tile }) => tile).join(''), seats[side]?.member ?? null];
        const inCase = play.disputed ? cases.get(`${id} ${word}`) : undefined;
        const dispute = !play.disputed ? 'none' : inCase?.ending === null ? 'open' : 'ruled';
        return {
          ...{
            sourceId: id,
            key: `${index}.${side}`,
            game: 'duel',
            guildId,
            tiles,
            word,
            memberId,
            points: play.points,
          },
          ...{ valid: Number(play.valid), dealtAt: at, revealedAt, hiddenUntil: 0 },
          ...{ dispute, disputedBy: play.disputed ? memberId : null, caseId: inCase?.caseId ?? null },
        };
      }),
    );
    await insertAll(db, 'judgedPlays', plays);
    if (dueAt && plays.length > 0)
      await insertAll(db, 'deadlines', [
        { kind: 'dispute-window', id, guildId, dueAt: revealedAt + DAY_MS, failures: 0 },
      ]);
  }
}

export async function rulings(db: AnyDb): Promise<void> {
  await runScript(db, SCHEMA);
  await notePlays(db);
  // A case that is open gets its whole 14 days from the upgrade.
  const open = await db.selectFrom('cases').select(['id', 'guildId', 'at']).where('ending', 'is', null).execute();
  const lapses = open.map(({ id, guildId, at }) => ({
    kind: 'case-lapse',
    id,
    guildId,
    dueAt: Math.max(at, Date.now()) + 14 * DAY_MS,
    failures: 0,
  }));
  await insertAll(db, 'deadlines', lapses);
  await runScript(db, 'drop table case_duels; alter table duels drop column due_at');
}
