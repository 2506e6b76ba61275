import { expect, test } from 'vitest';
import { tilesIn } from '../../src/core/tiles/spelling.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { isUnlistedSlur, neverOffered, slursOf } from '../../src/words/slurs.ts';

const { en, es, fr, tr } = TILE_SETS;

test('slurs are whole words, by language', () => {
  const among = (set, words) => words.split(' ').filter((word) => slursOf(set).has(word));
  expect(among(en, 'SPIT TANG KUMQUAT WELFARE SPICE RACCOON NIGGLE WOP WOPS RETARD')).toEqual([
    'WOP',
    'WOPS',
    'RETARD',
  ]);
  expect(among(fr, 'RETARD WOP')).toEqual(['WOP']);
  expect(among(es, 'NEGRO SUDACA')).toEqual(['SUDACA']);
  expect(among(tr, 'KIKE KİKE')).toHaveLength(2);
});

test.each([
  ['en', 'woofter shirtlifters popish', 'jews gipsy gypsies queer', 'jewel dark cool china'],
  ['de', 'negern kanaken', 'krüppel', 'kraut hebe abo'],
  ['nl', 'nikkers spleetogen', 'mongolen', 'munt negeren'],
  ['it', 'terroni', 'finocchio', 'nero'],
  ['pl', 'czarnuchami', 'pedałem', 'fagot'],
  ['pt', 'paneleiros', 'bichas', 'negro'],
  ['ca', 'xarnegos', 'marietes', 'munt retard'],
  ['sv', 'svartskallarnas', 'flatan', 'sambo spik'],
  ['ru', 'кацап гомики', 'хохол', 'жидкость'],
  ['tr', 'ibneler', 'çingene', 'dikey'],
])('%s masks %s, only withholds %s, and offers %s', (key, ...groups) => {
  const set = TILE_SETS[key];
  const treatment = (text) => {
    const word = tilesIn(set, text).join('');
    return `${slursOf(set).has(word) ? 'masked' : 'shown'}, ${neverOffered(set).has(word) ? 'withheld' : 'offered'}`;
  };
  expect(groups.map((words) => [...new Set(words.split(' ').map(treatment))])).toEqual([
    ['masked, withheld'],
    ['shown, withheld'],
    ['shown, offered'],
  ]);
});

test('slurs that tournament lists have dropped are offered in no form', () => {
  const words = `AMAKWEREKWERE BAASES BACKRAS BAKRA BANTUS BINGHIS BOSSBOYS BUFTIE BUFTIES COPPERSKINS CRACKAS CRIPPLEDOMS
    GADJE GADJO HARELIPPED HASBIANS MONGED NEGROPHOBIA NONHANDICAPPED QUEERDOMS SAKAIS SCHIZOS SCHIZIEST SCHIZZY SEMIMUTE`;
  expect(words.split(/\s+/).filter((word) => !neverOffered(en).has(word))).toEqual([]);
});

test.each([
  ['de', 'NEGERMUSIK', 'NEGER NEGATIV'],
  ['nl', 'NEGERDANS', 'NEGEREN NEGEERDE NEGERING'],
  ['sv', 'NEGERKUNG', 'NEGERA NEGERADE'],
  ['pl', 'SZWABSKI', 'SZWABACHA'],
])('the %s list leaves out %s, but not %s', (key, derived, kept) => {
  expect(`${derived} ${kept}`.split(' ').filter((word) => isUnlistedSlur(TILE_SETS[key], word))).toEqual([derived]);
});
