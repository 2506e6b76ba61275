// Duels and games become two kinds of contest. Their seats, clocks and messages leave their JSON, which has one form from here on.
import { type AnyDb, insertAll, runScript } from '../platform/db/migrate.ts';

const HOUR_MS = 3_600_000;
const GAME_REMINDERS: Record<string, number> = { '3d': 24 * HOUR_MS, '1d': 6 * HOUR_MS };

const SCHEMA = `
create table contests (
  id text primary key,
  guild_id text not null references guilds (id) on delete cascade,
  kind text not null,
  host_id text not null references members (id) on delete cascade,
  at bigint not null,
  tiles text not null,
  terms text not null,
  seats text not null,
  stage text not null,
  is_arranged integer not null,
  unrated text,
  rematch_id text
);
create index contests_by_guild on contests (guild_id);
create index contests_by_host on contests (host_id, stage);
create index contests_by_rematch on contests (rematch_id) where rematch_id is not null;

create table game_boards (
  game_id text primary key references games (id) on delete cascade,
  main integer not null,
  last integer not null,
  from_event integer not null,
  pings text not null
);

delete from deadlines where kind in ('duel', 'game-clock');
delete from posts where kind = 'game-reminder';
delete from posts where kind = 'duel-ping' and delivery != 'unsent';
update posts set id = substr(id, 1, 36) || '/ping' || substr(id, 37) where kind = 'duel-ping';
update posts set kind = 'contest' where kind in ('duel', 'game');
`;

const REPLACED = `
drop index duels_by_phase;
drop index duels_by_host;
alter table duels drop column phase;
alter table duels drop column host_id;
alter table duels drop column at;
alter table duels drop column unrated;
create index duels_by_guild on duels (guild_id);

drop index games_by_host;
alter table games drop column phase;
alter table games drop column host_id;
alter table games drop column at;
`;

interface OldRow {
  id: string;
  guildId: string;
  hostId: string;
  at: number;
  state: string;
  unrated?: string | null;
}

interface OldSeat {
  member?: string;
  level?: string;
}

interface OldDuel {
  phase: string;
  tiles: string;
  seats: OldSeat[];
  roundCount: number;
  rounds: { plays: unknown[]; dealtAt?: number }[];
  dueAt: number;
  ready: boolean[];
  /** The first release had live duels only. */
  solo?: { done: number; dueAt: number | null }[];
  reminded?: boolean;
  forfeit?: number | null;
  rematched?: boolean;
}

interface OldGame {
  phase: string;
  tiles: string;
  seats: OldSeat[];
  pace: string;
  challenge: string;
  accepted?: string[];
  dueAt: number;
  reminded?: boolean;
  rematched?: boolean;
  place?: object;
  startedAt?: number;
  phonies?: string[];
  game?: { events: { kind: string; player: number }[] };
  messages?: { first: number; last: number; fromEvent: number; pings: number[]; home: object; spare: object };
}

/** Rows to insert, by table. */
type Rows = Record<'contests' | 'deadlines' | 'destinations' | 'gameBoards', object[]>;

const STAGES: Record<string, string> = {
  ...{ playing: 'going', between: 'going', apart: 'going', starting: 'going' },
  ...{ finished: 'over', void: 'cancelled' },
};

function contestOf(row: OldRow, old: OldDuel | OldGame, answerOf: (seat: number) => string): object {
  const seats = old.seats.map(({ member, level }, seat) => {
    if (member) return { kind: 'member', memberId: member, answer: answerOf(seat) };
    return level ? { kind: 'computer', level } : { kind: 'open' };
  });
  const { id, guildId, hostId, at } = row;
  const stage = STAGES[old.phase] ?? old.phase;
  // Which contest the rematch was is not known, so it stands for itself.
  return {
    id,
    guildId,
    hostId,
    at,
    stage,
    tiles: old.tiles,
    seats: JSON.stringify(seats),
    isArranged: 0,
    rematchId: old.rematched ? id : null,
  };
}

function clock({ id, guildId }: OldRow, kind: string, dueAt: number, length: 'minutes' | 'hours', suffix = ''): object {
  return { kind, id: id + suffix, guildId, dueAt, clock: length, setAt: 0, failures: 0 };
}

function clocksOfDuel(row: OldRow, { phase, dueAt, solo = [], reminded }: OldDuel): object[] {
  if (phase === 'playing') return [clock(row, 'duel-live-rack', dueAt, 'minutes')];
  if (phase === 'between') return [clock(row, 'duel-between', dueAt, 'minutes')];
  if (phase !== 'invited' && phase !== 'apart') return [];
  const racks = solo.flatMap((own, side) =>
    own.dueAt ? clock(row, 'duel-own-rack', own.dueAt, 'minutes', `/${side}`) : [],
  );
  if (phase === 'invited') return [...racks, clock(row, 'invitation', dueAt, 'hours')];
  const reminder = reminded ? [] : [clock(row, 'duel-reminder', dueAt - 12 * HOUR_MS, 'hours')];
  return [...racks, ...reminder, clock(row, 'duel-own-time', dueAt, 'hours')];
}

function convertDuel(row: OldRow, rows: Rows): object {
  const old: OldDuel = JSON.parse(row.state);
  const { roundCount: rackCount, ready, forfeit = null } = old;
  const progress = old.seats.map(({ level }, side) => ({
    done: old.solo?.[side]?.done ?? (level ? rackCount : 0),
    isOpen: Boolean(old.solo?.[side]?.dueAt),
  }));
  const turnedUp = progress.map(
    ({ done, isOpen }, side) => done > 0 || isOpen || old.rounds.some(({ plays }) => plays[side]),
  );
  const answerOf = (side: number): string =>
    old.phase !== 'invited' ? 'accepted' : turnedUp[side] ? 'committed' : ready[side] ? 'accepted' : 'none';
  const unrated = row.unrated === 'no-word' ? 'not-played' : row.unrated;
  rows.contests.push({ ...contestOf(row, old, answerOf), kind: 'duel', terms: JSON.stringify({ rackCount }), unrated });
  rows.deadlines.push(...clocksOfDuel(row, old));

  const phases: Record<string, object> = {
    invited: { phase: 'early', progress },
    apart: { phase: 'own-time', progress },
    playing: { phase: 'live' },
    between: { phase: 'between', ready },
    finished: { phase: 'finished', forfeit },
  };
  const computer = old.seats.findIndex(({ level }) => level);
  const racks = old.rounds.map((round) => ({ dealtAt: row.at, ...round }));
  return {
    rackCount,
    tieBreaksLeft: 0,
    computer: computer < 0 ? null : computer,
    racks,
    turnedUp,
    ...(phases[old.phase] ?? { phase: 'closed' }),
  };
}

async function whyGameIsUnrated(db: AnyDb, { id }: OldRow, { phase, seats }: OldGame): Promise<string | null> {
  if (phase !== 'over') return null;
  if (seats.length > 2) return 'not-a-pair';
  if (seats.some(({ level }) => level)) return 'practice';
  const entry = await db.selectFrom('entries').select('ratingBefore').where('sourceId', '=', id).executeTakeFirst();
  return entry?.ratingBefore === null ? 'not-played' : null;
}

async function clocksOfGame(
  db: AnyDb,
  row: OldRow,
  { phase, dueAt, pace, reminded, messages }: OldGame,
): Promise<object[]> {
  if (phase === 'invited') return [clock(row, 'invitation', dueAt, 'hours')];
  // On the computer's turn there is no board, and no clock.
  if (phase !== 'playing' || !messages || messages.first > messages.last) return [];
  const board = await db
    .selectFrom('posts')
    .select('delivery')
    .where('id', '=', `${row.id}/turn/${messages.last}`)
    .executeTakeFirst();
  if (['unsent', 'undelivered'].includes(board?.delivery))
    return [clock(row, 'game-unseen', dueAt + 30 * 24 * HOUR_MS, 'hours')];
  const before = GAME_REMINDERS[pace];
  const reminder = before && !reminded ? [clock(row, 'game-reminder', dueAt - before, 'hours')] : [];
  return [...reminder, clock(row, 'game-clock', dueAt, before ? 'hours' : 'minutes')];
}

/** Undefined for a game whose racks were never dealt. */
async function convertGame(db: AnyDb, row: OldRow, rows: Rows): Promise<object | undefined> {
  const old: OldGame = JSON.parse(row.state);
  const { pace, challenge, accepted, messages, game, startedAt, phonies = [], seats } = old;
  const { id, guildId } = row;
  const answerOf = (seat: number): string =>
    !accepted || accepted.includes(seats[seat]?.member ?? '') ? 'accepted' : 'none';
  const unrated = await whyGameIsUnrated(db, row, old);
  rows.contests.push({
    ...contestOf(row, old, answerOf),
    kind: 'game',
    terms: JSON.stringify({ pace, challenge }),
    unrated,
  });
  rows.deadlines.push(...(await clocksOfGame(db, row, old)));
  const [home, spare] = [messages?.home ?? old.place, messages?.spare ?? old.place];
  if (home) rows.destinations.push({ ...home, id, guildId }, { ...spare, id: `${id}/spare`, guildId });
  if (!game || !messages) return undefined;

  const { first: main, last, fromEvent, pings } = messages;
  rows.gameBoards.push({ gameId: id, main, last, fromEvent, pings: JSON.stringify(pings) });
  for (const { kind, player } of old.phase === 'playing' ? game.events : [])
    if (kind === 'resignation')
      await db
        .updateTable('entries')
        .set({ stage: 'left' })
        .where('sourceId', '=', id)
        .where('memberId', '=', seats[player]?.member)
        .execute();
  return { game, startedAt, phonies };
}

/** A few hundred rows at a time, since a server may hold years of them. */
async function convertAll(
  db: AnyDb,
  table: string,
  convert: (row: OldRow, rows: Rows) => Promise<object | undefined>,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const batch = (await db
      .selectFrom(table)
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(500)
      .execute()) as OldRow[];
    const rows: Rows = { contests: [], deadlines: [], destinations: [], gameBoards: [] };
    for (const row of batch) {
      const state = await convert(row, rows);
      if (state)
        await db
          .updateTable(table)
          .set({ state: JSON.stringify(state) })
          .where('id', '=', row.id)
          .execute();
      else await db.deleteFrom(table).where('id', '=', row.id).execute();
    }
    for (const [name, added] of Object.entries(rows)) await insertAll(db, name, added);
    after = batch.at(-1)?.id;
  }
}

export async function contests(db: AnyDb): Promise<void> {
  await runScript(db, SCHEMA);
  await convertAll(db, 'duels', async (row, rows) => convertDuel(row, rows));
  await convertAll(db, 'games', (row, rows) => convertGame(db, row, rows));
  await runScript(db, REPLACED);
}
