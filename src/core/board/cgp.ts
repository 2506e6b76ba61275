// CGP: one position on one line.
import { fail, ok, type Result } from '../result.ts';
import { cleanText } from '../tiles/spelling.ts';
import { BOARD_SIZE } from '../tiles/squares.ts';
import { RACK_SIZE, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from './events.ts';
import { type FaceProblem, piecesOf, printFaces, printRack, readFace, readRack } from './file-notation.ts';
import type { Equipment } from './file-tiles.ts';
import type { Grid, Laid, Position } from './position.ts';

/** Rows count from 1. */
export type CgpProblem =
  | FaceProblem
  | { readonly code: 'no-racks' }
  | { readonly code: 'row-count'; readonly rows: number }
  | { readonly code: 'row-length'; readonly row: number; readonly squares: number }
  | { readonly code: 'too-many-racks'; readonly racks: number }
  | { readonly code: 'rack-too-long' | 'bad-scores' | 'bad-scoreless-turns'; readonly text: string };

function readGrid(set: TileSet, text: string): Result<Grid, CgpProblem> {
  const rows = text ? text.split('/') : [];
  if (rows.length !== BOARD_SIZE) return fail({ code: 'row-count', rows: rows.length });
  const grid: (Laid | null)[] = Array(BOARD_SIZE * BOARD_SIZE).fill(null);
  for (const [row, line] of rows.entries()) {
    let squares = 0;
    for (const piece of piecesOf(set, line)) {
      const face = readFace(set, piece);
      if (face.ok) grid[row * BOARD_SIZE + squares++] = face.value;
      else if (/^\d{1,3}$/.test(piece)) squares += Number(piece);
      else return face;
    }
    if (squares !== BOARD_SIZE) return fail({ code: 'row-length', row: row + 1, squares });
  }
  return ok(grid);
}

function readRacks(set: TileSet, field: string): Result<Tile[][], CgpProblem> {
  const texts = field.split('/');
  if (texts.length > MAX_PLAYERS) return fail({ code: 'too-many-racks', racks: texts.length });
  const racks: Tile[][] = [];
  for (const text of texts) {
    const rack = readRack(set, text);
    if (!rack.ok) return rack;
    if (rack.value.length > RACK_SIZE) return fail({ code: 'rack-too-long', text });
    racks.push(rack.value);
  }
  return ok(racks.length < MIN_PLAYERS ? [...racks, []] : racks);
}

export function equipmentInCgp(text: string): Equipment {
  const operand = (operation: string): string | undefined =>
    new RegExp(`[\\s;]${operation}\\s+([^\\s;]+)\\s*(;|$)`).exec(text)?.[1];
  return { distribution: operand('ld'), lexicon: operand('lex'), board: operand('bdn') };
}

/** A position may stop after its racks, or go from there straight to its operations. */
export function parseCgp(set: TileSet, text: string): Result<Position, CgpProblem> {
  const [rows = '', rackField, ...rest] = cleanText(text).split(/\s+/);
  const operationsAt = rest.findIndex((field) => /^[a-z]{2,}$/.test(field));
  const [scoreField, scoreless = '0'] = operationsAt < 0 ? rest : rest.slice(0, operationsAt);
  const grid = readGrid(set, rows);
  if (!grid.ok) return grid;
  if (rackField === undefined) return fail({ code: 'no-racks' });
  const racks = readRacks(set, rackField);
  if (!racks.ok) return racks;

  const scores = scoreField?.split('/') ?? racks.value.map(() => '0');
  if (scores.length !== racks.value.length || !scores.every((score) => /^-?\d{1,6}$/.test(score)))
    return fail({ code: 'bad-scores', text: scores.join('/') });
  if (!/^\d{1,3}$/.test(scoreless)) return fail({ code: 'bad-scoreless-turns', text: scoreless });
  return ok({
    grid: grid.value,
    racks: racks.value,
    scores: scores.map((score) => Number(score) || 0),
    scorelessTurns: Number(scoreless),
  });
}

export function printCgp(set: TileSet, { grid, racks, scores, scorelessTurns }: Position): string {
  const rows = Array.from({ length: BOARD_SIZE }, (_, row) =>
    printFaces(set, grid.slice(row * BOARD_SIZE, (row + 1) * BOARD_SIZE)).replace(/\.+/g, (run) => `${run.length}`),
  );
  return [rows, racks.map((rack) => printRack(set, rack)), scores, [scorelessTurns]]
    .map((field) => field.join('/'))
    .join(' ');
}
