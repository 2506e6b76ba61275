// What follows the nickname on a move's line.
import { fail, ok, type Result } from '../result.ts';
import type { PlayedTile } from '../tiles/notation.ts';
import { parseStart } from '../tiles/square-notation.ts';
import { squareAfter, squaresLeft } from '../tiles/squares.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import type { GameState, Happening } from './events.ts';
import { piecesOf, readFace, readRack } from './file-notation.ts';
import { checkPlay } from './play.ts';
import { type BoardPlay, type Grid, laidAt } from './position.ts';
import { beyondTheBag } from './racks.ts';
import type { LineProblem } from './record.ts';
import { crossWordsOf, wholeWord } from './words.ts';

export type RecordedMove = Happening & { readonly rack: readonly Tile[]; readonly total: number };

/** Far more than any real line has. */
const MAX_MOVE_LENGTH = 1000;
const POINTS = /^(\+|-|\+-)\d{1,6}$/;
const TOTAL = /^-?\d+$/;
const SQUARE = /^(\d+[a-z]|[a-z]\d+)$/i;

/** Racks are not checked, so one that cannot be right is simply not known. */
export function recordedRack(set: TileSet, text = ''): Tile[] {
  if (text === 'UNKNOWN' || text.length > MAX_MOVE_LENGTH) return [];
  const rack = readRack(set, text);
  return rack.ok && rack.value.length <= RACK_SIZE && !beyondTheBag(set, rack.value) ? rack.value : [];
}

function readPlay(set: TileSet, grid: Grid, at: string, word: string): Result<BoardPlay, LineProblem> {
  const parsed = parseStart(at);
  if (!parsed.ok) return parsed;
  const start = parsed.value;
  const pieces = piecesOf(set, word.replace(/[()]/g, ''));
  if (pieces.length > squaresLeft(start)) return fail({ code: 'off-board', start, length: pieces.length });

  const tiles: PlayedTile[] = [];
  for (const [step, piece] of pieces.entries()) {
    const square = squareAfter(start, step);
    const laid = laidAt(grid, square);
    if (piece === '.' && !laid) return fail({ code: 'dot-on-empty-square', square });
    const face = piece === '.' && laid ? ok(laid) : readFace(set, piece);
    if (!face.ok) return face;
    tiles.push({ ...face.value, onBoard: laid !== null });
  }
  const written = { start, tiles };
  // A lone tile may be written in the direction in which it makes no word.
  const [turned] = wholeWord(grid, written).tiles.length === 1 ? crossWordsOf(grid, written) : [];
  const checked = checkPlay(set, grid, turned ?? written);
  return checked.ok ? ok(checked.value.play) : checked;
}

function readExchange(set: TileSet, text: string): Result<Happening, LineProblem> {
  const byNumber = /^\d+$/.test(text);
  const tiles = readRack(set, byNumber ? '' : text);
  if (!tiles.ok) return tiles;
  const count = byNumber ? Number(text) : tiles.value.length;
  if (count > RACK_SIZE) return fail({ code: 'bad-move' });
  return ok(count === 0 ? { kind: 'pass' } : { kind: 'exchange', tiles: tiles.value, count });
}

function readOther(set: TileSet, state: GameState, action: string, points: number): Result<Happening, LineProblem> {
  if (action === '--') return state.lastPlay ? ok({ kind: 'withdrawal' }) : fail({ code: 'nothing-to-withdraw' });
  if (action.startsWith('-')) return readExchange(set, action.slice(1));
  if (action.toLowerCase() === '(challenge)') return ok({ kind: 'challenge-bonus', points });
  if (action.toLowerCase() === '(time)') return ok({ kind: 'time-penalty', points });
  if (!/^\(.*\)$/.test(action)) return fail({ code: 'bad-move' });
  const tiles = readRack(set, action.slice(1, -1));
  return ok({ kind: 'rack-adjustment', tiles: tiles.ok ? tiles.value : [], points });
}

export function readMove(set: TileSet, state: GameState, text: string): Result<RecordedMove, LineProblem> {
  if (text.length > MAX_MOVE_LENGTH) return fail({ code: 'bad-move' });
  const fields = text.trim().split(/\s+/);
  // The rack may be missing and cross-words may follow the total, so the score is the landmark.
  const scoreAt = fields.findIndex((field, index) => POINTS.test(field) && TOTAL.test(fields[index + 1] ?? ''));
  if (scoreAt < 0) return fail({ code: 'no-score' });
  const points = Number(fields[scoreAt]?.replace('+', '')) || 0;
  const before = fields.slice(0, scoreAt);
  const action = before.pop() ?? '';
  const at = SQUARE.test(before.at(-1) ?? '') ? before.pop() : undefined;
  if (before.length > 1) return fail({ code: 'bad-move' });
  const common = { rack: recordedRack(set, before[0]), total: Number(fields[scoreAt + 1]) || 0 };

  if (at) {
    const play = readPlay(set, state.grid, at, action);
    return play.ok ? ok({ ...common, kind: 'play', play: play.value, points }) : play;
  }
  const other = readOther(set, state, action, points);
  return other.ok ? ok({ ...common, ...other.value }) : other;
}
