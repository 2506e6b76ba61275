import { expect, test } from 'vitest';
import { readTiles, tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { isCoarse } from '../../src/words/coarse.ts';
import { readSections, wordsIn } from '../../src/words/data-files.ts';
import { languageCode } from '../../src/words/languages.ts';

test.each([
  ['en', 'fucked bullshitting rapist raped nazi', 'grape drapes therapist mishit peacock assess title'],
  ['wwf', 'shit', 'shitake'],
  ['de', 'vergewaltigt scheiße ärsche', 'marsch barsch wachs'],
  ['fr', 'pédophilie putains violée', 'violon violet députe pissenlit'],
  ['es', 'puta coño violaron', 'disputa cono violeta fucsia'],
  ['it', 'stuprata cazzi', 'piscina cazzuola inculcare'],
  ['nl', 'verkracht hoeren', 'hoera kneuzen'],
  ['pl', 'kurwami zgwałcił chuj', 'słuchuj rachują gwałtowny'],
  ['pt', 'estuprou merdas', 'temerdes violeta'],
  ['ca', 'putes violació', 'píxel violí'],
  ['sv', 'våldtäkt knulla', 'moskit rövare'],
  ['tr', 'orospu tecavüz sik', 'sık sikke'],
  ['ru', 'жопа изнасилование', 'бляха мудрость херувим'],
])('in %s, %s are coarse, but not %s', (key, coarse, plain) => {
  const set = TILE_SETS[key];
  const found = `${coarse} ${plain}`.split(' ').filter((word) => isCoarse(set, tilesIn(set, word).join('')));
  expect(found).toEqual(coarse.split(' '));
});

// A letter that is no tile would drop out of its pattern, which would then match other words.
test.each(Object.values(TILE_SETS))('$name tiles spell every entry', (set) => {
  const section = readSections(`coarse/${languageCode(set)}.txt`);
  const entries = wordsIn([...section('coarse'), ...section('harmless')]);
  expect(entries.filter((entry) => readTiles(set, entry.replaceAll('*', '')).ignored.length > 0)).toEqual([]);
});
