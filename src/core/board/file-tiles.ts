// Which tile set a GCG or CGP file means, by the names that other programs write.
import { fail, ok, type Result } from '../result.ts';
import { TILE_SETS, type TileSet, type TileSetKey } from '../tiles/tile-sets.ts';

/** What a file says of its own equipment. */
export interface Equipment {
  readonly distribution?: string;
  readonly lexicon?: string;
  readonly board?: string;
}

/** `chosen` was asked for by name, and beats the file. `usual` is for a file that names no set. */
export interface TileChoice {
  readonly chosen: TileSet | undefined;
  readonly usual: TileSet;
}

export type EquipmentProblem = { readonly code: 'unknown-tiles' | 'unknown-board'; readonly name: string };

const LEXICONS: Partial<Record<TileSetKey, RegExp>> = {
  en: /^(CSW|NWL|NSWL|TWL|OWL|OSW|OSPD|CEL|ECWL|America)/i,
  fr: /^FRA/i,
  de: /^(RD|Deutsch|CGL)/i,
  es: /^(FISE|FILE)/i,
  pl: /^OSPS/i,
  ca: /^DISC/i,
  no: /^NSF/i,
  nl: /^DSW/i,
};

const STANDARD_BOARD = /^(CrosswordGame|standard15|standard)$/i;

/** french, words_with_friends */
export function distributionName({ name }: TileSet): string {
  return name.replace(/ \(.*/, '').replaceAll(' ', '_').toLowerCase();
}

/** Undefined if neither the caller nor the file names a set. */
export function namedTileSet(
  { distribution, lexicon = '', board }: Equipment,
  chosen: TileSet | undefined,
): Result<TileSet | undefined, EquipmentProblem> {
  if (board && !STANDARD_BOARD.test(board)) return fail({ code: 'unknown-board', name: board });
  if (chosen) return ok(chosen);
  const sets = Object.values(TILE_SETS);
  if (!distribution) return ok(sets.find(({ key }) => LEXICONS[key]?.test(lexicon)));
  const named = sets.find((set) => distributionName(set) === distribution.toLowerCase());
  return named ? ok(named) : fail({ code: 'unknown-tiles', name: distribution });
}
