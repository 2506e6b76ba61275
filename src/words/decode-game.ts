import type { TileChoice } from '../core/board/file-tiles.ts';
import { tileSetOfGame } from '../core/board/read-game.ts';
import { decodeText } from './upload/decode.ts';

/** A GCG file's code page follows from its tiles, which it names in letters that every code page reads alike. */
export function decodeGame(bytes: Buffer, choice: TileChoice): string {
  return decodeText(bytes, tileSetOfGame(decodeText(bytes, choice.usual.key), choice).key);
}
