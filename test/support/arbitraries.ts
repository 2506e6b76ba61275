import fc from 'fast-check';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';

export const anySet = fc.constantFrom(...Object.values(TILE_SETS));

const AWKWARD = [...'aeiIıİßﬃæŀl·.éñçЙёchry()[]`*_\\@<>:|~# ?1', '\u0301', '\u200b', '\u202e', '😀', '\ud83d'];

/** What a member might type or paste, up to an option's length. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 99 }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 99, size: 'max' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 }),
  fc.constantFrom(...AWKWARD).map((character) => character.repeat(99)),
);

export const setAndWord = anySet.chain((set) =>
  fc.tuple(
    fc.constant(set),
    fc.array(fc.constantFrom(...set.alphabet), { minLength: 1, maxLength: 15 }).map((tiles) => tiles.join('')),
  ),
);
