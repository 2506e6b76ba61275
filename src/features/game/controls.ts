import { CHALLENGE_RULES } from '../../core/board/game.ts';
import { LEVELS } from '../../core/engine/levels.ts';
import type { PlayedTile } from '../../core/tiles/notation.ts';
import type { TileSet } from '../../core/tiles/tile-sets.ts';
import { arg, control } from '../../platform/discord/controls.ts';
import { PACES } from './board-game.ts';

const onGame = { id: arg.text };
const onTurn = { id: arg.text, step: arg.whole };

export const GAME = {
  /** The question whom to play, with the options that were given. */
  whom: control('game:whom', {
    whom: arg.oneOf(['member', 'anyone', 'computer']),
    tiles: arg.tiles,
    pace: arg.oneOf(PACES),
    challenge: arg.oneOf(CHALLENGE_RULES),
    level: arg.oneOf(LEVELS).optional().catch(undefined),
  }),

  rack: control('game:rack', onGame),
  shuffle: control('game:shuffle', onGame),
  unseen: control('game:unseen', onGame),
  shortWords: control('game:short-words', onGame),
  hint: control('game:hint', onGame),
  play: control('game:play', onGame),
  retry: control('game:retry', onGame),
  /** These two are only ever on a private preview. */
  place: control('game:place', { ...onTurn, word: arg.text }),
  confirm: control('game:confirm', { ...onTurn, word: arg.text, at: arg.text }),
  exchange: control('game:exchange', onTurn),
  retryExchange: control('game:retry-exchange', onGame),
  askDispute: control('game:ask-dispute', { tiles: arg.tiles, word: arg.text }),
  askPass: control('game:ask-pass', onGame),
  pass: control('game:pass', onTurn),
  askResign: control('game:ask-resign', onGame),
  resign: control('game:resign', onGame),
  challenge: control('game:challenge', onTurn),
  confirmChallenge: control('game:confirm-challenge', onTurn),
  letStand: control('game:let-stand', onTurn),

  review: control('game:review', onGame),
  export: control('game:export', onGame),
  list: control('game:list', { page: arg.whole }),
  show: control('game:show', {}),
};

const FIRST_CODE = 'A'.charCodeAt(0);

/** Two characters a tile: its place in the alphabet, and a digit for its brackets. */
export function packWord(set: TileSet, word: readonly PlayedTile[]): string {
  return word
    .map(
      ({ tile, blank, onBoard }) =>
        String.fromCharCode(FIRST_CODE + (set.positions.get(tile) ?? 0)) + (Number(blank) + 2 * Number(onBoard)),
    )
    .join('');
}

export function unpackWord(set: TileSet, packed: string): PlayedTile[] {
  return [...packed.matchAll(/(\D)(\d)/g)].map(([, letter = '', marks]) => ({
    tile: set.alphabet[letter.charCodeAt(0) - FIRST_CODE] ?? '',
    blank: Number(marks) % 2 === 1,
    onBoard: Number(marks) >= 2,
  }));
}
