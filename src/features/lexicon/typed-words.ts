import { fail, ok, type Result } from '../../core/result.ts';
import { parsePlay, tilesOf } from '../../core/tiles/notation.ts';
import { cleanText } from '../../core/tiles/spelling.ts';
import type { Tile, TileSet } from '../../core/tiles/tile-sets.ts';
import type { BadWord } from './problem-lines.ts';

/** A word as it may be copied from a play: its brackets make no difference. */
export function readWord(set: TileSet, typed: string): Result<Tile[], BadWord> {
  const play = parsePlay(set, typed);
  return play.ok ? ok(tilesOf(play.value)) : fail({ code: 'bad-word', typed, problem: play.problem });
}

/** With spaces or commas between. */
export function readWords(
  set: TileSet,
  typed: string,
  most: number,
): Result<Tile[][], BadWord | { code: 'too-many-words'; most: number }> {
  const texts = cleanText(typed).match(/[^\s,，、]+/g) ?? [''];
  if (texts.length > most) return fail({ code: 'too-many-words', most });
  const words: Tile[][] = [];
  for (const text of texts) {
    const word = readWord(set, text);
    if (!word.ok) return word;
    words.push(word.value);
  }
  return ok(words);
}
