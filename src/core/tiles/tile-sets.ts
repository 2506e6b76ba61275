import { type Board, STANDARD_BOARD, WORDS_WITH_FRIENDS_BOARD } from './squares.ts';

/** The face of a tile, in capitals. Some hold several letters, such as the Spanish CH. */
export type Tile = string;

export interface TileSet {
  readonly key: TileSetKey;
  readonly name: string;
  /** Every face that can be played, blank-only ones included, in code point order. */
  readonly alphabet: readonly Tile[];
  /** Each face's place in the alphabet. */
  readonly positions: ReadonlyMap<Tile, number>;
  /** The printed tiles. A face of the alphabet that is missing here can only be played with a blank. */
  readonly tiles: ReadonlyMap<Tile, { readonly points: number; readonly count: number }>;
  readonly blanks: number;
  readonly total: number;
  /** For placing all seven tiles of a rack. */
  readonly bonus: number;
  readonly board: Board;
}

interface Definition {
  readonly name: string;
  readonly total: number;
  /** By points: each tile with how many the bag holds. */
  readonly bag: Readonly<Record<number, string>>;
  readonly blankOnly?: string;
  readonly blanks?: number;
  readonly bonus?: number;
  readonly board?: Board;
}

// Word graphs in databases store positions in an alphabet, so changing an alphabet needs a migration.
const DEFINITIONS = {
  en: {
    name: 'English',
    total: 100,
    bag: {
      1: 'A9 E12 I9 L4 N6 O8 R6 S4 T6 U4',
      2: 'D4 G3',
      3: 'B2 C2 M2 P2',
      4: 'F2 H2 V2 W2 Y2',
      5: 'K1',
      8: 'J1 X1',
      10: 'Q1 Z1',
    },
  },
  fr: {
    name: 'French',
    total: 102,
    bag: {
      1: 'A9 E15 I8 L5 N6 O6 R6 S6 T6 U6',
      2: 'D3 G2 M3',
      3: 'B2 C2 P2',
      4: 'F2 H2 V2',
      8: 'J1 Q1',
      10: 'K1 W1 X1 Y1 Z1',
    },
  },
  de: {
    name: 'German',
    total: 102,
    bag: {
      1: 'A5 D4 E15 I6 N9 R6 S7 T6 U6',
      2: 'G3 H4 L3 O3',
      3: 'B2 M4 W1 Z1',
      4: 'C2 F2 K2 P1',
      6: 'Ä1 J1 Ü1 V1',
      8: 'Ö1 X1',
      10: 'Q1 Y1',
    },
  },
  es: {
    name: 'Spanish (international)',
    total: 100,
    bag: {
      1: 'A12 E12 I6 L4 N5 O9 R5 S6 T4 U5',
      2: 'D5 G2',
      3: 'B2 C4 M2 P2',
      4: 'F1 H2 V1 Y1',
      5: 'CH1 Q1',
      8: 'J1 LL1 Ñ1 RR1 X1',
      10: 'Z1',
    },
  },
  it: {
    name: 'Italian',
    total: 120,
    blankOnly: 'J K W X Y',
    bag: { 1: 'A14 E11 I12 O15', 2: 'C6 R6 S6 T6', 3: 'L5 M5 N5 U5', 5: 'B3 D3 F3 P3 V3', 8: 'G2 H2 Z2', 10: 'Q1' },
  },
  nl: {
    name: 'Dutch',
    total: 102,
    bag: {
      1: 'A6 E18 I4 N10 O6',
      2: 'D5 R5 S5 T5',
      3: 'B2 G3 K3 L3 M3 P2',
      4: 'F2 H2 J2 U3 V2 Z2',
      5: 'C2 W2',
      8: 'X1 Y1',
      10: 'Q1',
    },
  },
  pl: {
    name: 'Polish',
    total: 100,
    bag: {
      1: 'A9 E7 I8 N5 O6 R4 S4 W4 Z5',
      2: 'C3 D3 K3 L3 M3 P3 T3 Y4',
      3: 'B2 G2 H2 J2 Ł2 U2',
      5: 'Ą1 Ę1 F1 Ó1 Ś1 Ż1',
      6: 'Ć1',
      7: 'Ń1',
      9: 'Ź1',
    },
  },
  pt: {
    name: 'Portuguese',
    total: 120,
    blanks: 3,
    bag: {
      1: 'A14 E11 I10 M6 O10 R6 S8 T5 U7',
      2: 'C4 D5 L5 P4',
      3: 'B3 Ç2 N4',
      4: 'F2 G2 H2 V2',
      5: 'J2',
      6: 'Q1',
      8: 'X1 Z1',
    },
  },
  ca: {
    name: 'Catalan',
    total: 100,
    bag: {
      1: 'A12 E13 I8 L4 N6 O5 R8 S8 T5 U4',
      2: 'C3 D3 M3',
      3: 'B2 G2 P2',
      4: 'F1 V1',
      8: 'H1 J1 QU1 Z1',
      10: 'Ç1 L·L1 NY1 X1',
    },
  },
  no: {
    name: 'Norwegian',
    total: 100,
    blankOnly: 'Q X Ü Z Ä Ö',
    bag: {
      1: 'A7 D5 E9 I5 L5 N6 R6 S6 T6',
      2: 'F4 G4 K4 M3 O4',
      3: 'H3',
      4: 'B3 J2 P2 U3 V3 Å2',
      5: 'Ø2',
      6: 'Y1 Æ1',
      8: 'W1',
      10: 'C1',
    },
  },
  sv: {
    name: 'Swedish',
    total: 100,
    blankOnly: 'Q W Ü Æ',
    bag: {
      1: 'A8 D5 E7 I5 L5 N6 R8 S8 T8',
      2: 'G3 H2 K3 M3 O5',
      3: 'F2 V2 Ä2',
      4: 'B2 P2 U3 Å2 Ö2',
      7: 'J1 Y1',
      8: 'C1 X1',
      10: 'Z1',
    },
  },
  tr: {
    name: 'Turkish',
    total: 100,
    bag: {
      1: 'A12 E8 İ7 K7 L7 N5 R6 T5',
      2: 'I4 M4 O3 S3 U3',
      3: 'B2 D2 Ü2 Y2',
      4: 'C2 Ç2 Ş2 Z2',
      5: 'G1 H1 P1',
      7: 'F1 Ö1 V1',
      8: 'Ğ1',
      10: 'J1',
    },
  },
  ru: {
    name: 'Russian',
    total: 104,
    bag: {
      1: 'А8 В4 Е8 И5 Н5 О10 Р5 С5 Т5',
      2: 'Д4 К4 Л4 М3 П4 У4',
      3: 'Б2 Г2 Ё1 Ь2 Я2',
      4: 'Й1 Ы2',
      5: 'Ж1 З2 Х1 Ц1 Ч1',
      8: 'Ш1 Э1 Ю1',
      10: 'Ф1 Щ1 Ъ1',
    },
  },
  wwf: {
    name: 'Words With Friends (English)',
    total: 104,
    bonus: 35,
    board: WORDS_WITH_FRIENDS_BOARD,
    bag: {
      1: 'A9 E13 I8 O8 R6 S5 T7',
      2: 'D5 L4 N5 U4',
      3: 'G3 H4 Y2',
      4: 'B2 C2 F2 M2 P2 W2',
      5: 'K1 V2',
      8: 'X1',
      10: 'J1 Q1 Z1',
    },
  },
} satisfies Record<string, Definition>;

export type TileSetKey = keyof typeof DEFINITIONS;

export const RACK_SIZE = 7;
/** A blank on a rack, before it stands for a letter. */
export const BLANK = '?';

function define(key: TileSetKey): TileSet {
  const { name, total, bag, blankOnly, blanks = 2, bonus = 50, board = STANDARD_BOARD }: Definition = DEFINITIONS[key];
  const tiles = new Map<Tile, { points: number; count: number }>();
  for (const [points, entries] of Object.entries(bag)) {
    for (const [, tile = '', count] of entries.matchAll(/([^\d ]+)(\d+)/g)) {
      tiles.set(tile, { points: Number(points), count: Number(count) });
    }
  }
  const alphabet = [...tiles.keys(), ...(blankOnly?.split(' ') ?? [])].sort();
  const positions = new Map(alphabet.map((tile, position) => [tile, position]));
  return { key, name, alphabet, positions, tiles, blanks, total, bonus, board };
}

export const TILE_SET_KEYS = Object.keys(DEFINITIONS) as TileSetKey[];
export const TILE_SETS = Object.fromEntries(TILE_SET_KEYS.map((key) => [key, define(key)])) as Readonly<
  Record<TileSetKey, TileSet>
>;

export function isTileSetKey(key: unknown): key is TileSetKey {
  return TILE_SET_KEYS.includes(key as TileSetKey);
}

export function pointsOf(set: TileSet, tile: Tile): number {
  return set.tiles.get(tile)?.points ?? 0;
}
