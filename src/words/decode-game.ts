import { stripVTControlCharacters } from 'node:util';
import type { TileChoice } from '../core/board/file-tiles.ts';
import { tileSetOfGame } from '../core/board/read-game.ts';
import type { TileSet } from '../core/tiles/tile-sets.ts';
import { decodeText } from './upload/decode.ts';

/** A GCG file's code page follows from its tiles, which it names in letters that every code page reads alike. */
export function decodeGame(bytes: Buffer, choice: TileChoice): string {
  // Colour codes come along when a terminal's output is saved.
  const decodeFor = ({ key }: TileSet): string => stripVTControlCharacters(decodeText(bytes, key));
  return decodeFor(tileSetOfGame(decodeFor(choice.usual), choice));
}
