// A knockout of up to 16, to be read at 270 pixels wide. That leaves room for three columns, so the final of four stages
// sits in the last one, between its semi-finals.
import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Pair, SIDES } from '../core/pairs.ts';
import { paintPng } from './bitmap.ts';
import { cutToWidth, fillRounded, font } from './canvas.ts';
import { CHALK, FELT, GOLD, INK, PLAIN_SQUARE, WOOD } from './colors.ts';

export interface BracketLine {
  readonly name: string;
  readonly score: string;
  /** `waiting` is for a bye, and for a stage that has not begun. */
  readonly standing: 'waiting' | 'playing' | 'through' | 'out';
}

/** Each stage has half the matches of the one before. */
export type Bracket = readonly (readonly Pair<BracketLine>[])[];

const WIDTH = 540;
const MARGIN = 10;
const LINE_HEIGHT = 32;
/** From one match of the first stage to the next. */
const PITCH = 2 * LINE_HEIGHT + 12;
const GAP = 14;
const PADDING = 5;
const MOST_COLUMNS = 3;

const LOOKS = {
  waiting: { fill: PLAIN_SQUARE.fill, ink: CHALK },
  playing: { fill: WOOD.face, ink: INK },
  through: { fill: WOOD.face, ink: INK },
  out: { fill: PLAIN_SQUARE.fill, ink: '#a3bfb1' },
  champion: { fill: GOLD, ink: INK },
};

interface Box {
  readonly x: number;
  /** Of its middle, between the two players. */
  readonly y: number;
  readonly width: number;
}

function boxOf(stageCount: number, stage: number, slot: number): Box {
  const columns = Math.min(stageCount, MOST_COLUMNS);
  const width = (WIDTH - 2 * MARGIN - (columns - 1) * GAP) / columns;
  const x = MARGIN + Math.min(stage, columns - 1) * (width + GAP);
  return { x, y: MARGIN / 2 + PITCH * 2 ** stage * (slot + 0.5), width };
}

/** It comes in from the left where there is room, and otherwise from above or below. */
function drawLink(pen: SKRSContext2D, from: Box, to: Box): void {
  const turn = to.x > from.x + from.width ? to.x - GAP / 2 : to.x + to.width - GAP;
  pen.beginPath();
  pen.moveTo(from.x + PADDING, from.y);
  pen.lineTo(turn, from.y);
  pen.lineTo(turn, to.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
}

function drawMatch(pen: SKRSContext2D, match: Pair<BracketLine>, { x, y, width }: Box, isFinal: boolean): void {
  fillRounded(pen, FELT, [x, y - LINE_HEIGHT, width, 2 * LINE_HEIGHT], 0);
  for (const side of SIDES) {
    const { name, score, standing } = match[side];
    const { fill, ink } = LOOKS[isFinal && standing === 'through' ? 'champion' : standing];
    const top = y + (side - 1) * LINE_HEIGHT;
    fillRounded(pen, fill, [x, top + 1, width, LINE_HEIGHT - 2], 5);
    pen.fillStyle = ink;
    pen.textAlign = 'left';
    pen.fillText(cutToWidth(pen, name, width - 3 * PADDING - pen.measureText(score).width), x + PADDING, top + 24);
    pen.textAlign = 'right';
    pen.fillText(score, x + width - PADDING, top + 24);
  }
}

export function drawBracket(stages: Bracket, finalLabel: string): Promise<Buffer> {
  const count = stages.length;
  const placed = stages.flatMap((matches, stage) => matches.map((match, slot) => ({ match, stage, slot })));
  return paintPng(WIDTH, MARGIN + PITCH * 2 ** (count - 1), (pen) => {
    pen.font = font(count < MOST_COLUMNS ? 23 : 21);
    pen.strokeStyle = LOOKS.out.ink;
    pen.lineWidth = 2;
    // The links go first, so that the matches cover their ends.
    for (const { stage, slot } of placed.slice(0, -1))
      drawLink(pen, boxOf(count, stage, slot), boxOf(count, stage + 1, slot >> 1));
    for (const { match, stage, slot } of placed) drawMatch(pen, match, boxOf(count, stage, slot), stage === count - 1);
    const final = boxOf(count, count - 1, 0);
    pen.fillStyle = GOLD;
    pen.textAlign = 'left';
    pen.fillText(finalLabel, final.x + PADDING, final.y - LINE_HEIGHT - 8);
  });
}
