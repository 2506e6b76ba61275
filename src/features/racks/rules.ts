// Dealing a rack, and playing one word from it.
import { z } from 'zod';
import { MINUTE_MS } from '../../core/calendar.ts';
import { findWords } from '../../core/graph/find-words.ts';
import type { Lexicon } from '../../core/graph/lexicon.ts';
import type { Random } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { drawRack } from '../../core/tiles/bag.ts';
import { type NotationProblem, type PlayedTile, parsePlay } from '../../core/tiles/notation.ts';
import { bonusFor, scoreLetters } from '../../core/tiles/scoring.ts';
import { BLANK, type Tile, type TileSet } from '../../core/tiles/tile-sets.ts';

export const RACK_MS = 3 * MINUTE_MS;
export const MAX_DRAWS = 200;
export const GOOD_WORD_TILES = 5;

export const RACK = z.array(z.string()).readonly();
export const RACK_PLAY = z.object({
  tiles: z.array(z.object({ tile: z.string(), blank: z.boolean(), onBoard: z.boolean() })).readonly(),
  /** With the bonus for a whole rack, and whether or not the word is valid. */
  points: z.number(),
});

export type RackPlay = Readonly<z.infer<typeof RACK_PLAY>>;

export type DealProblem = { readonly code: 'no-list' | 'no-rack'; readonly set: TileSet };
export type RackProblem =
  NotationProblem | { readonly code: 'not-on-rack'; readonly tile: Tile; readonly rack: readonly Tile[] };

/** A fair draw, repeated until the rack makes a word worth finding. */
export function dealRack(lexicon: Lexicon, random: Random): Result<Tile[], DealProblem> {
  const { set } = lexicon;
  if (!lexicon.list) return fail({ code: 'no-list', set });
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const rack = drawRack(set, random);
    if (findWords(lexicon, { rack }).some(({ length }) => length >= GOOD_WORD_TILES)) return ok(rack);
  }
  return fail({ code: 'no-rack', set });
}

/** Spells a word from the rack, with a blank only where a letter runs out. */
export function playFromRack(set: TileSet, rack: readonly Tile[], typed: string): Result<RackPlay, RackProblem> {
  const word = parsePlay(set, typed);
  if (!word.ok) return word;
  const left = [...rack];
  const tiles: PlayedTile[] = [];
  for (const { tile } of word.value) {
    const blank = !left.includes(tile);
    const index = left.indexOf(blank ? BLANK : tile);
    if (index < 0) return fail({ code: 'not-on-rack', tile, rack });
    left.splice(index, 1);
    tiles.push({ tile, blank, onBoard: false });
  }
  return ok({ tiles, points: scoreLetters(set, tiles).total + bonusFor(set, tiles.length) });
}

/** Every valid word of the rack, best first. */
export function rankWords(lexicon: Lexicon, rack: readonly Tile[]): { word: string; length: number; points: number }[] {
  return findWords(lexicon, { rack })
    .map((found) => ({ ...found, points: found.points + bonusFor(lexicon.set, found.length) }))
    .sort((a, b) => b.points - a.points);
}

/** The play for a word that a search of this rack found. */
export function playFound(set: TileSet, rack: readonly Tile[], found: { word: string } | undefined): RackPlay | null {
  const play = found && playFromRack(set, rack, found.word);
  return play?.ok ? play.value : null;
}

export function bestPlay(lexicon: Lexicon, rack: readonly Tile[]): RackPlay | null {
  return playFound(lexicon.set, rack, rankWords(lexicon, rack)[0]);
}

export function earned(play: (RackPlay & { readonly valid: boolean | null }) | null): number {
  return play?.valid ? play.points : 0;
}

/** The best word there was: the one found at the reveal, unless a play that was allowed since beats it. */
export function bestOf(found: RackPlay | null, plays: readonly Parameters<typeof earned>[0][]): RackPlay | null {
  return plays.reduce((best: RackPlay | null, play) => (earned(play) > (best?.points ?? 0) ? play : best), found);
}

/** Whether a search for these tiles would give away most of a rack's words. */
export function resembles(rack: readonly Tile[], asked: readonly Tile[]): boolean {
  const left = [...rack];
  const shared = asked.filter((tile) => left.includes(tile) && left.splice(left.indexOf(tile), 1)).length;
  const spareBlanks = asked.filter((tile) => tile === BLANK).length - rack.filter((tile) => tile === BLANK).length;
  return shared >= GOOD_WORD_TILES || shared + Math.max(0, spareBlanks) > GOOD_WORD_TILES;
}
