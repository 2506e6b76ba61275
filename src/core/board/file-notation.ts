// Tiles as GCG and CGP write them: a small letter is a blank, and square brackets hold one tile, as in [CH].
import { fail, ok, type Result } from '../result.ts';
import { BLANK, TILE_SETS, type Tile, type TileSet } from '../tiles/tile-sets.ts';
import type { Laid } from './position.ts';

export type FaceProblem = { readonly code: 'not-a-tile'; readonly text: string };

export function faceOf(set: TileSet, { tile, blank }: Laid): string {
  return blank ? tile.toLocaleLowerCase(set.key === 'tr' ? 'tr' : 'en') : tile;
}

interface Faces {
  readonly laid: ReadonlyMap<string, Laid>;
  readonly long: readonly string[];
  /** Matches a bracket, a number, the longest face, or any other character. */
  readonly piece: RegExp;
}

const FACES = Object.fromEntries(
  Object.values(TILE_SETS).map((set): [string, Faces] => {
    const laid = new Map<string, Laid>();
    for (const tile of set.alphabet) {
      laid.set(faceOf(set, { tile, blank: true }), { tile, blank: true });
      laid.set(tile, { tile, blank: !set.tiles.has(tile) });
    }
    const long = [...laid.keys()].filter((face) => face.length > 1);
    return [set.key, { laid, long, piece: new RegExp(['\\[[^\\]]{1,3}\\]', '\\d+', ...long, '.'].join('|'), 'gsu') }];
  }),
) as Record<TileSet['key'], Faces>;

/** Cuts a text into faces and whatever stands between them. */
export function piecesOf(set: TileSet, text: string): string[] {
  return text.match(FACES[set.key].piece) ?? [];
}

export function readFace(set: TileSet, piece: string): Result<Laid, FaceProblem> {
  const laid = FACES[set.key].laid.get(piece.replace(/^\[(.+)\]$/, '$1'));
  return laid ? ok(laid) : fail({ code: 'not-a-tile', text: piece });
}

/** A blank on a rack is `?`, so there a small letter is just a tile. */
export function readRack(set: TileSet, text: string): Result<Tile[], FaceProblem> {
  const rack: Tile[] = [];
  for (const piece of piecesOf(set, text)) {
    const face = readFace(set, piece);
    if (piece === BLANK) rack.push(BLANK);
    else if (face.ok && set.tiles.has(face.value.tile)) rack.push(face.value.tile);
    else return fail({ code: 'not-a-tile', text: piece });
  }
  return ok(rack);
}

/** A null is written as a dot. */
export function printFaces(set: TileSet, tiles: readonly (Laid | null)[]): string {
  const faces = tiles.map((laid) => (laid ? faceOf(set, laid) : '.'));
  // Two Spanish Rs are written [R]R, or they would be read as the tile RR.
  const needsBrackets = (face: string, index: number): boolean =>
    face.length > 1 || FACES[set.key].long.includes(face + (faces[index + 1] ?? ''));
  return faces.map((face, index) => (needsBrackets(face, index) ? `[${face}]` : face)).join('');
}

export function printRack(set: TileSet, rack: readonly Tile[]): string {
  return printFaces(
    set,
    rack.map((tile) => ({ tile, blank: false })),
  );
}
