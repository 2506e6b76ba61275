// Reads GCG: one game, with a line for each event.
import { fail, ok, type Result } from '../result.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type GameState, isTurn, MAX_PLAYERS, MIN_PLAYERS, openingState, seatsFrom, stateAfter } from './events.ts';
import type { GcgLines, Line } from './gcg-lines.ts';
import { type RecordedMove, readMove, recordedRack } from './gcg-move.ts';
import { readNote } from './gcg-notes.ts';
import type { GameRecord, RecordedEvent, RecordProblem, Seat } from './record.ts';

function readSeats(set: TileSet, { players, racks, events }: GcgLines): Result<Seat[], RecordProblem> {
  const names = new Map<number, Omit<Seat, 'rack'>>();
  for (const { line, text } of players) {
    const [pragma = '', nickname = '', ...name] = text.split(/\s+/);
    const seat = Number(pragma.replace('#player', ''));
    if (names.has(seat)) return fail({ code: 'repeated-seat', seat, line });
    if (!nickname || seat < 1 || seat > MAX_PLAYERS) return fail({ code: 'bad-player', seat, line });
    names.set(seat, { nickname, name: name.join(' ') || nickname });
  }

  const seats: Seat[] = [];
  for (let seat = 1; seat <= Math.max(MIN_PLAYERS, ...names.keys()); seat++) {
    const named = names.get(seat);
    if (!named) return fail({ code: 'missing-player', seat, line: events[0]?.line ?? 1 });
    seats.push({ ...named, rack: recordedRack(set, racks.get(seat)) });
  }
  return ok(seats);
}

/** Of players with one nickname, a turn is the next one's. Any other line is told by its total, or by the last play. */
function playerOf(seats: readonly Seat[], state: GameState, nickname: string, move: RecordedMove): number | undefined {
  const named = [...seatsFrom(state, state.toMove), ...state.resigned].filter(
    (seat) => seats[seat]?.nickname === nickname,
  );
  if (isTurn(move)) return named[0];
  const addsUp = (seat: number): boolean => 'points' in move && (state.scores[seat] ?? 0) + move.points === move.total;
  return named.find(addsUp) ?? named.find((seat) => seat === state.lastPlay?.event.player) ?? named[0];
}

/** A resignation is an event of its own. Any other note says what the pass before it was. */
function withNote(seats: readonly Seat[], events: RecordedEvent[], state: GameState, note: Line): RecordedEvent[] {
  const { nickname, happening } = readNote(note.text) ?? {};
  const last = events.at(-1);
  if (happening?.kind === 'resignation') {
    const remaining = seatsFrom(state, state.toMove);
    const player = remaining.find((seat) => seats[seat]?.nickname === nickname);
    if (player === undefined || remaining.length === 1) return events;
    return [...events, { ...happening, player, rack: [], line: note.line }];
  }
  const isAboutPass = happening && last?.kind === 'pass' && seats[last.player]?.nickname === nickname;
  return isAboutPass ? events.with(-1, { ...last, ...happening }) : events;
}

/** Refuses a play that cannot lie on the board, but no word, score, rack or order of turns. */
export function parseGcg(set: TileSet, lines: GcgLines): Result<GameRecord, RecordProblem> {
  const seats = readSeats(set, lines);
  if (!seats.ok) return seats;

  let events: RecordedEvent[] = [];
  let state = openingState(seats.value.length);
  for (const { line, text } of lines.events) {
    const known = events.length;
    if (text.startsWith('#')) events = withNote(seats.value, events, state, { line, text });
    else {
      const [, nickname, rest = ''] = /^>\s*(\S+):(.*)/s.exec(text) ?? [];
      if (nickname === undefined) return fail({ code: 'bad-move', line });
      const move = readMove(set, state, rest);
      if (!move.ok) return fail({ ...move.problem, line });
      const player = playerOf(seats.value, state, nickname, move.value);
      if (player === undefined) return fail({ code: 'unknown-player', nickname, line });
      events.push({ ...move.value, player, line });
    }
    state = events.slice(known).reduce(stateAfter, state);
  }
  return ok({ players: seats.value, events, lexicon: lines.equipment.lexicon });
}
