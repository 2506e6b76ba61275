// The lead over the turns of a game. It has numbers only: the reply's text names the players.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { paintPng } from './bitmap.ts';
import { font } from './canvas.ts';
import { CHALK, FELT } from './colors.ts';

export interface LeadChart {
  /** For each player, their lead over the best of the others after each turn. With two, the first is enough. */
  readonly series: readonly (readonly number[])[];
  /** A place in a series, from 0. */
  readonly marked?: number;
}

/** By seat. A legend in the reply's text can use `emoji`. */
export const CHART_SEATS = [
  { color: '#ffd21f', emoji: '🟡', dashes: [] },
  { color: '#6cb8f5', emoji: '🔵', dashes: [14, 8] },
  { color: '#ff7b70', emoji: '🔴', dashes: [4, 6] },
  { color: '#ffffff', emoji: '⚪', dashes: [16, 6, 4, 6] },
] as const;

const [WIDTH, HEIGHT] = [540, 280];
const PLOT = { left: 70, right: WIDTH - 48, top: 24, bottom: HEIGHT - 24 };
const RULE = '#2f5d4b';
const BADGE = 15;

type Point = readonly [x: number, y: number];

/** The least round step that covers the reach in three. */
function stepFor(reach: number): number {
  for (let power = 10; ; power *= 10)
    for (const step of [power, 2 * power, 5 * power]) if (3 * step >= reach) return step;
}

function trace(pen: SKRSContext2D, points: readonly Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

function stroke(pen: SKRSContext2D, color: string, width: number, ...points: Point[]): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  trace(pen, points);
  pen.stroke();
}

function dot(pen: SKRSContext2D, color: string, [x, y]: Point, radius: number): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawBadge(pen: SKRSContext2D, seat: number, y: number): void {
  const x = PLOT.right + BADGE + 12;
  dot(pen, CHART_SEATS[seat]?.color ?? CHALK, [x, y], BADGE);
  pen.fillStyle = FELT;
  pen.textAlign = 'center';
  pen.fillText(`${seat + 1}`, x, y + 8);
}

/** One line, which is above the middle while the first player leads and below it while the second does. */
function drawTwoPlayers(pen: SKRSContext2D, line: readonly Point[], level: number): void {
  for (const [seat, { color }] of CHART_SEATS.slice(0, 2).entries()) {
    pen.save();
    pen.beginPath();
    pen.rect(0, seat === 0 ? 0 : level, WIDTH, seat === 0 ? level : HEIGHT);
    pen.clip();
    trace(pen, [...line, [line.at(-1)?.[0] ?? PLOT.left, level]]);
    pen.fillStyle = `${color}55`;
    pen.fill();
    stroke(pen, color, 4, ...line);
    pen.restore();
    drawBadge(pen, seat, seat === 0 ? PLOT.top : PLOT.bottom);
  }
}

function drawManyPlayers(pen: SKRSContext2D, lines: readonly (readonly Point[])[]): void {
  for (const [seat, { color, dashes }] of CHART_SEATS.entries()) {
    pen.setLineDash([...dashes]);
    stroke(pen, color, 4, ...(lines[seat] ?? []));
  }
  // Each badge is beside the end of its line, moved only as far as keeps it clear of the others.
  const ends = lines.map((line, seat) => ({ seat, y: line.at(-1)?.[1] ?? 0 })).sort((a, b) => a.y - b.y);
  let above = Number.NEGATIVE_INFINITY;
  for (const [place, { seat, y }] of ends.entries()) {
    above = Math.min(Math.max(y, above + 2 * BADGE), PLOT.bottom - 2 * BADGE * (ends.length - 1 - place));
    drawBadge(pen, seat, above);
  }
}

function drawChart(pen: SKRSContext2D, { series, marked }: LeadChart): void {
  const twoPlayers = series.length <= 2;
  const shown = twoPlayers ? series.slice(0, 1) : series;
  const leads = shown.flat();
  const step = stepFor(Math.max(0, ...leads.map(Math.abs)));
  const high = step * Math.max(1, Math.ceil(Math.max(...leads) / step));
  const low = step * Math.min(-1, Math.floor(Math.min(...leads) / step));
  const turns = Math.max(1, ...shown.map(({ length }) => length));
  const xOf = (turnsMade: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turnsMade) / turns;
  const yOf = (lead: number): number =>
    Math.round(PLOT.top + ((PLOT.bottom - PLOT.top) * (high - lead)) / (high - low));

  pen.font = font(22);
  pen.lineJoin = 'round';
  pen.textAlign = 'right';
  pen.fillStyle = CHALK;
  for (let lead = low; lead <= high; lead += step) {
    stroke(pen, lead === 0 ? CHALK : RULE, 2, [PLOT.left, yOf(lead)], [PLOT.right, yOf(lead)]);
    const label = lead === 0 || (lead < 0 && !twoPlayers) ? `${lead}` : `+${Math.abs(lead)}`;
    pen.fillText(label, PLOT.left - 8, yOf(lead) + 8, PLOT.left - 12);
  }
  const lines = shown.map((one) => [0, ...one].map((lead, turnsMade): Point => [xOf(turnsMade), yOf(lead)]));
  const marks = lines.flatMap((line) => (marked === undefined ? [] : line.slice(marked + 1, marked + 2)));
  for (const [x] of marks) stroke(pen, CHALK, 2, [x, PLOT.top], [x, PLOT.bottom]);
  if (twoPlayers) drawTwoPlayers(pen, lines[0] ?? [], yOf(0));
  else drawManyPlayers(pen, lines);
  for (const mark of marks) dot(pen, CHALK, mark, 8);
}

export function drawLeadChart(chart: LeadChart): Promise<Buffer> {
  return paintPng(WIDTH, HEIGHT, (pen) => drawChart(pen, chart));
}
