// Play notation: [Z] is a blank played as Z, and (A) is a tile that is on the board already.
import { fail, ok, type Result } from '../result.ts';
import { cleanText, isTooLong, parseWord, readTiles, type SpellingProblem } from './spelling.ts';
import type { Tile, TileSet } from './tile-sets.ts';

export interface PlayedTile {
  readonly tile: Tile;
  readonly blank: boolean;
  readonly onBoard: boolean;
}

export type NotationProblem =
  | SpellingProblem
  | {
      readonly code: 'unclosed-bracket' | 'stray-bracket' | 'empty-brackets';
      readonly bracket: string;
      /** In characters, from 1. */
      readonly position: number;
    }
  | { readonly code: 'split-tile'; readonly tile: Tile };

interface Run extends Omit<PlayedTile, 'tile'> {
  text: string;
}

const OPENER: Readonly<Record<string, string>> = { ')': '(', ']': '[' };

/** Cuts a text at its brackets. Each kind may stand inside the other, but not inside itself. */
function splitRuns(text: string): Result<Run[], NotationProblem> {
  let run: Run = { text: '', blank: false, onBoard: false };
  const runs = [run];
  const open: { bracket: string; position: number }[] = [];
  const isOpen = (bracket: string): boolean => open.some((entry) => entry.bracket === bracket);

  for (const [index, character] of [...text].entries()) {
    if (!/[()[\]（）［］]/.test(character)) {
      run.text += character;
      continue;
    }
    const here = { bracket: character.normalize('NFKC'), position: index + 1 };
    const opener = OPENER[here.bracket];
    if (opener) {
      const last = open.pop();
      if (last?.bracket !== opener) return fail({ code: 'stray-bracket', ...here });
      if (last.position === index) return fail({ code: 'empty-brackets', ...last });
    } else {
      const unclosed = open.find((entry) => entry.bracket === here.bracket);
      if (unclosed) return fail({ code: 'unclosed-bracket', ...unclosed });
      open.push(here);
    }
    run = { text: '', blank: isOpen('['), onBoard: isOpen('(') };
    runs.push(run);
  }
  return open[0] ? fail({ code: 'unclosed-bracket', ...open[0] }) : ok(runs);
}

export function parsePlay(set: TileSet, typed: string): Result<PlayedTile[], NotationProblem> {
  if (isTooLong(typed)) return fail({ code: 'too-long' });
  const runs = splitRuns(cleanText(typed));
  if (!runs.ok) return runs;
  const letters = runs.value.map((run) => run.text).join('');
  const space = /\s/.exec(letters);
  if (space) return fail({ code: 'not-a-letter', character: space[0] });
  const word = parseWord(set, letters);
  if (!word.ok) return word;

  const play = runs.value.flatMap(({ text, blank, onBoard }) =>
    readTiles(set, text).tiles.map((tile) => ({ tile, blank, onBoard })),
  );
  const split = word.value.find((tile, index) => tile !== play[index]?.tile);
  return split ? fail({ code: 'split-tile', tile: split }) : ok(play);
}

export function printPlay(play: readonly PlayedTile[]): string {
  return play
    .map(({ tile, blank, onBoard }) => {
      const face = blank ? `[${tile}]` : tile;
      return onBoard ? `(${face})` : face;
    })
    .join('')
    .replaceAll(')(', '');
}

export function plainPlay(tiles: readonly Tile[]): PlayedTile[] {
  return tiles.map((tile) => ({ tile, blank: false, onBoard: false }));
}

export function wordOf(play: readonly { readonly tile: Tile }[]): string {
  return play.map(({ tile }) => tile).join('');
}

export function tilesOf(play: readonly { readonly tile: Tile }[]): Tile[] {
  return play.map(({ tile }) => tile);
}
