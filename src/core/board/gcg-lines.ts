// Sorts the lines of a GCG file, which needs no tile set.
import { fail, ok, type Result } from '../result.ts';
import { cleanText } from '../tiles/spelling.ts';
import { MAX_EVENTS } from './events.ts';
import type { Equipment } from './file-tiles.ts';
import { readNote } from './gcg-notes.ts';
import type { RecordProblem } from './record.ts';

export const MAX_RECORD_BYTES = 1024 * 1024;

export interface Line {
  readonly line: number;
  readonly text: string;
}

export interface GcgLines {
  readonly equipment: Equipment;
  readonly players: readonly Line[];
  /** By the seat's number in the file: the racks that no move follows. */
  readonly racks: ReadonlyMap<number, string>;
  /** The moves, and the notes that stand for an event. */
  readonly events: readonly Line[];
}

const EQUIPMENT = new Map<string, keyof Equipment>([
  ['#tile-distribution', 'distribution'],
  ['#lexicon', 'lexicon'],
  ['#board-layout', 'board'],
]);

/** Leaves out blank lines, other pragmas, and the text that runs on after a pragma. */
export function sortLines(file: string): Result<GcgLines, RecordProblem> {
  if (file.length > MAX_RECORD_BYTES || new TextEncoder().encode(file).length > MAX_RECORD_BYTES)
    return fail({ code: 'too-big', line: 1 });
  const equipment: Partial<Record<keyof Equipment, string>> = {};
  const players: Line[] = [];
  const racks = new Map<number, string>();
  const events: Line[] = [];
  let moves = 0;
  let previous = '';
  for (const [index, raw] of file.split(/\r\n?|\n/).entries()) {
    const [line, text] = [index + 1, raw && cleanText(raw)];
    if (!text || (previous.startsWith('#note') && /^[ \t]/.test(raw))) continue;
    if (!/^[#>]/.test(text)) {
      if (previous.startsWith('#')) continue;
      return fail({ code: 'not-gcg', line });
    }
    previous = text;
    const [first = '', value = ''] = text.split(/\s+/, 2);
    const part = EQUIPMENT.get(first);
    if (text.startsWith('>')) {
      if (++moves > MAX_EVENTS) return fail({ code: 'too-many-events', line });
      events.push({ line, text });
      racks.clear();
    } else if (part) equipment[part] = value;
    else if (/^#player\d{1,3}$/.test(first)) players.push({ line, text });
    else if (/^#rack\d$/.test(first)) racks.set(Number(first.at(-1)), value);
    else if (events.length - moves < MAX_EVENTS && readNote(text)) events.push({ line, text });
  }
  return ok({ equipment, players, racks, events });
}
