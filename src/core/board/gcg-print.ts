// Writes GCG.
import { printStart } from '../tiles/square-notation.ts';
import type { TileSet } from '../tiles/tile-sets.ts';
import { type GameEvent, openingState, stateAfter } from './events.ts';
import { printFaces, printRack } from './file-notation.ts';
import type { GameRecord, Seat } from './record.ts';

function headerOf(players: readonly Seat[]): string[] {
  return [
    '#character-encoding UTF-8',
    ...players.map(({ nickname, name }, seat) => `#player${seat + 1} ${nickname} ${name}`),
  ];
}

/** A record whose events have the lines that `printGcg` gives them. */
export function numberedRecord(players: readonly Seat[], events: readonly GameEvent[]): GameRecord {
  const firstLine = headerOf(players).length + 1;
  return { players, events: events.map((event, index) => ({ ...event, line: firstLine + index })) };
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
export function printGcg(set: TileSet, { players, events }: GameRecord): string {
  const lines = headerOf(players);
  let state = openingState(players.length);
  for (const event of events) {
    const before = state.scores[event.player] ?? 0;
    state = stateAfter(state, event);
    const total = state.scores[event.player] ?? 0;
    const nickname = players[event.player]?.nickname;
    const action = actionOf(set, event);
    const points = `${total < before ? '' : '+'}${total - before}`;
    lines.push(
      action
        ? `>${nickname}: ${printRack(set, event.rack)} ${action} ${points} ${total}`
        : `#note ${nickname} resigns.`,
    );
  }
  for (const [seat, { rack }] of players.entries())
    if (rack.length > 0) lines.push(`#rack${seat + 1} ${printRack(set, rack)}`);
  return `${lines.join('\n')}\n`;
}
