// A rack, and what a word scores on it.
import { z } from 'zod';
import { MINUTE_MS } from '../../../core/calendar.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { type NotationProblem, parsePlay, tilesOf } from '../../../core/tiles/notation.ts';
import { addUp, bonusFor, type Score } from '../../../core/tiles/scoring.ts';
import type { Premium } from '../../../core/tiles/squares.ts';
import { BLANK, pointsOf, TILE_SET_KEYS, TILE_SETS, type Tile } from '../../../core/tiles/tile-sets.ts';

/** A player's time for a rack, in a duel or the daily. */
export const RACK_MS = 3 * MINUTE_MS;
/** A word of this many tiles is a good find. */
export const LONG_WORD_TILES = 5;

export const PREMIUMS = {
  plain: undefined,
  DL: { of: 'letter', times: 2 },
  TL: { of: 'letter', times: 3 },
  DW: { of: 'word', times: 2 },
} as const satisfies Record<string, Premium | undefined>;

export const RACK_WORD = z.object({
  tiles: z.array(z.object({ tile: z.string(), blank: z.boolean(), onBoard: z.boolean() })).readonly(),
  /** What it scores if it is valid. */
  points: z.number(),
});

export const JUDGED_WORD = RACK_WORD.extend({ valid: z.boolean() });

export const RACK = z.object({
  setKey: z.enum(TILE_SET_KEYS),
  tiles: z.array(z.string()).readonly(),
  squares: z.array(z.enum(['plain', 'DL', 'TL', 'DW'])).readonly(),
  /** The best everyday word at the deal, if there was one. */
  par: RACK_WORD.nullable(),
  dealtAt: z.number(),
  /** When its duel or round began, if that was before this deal. */
  beganAt: z.number().optional(),
});

/** A word as it lies on a rack's squares. */
export type RackWord = Readonly<z.infer<typeof RACK_WORD>>;
export type JudgedWord = Readonly<z.infer<typeof JUDGED_WORD>>;
export type Rack = Readonly<z.infer<typeof RACK>>;
/** As much of a rack as scoring needs. */
export type Layout = Pick<Rack, 'setKey' | 'tiles' | 'squares'>;

export type WordProblem =
  NotationProblem | { readonly code: 'not-on-rack'; readonly tile: Tile; readonly held: number };

/** The working of a word that is laid from the first square. */
export function scoreOn({ setKey, squares }: Layout, word: RackWord['tiles']): Score {
  const set = TILE_SETS[setKey];
  const scored = word.map((played, index) => ({
    ...played,
    points: played.blank ? 0 : pointsOf(set, played.tile),
    premium: PREMIUMS[squares[index] ?? 'plain'],
  }));
  return addUp(scored, bonusFor(set, word.length));
}

/** Where a letter runs out, its real tiles keep the best squares and a blank takes the rest. */
export function layWord(rack: Layout, word: readonly Tile[]): Result<RackWord, WordProblem> {
  const worth = (index: number): number => ['DL', 'TL'].indexOf(rack.squares[index] ?? 'plain');
  const left = [...rack.tiles];
  const tiles = word.map((tile) => ({ tile, blank: false, onBoard: false }));
  for (const [, played] of [...tiles.entries()].sort(([a], [b]) => worth(b) - worth(a))) {
    const { tile } = played;
    played.blank = !left.includes(tile);
    const index = left.indexOf(played.blank ? BLANK : tile);
    if (index < 0) return fail({ code: 'not-on-rack', tile, held: rack.tiles.filter((own) => own === tile).length });
    left.splice(index, 1);
  }
  return ok({ tiles, points: scoreOn(rack, tiles).total });
}

export function layTyped(rack: Layout, typed: string): Result<RackWord, WordProblem> {
  const word = parsePlay(TILE_SETS[rack.setKey], typed);
  return word.ok ? layWord(rack, tilesOf(word.value)) : word;
}

export function earned(word: JudgedWord | null | undefined): number {
  return word?.valid ? word.points : 0;
}

/** Whether a search for the asked tiles would give away most of a rack's words. */
export function resembles(tiles: readonly Tile[], asked: readonly Tile[]): boolean {
  const left = [...tiles];
  const shared = asked.filter((tile) => left.includes(tile) && left.splice(left.indexOf(tile), 1)).length;
  const spareBlanks = asked.filter((tile) => tile === BLANK).length - tiles.filter((tile) => tile === BLANK).length;
  return shared >= LONG_WORD_TILES || shared + Math.max(0, spareBlanks) > LONG_WORD_TILES;
}
