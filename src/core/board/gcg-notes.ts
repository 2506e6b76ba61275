// GCG has no move for a resignation, and writes a lost turn as a pass. A note, such as "#note ann resigns.", says more.
import type { GameEvent, Happening } from './events.ts';

const NOTED = new Map<string, Happening>([
  ['resigns', { kind: 'resignation' }],
  ['runs out of time and resigns', { kind: 'resignation', timedOut: true }],
  ['runs out of time', { kind: 'pass', timedOut: true }],
  ['loses the turn to a challenge', { kind: 'lost-turn' }],
]);

const isTimedOut = (happening: Happening): boolean => 'timedOut' in happening;

export function noteOn(event: GameEvent, nickname: string): string | undefined {
  const [text] =
    [...NOTED].find(([, noted]) => noted.kind === event.kind && isTimedOut(noted) === isTimedOut(event)) ?? [];
  return text && `#note ${nickname} ${text}.`;
}

export function readNote(line: string): { nickname: string; happening: Happening } | undefined {
  const [, nickname = '', text = ''] = /^#note (\S+) (.+)\.$/.exec(line.replace(/\s+/g, ' ')) ?? [];
  const happening = NOTED.get(text);
  return happening && { nickname, happening };
}
