// Reads GCG: one game, with a line for each event.
import { fail, ok, type Result } from '../result.ts';
import { cleanText } from '../tiles/spelling.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { MAX_EVENTS, MAX_PLAYERS, MIN_PLAYERS, openingState, stateAfter } from './events.ts';
import { readMove, recordedRack } from './gcg-move.ts';
import type { GameRecord, RecordedEvent, RecordProblem, Seat } from './record.ts';

export const MAX_RECORD_BYTES = 1024 * 1024;

interface Line {
  readonly line: number;
  readonly text: string;
}

/** The pragmas and the moves, without blank lines and the text that runs on after a pragma. */
function sortLines(file: string): Result<{ pragmas: Line[]; moves: Line[] }, RecordProblem> {
  const pragmas: Line[] = [];
  const moves: Line[] = [];
  let previous = '';
  for (const [index, raw] of file.split(/\r\n?|\n/).entries()) {
    const [line, text] = [index + 1, raw && cleanText(raw)];
    if (!text || (previous.startsWith('#note') && /^[ \t]/.test(raw))) continue;
    if (text.startsWith('#')) pragmas.push({ line, text });
    else if (text.startsWith('>')) moves.push({ line, text });
    else if (previous.startsWith('#')) continue;
    else return fail({ code: 'not-gcg', line });
    if (moves.length > MAX_EVENTS) return fail({ code: 'too-many-events', line });
    previous = text;
  }
  return ok({ pragmas, moves });
}

function readSeats(set: TileSet, pragmas: readonly Line[], moves: readonly Line[]): Result<Seat[], RecordProblem> {
  const names = new Map<number, Omit<Seat, 'rack'>>();
  const racks = new Map<number, string>();
  for (const { line, text } of pragmas.filter((pragma) => /^#(player|rack)/.test(pragma.text))) {
    const [pragma = '', first = '', ...rest] = text.split(/\s+/);
    const [, kind, digits] = /^#(player|rack)(\d{1,3})$/.exec(pragma) ?? [];
    const seat = Number(digits);
    // A rack that moves follow is out of date.
    if (kind === 'rack' && line > (moves.at(-1)?.line ?? 0)) racks.set(seat, first);
    if (kind !== 'player') continue;
    if (!first || seat < 1 || seat > MAX_PLAYERS || names.has(seat)) return fail({ code: 'bad-player', seat, line });
    if ([...names.values()].some(({ nickname }) => nickname === first))
      return fail({ code: 'repeated-player', nickname: first, line });
    names.set(seat, { nickname: first, name: rest.join(' ') || first });
  }

  const seats: Seat[] = [];
  for (let seat = 1; seat <= Math.max(MIN_PLAYERS, ...names.keys()); seat++) {
    const named = names.get(seat);
    if (!named) return fail({ code: 'missing-player', seat, line: moves[0]?.line ?? 1 });
    seats.push({ ...named, rack: recordedRack(set, racks.get(seat)) });
  }
  return ok(seats);
}

/** Refuses a play that cannot lie on the board, but no word, score, rack or order of turns. */
export function parseGcg(set: TileSet, file: string): Result<GameRecord, RecordProblem> {
  if (file.length > MAX_RECORD_BYTES || new TextEncoder().encode(file).length > MAX_RECORD_BYTES)
    return fail({ code: 'too-big', line: 1 });
  const lines = sortLines(file);
  if (!lines.ok) return lines;
  const players = readSeats(set, lines.value.pragmas, lines.value.moves);
  if (!players.ok) return players;

  const events: RecordedEvent[] = [];
  let state = openingState(players.value.length);
  for (const { line, text } of lines.value.moves) {
    const [, nickname, move = ''] = /^>\s*(\S+):(.*)/s.exec(text) ?? [];
    if (nickname === undefined) return fail({ code: 'bad-move', line });
    const player = players.value.findIndex((seat) => seat.nickname === nickname);
    if (player < 0) return fail({ code: 'unknown-player', nickname, line });
    const event = readMove(set, state, player, move);
    if (!event.ok) return fail({ ...event.problem, line });
    events.push({ ...event.value, line });
    state = stateAfter(state, event.value);
  }
  return ok({ players: players.value, events });
}
