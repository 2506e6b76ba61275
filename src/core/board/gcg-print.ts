// Writes GCG.
import { printStart } from '../tiles/square-notation.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type GameEvent, openingState, stateAfter } from './events.ts';
import { printFaces, printRack } from './file-notation.ts';
import { distributionName } from './file-tiles.ts';
import { noteOn } from './gcg-notes.ts';
import type { GameRecord, Seat } from './record.ts';

function headerOf(set: TileSet, { players, lexicon }: Omit<GameRecord, 'events'>): string[] {
  return [
    '#character-encoding UTF-8',
    ...players.map(({ nickname, name }, seat) => `#player${seat + 1} ${nickname} ${name}`),
    ...(lexicon ? [`#lexicon ${lexicon}`] : []),
    `#tile-distribution ${distributionName(set)}`,
  ];
}

/** A record whose events have the lines that `printGcg` gives them. */
export function numberedRecord(set: TileSet, players: readonly Seat[], events: readonly GameEvent[]): GameRecord {
  let lines = headerOf(set, { players }).length;
  const numbered = events.map((event) => {
    const line = lines + 1;
    lines += [actionOf(set, event), noteOn(event, '')].filter(Boolean).length;
    return { ...event, line };
  });
  return { players, events: numbered };
}

/** Null for what the format has no move for. */
function actionOf(set: TileSet, event: GameEvent): string | null {
  switch (event.kind) {
    case 'play': {
      const faces = event.play.tiles.map((tile) => (tile.onBoard ? null : tile));
      return `${printStart(event.play.start)} ${printFaces(set, faces)}`;
    }
    case 'exchange':
      return `-${printRack(set, event.tiles) || event.count}`;
    case 'pass':
    case 'lost-turn':
      return '-';
    case 'withdrawal':
      return '--';
    case 'challenge-bonus':
      return '(challenge)';
    case 'time-penalty':
      return '(time)';
    case 'rack-adjustment':
      return `(${printRack(set, event.tiles)})`;
    case 'resignation':
      return null;
  }
}

/** To be saved as UTF-8. */
export function printGcg(set: TileSet, record: GameRecord): string {
  const { players, events } = record;
  const lines = headerOf(set, record);
  let state = openingState(players.length);
  for (const event of events) {
    const before = state.scores[event.player] ?? 0;
    state = stateAfter(state, event);
    const total = state.scores[event.player] ?? 0;
    const nickname = players[event.player]?.nickname ?? '';
    const action = actionOf(set, event);
    const points = `${total < before ? '' : '+'}${total - before}`;
    const note = noteOn(event, nickname);
    if (action) lines.push(`>${nickname}: ${printRack(set, event.rack)} ${action} ${points} ${event.total ?? total}`);
    if (note) lines.push(note);
  }
  for (const [seat, { rack }] of players.entries())
    if (rack.length > 0) lines.push(`#rack${seat + 1} ${printRack(set, rack)}`);
  return `${lines.join('\n')}\n`;
}
