// From what someone typed to a position, with the tiles that it means.
import { fail, ok, type Result } from '../result.ts';
import { cleanText, parseTiles } from '../tiles/spelling.ts';
import { BLANK, RACK_SIZE, type TileSet } from '../tiles/tile-sets.ts';
import { type CgpProblem, equipmentInCgp, parseCgp } from './cgp.ts';
import { type EquipmentProblem, namedTileSet, type TileChoice } from './file-tiles.ts';
import { EMPTY_GRID, type Position } from './position.ts';
import { beyondTheBag } from './racks.ts';

export const MAX_CGP_LENGTH = 4000;

export type PositionProblem = { readonly set: TileSet } & (
  | CgpProblem
  | EquipmentProblem
  | { readonly code: 'too-long' | 'web-address' }
  /** The rack has more of a tile than the `most` that the bag holds. */
  | { readonly code: 'impossible-rack'; readonly tile: string; readonly most: number }
);

const WEB_ADDRESS = /^<?(https?:\/\/|[\w-]+(\.[\w-]+)*\.[a-z]{2,}\/)/i;
const BARE_RACK = /^[^/\d]+\/?$/;

function onEmptyBoard(set: TileSet, text: string): Result<Position, CgpProblem> {
  const rack = parseTiles(set, text.replace('/', ''), [BLANK]);
  if (!rack.ok) return fail({ code: 'not-a-tile', text: 'character' in rack.problem ? rack.problem.character : text });
  if (rack.value.length > RACK_SIZE) return fail({ code: 'rack-too-long', text });
  return ok({ grid: EMPTY_GRID, racks: [rack.value, []], scores: [0, 0], scorelessTurns: 0 });
}

/** Takes CGP, or a rack alone. */
export function readPosition(
  typed: string,
  { chosen, usual }: TileChoice,
): Result<{ set: TileSet; position: Position }, PositionProblem> {
  if (typed.length > MAX_CGP_LENGTH) return fail({ code: 'too-long', set: usual });
  const text = cleanText(typed);
  if (WEB_ADDRESS.test(text)) return fail({ code: 'web-address', set: usual });
  const named = namedTileSet(equipmentInCgp(text), chosen);
  if (!named.ok) return fail({ ...named.problem, set: usual });

  const set = named.value ?? usual;
  const position = BARE_RACK.test(text) ? onEmptyBoard(set, text) : parseCgp(set, text);
  if (!position.ok) return fail({ ...position.problem, set });
  const tile = beyondTheBag(set, position.value.racks[0] ?? []);
  if (!tile) return ok({ set, position: position.value });
  return fail({
    code: 'impossible-rack',
    set,
    tile,
    most: tile === BLANK ? set.blanks : (set.tiles.get(tile)?.count ?? 0),
  });
}
