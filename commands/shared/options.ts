import { LEVELS } from '../../src/core/engine/levels.ts';
import { MAX_WORD_LENGTH } from '../../src/core/tiles/spelling.ts';
import { TILE_SET_KEYS } from '../../src/core/tiles/tile-sets.ts';
import { choice, required, text } from '../../src/platform/discord/options.ts';
import { setName } from '../../src/platform/text/phrases.ts';

export const word = required(text(MAX_WORD_LENGTH));
export const tiles = choice(TILE_SET_KEYS, (key) => (locale) => setName(locale, { key }));
export const level = choice(LEVELS);
