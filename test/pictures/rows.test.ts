import { expect, test } from 'vitest';
import { plainPlay } from '../../src/core/tiles/notation.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';
import { cutToWidth, font, paint } from '../../src/pictures/canvas.ts';
import { drawRows } from '../../src/pictures/draw-rows.ts';
import { pictureNames } from '../../src/pictures/names.ts';
import { facesOf, onSquares, pictureOfPlayers } from '../../src/pictures/picture.ts';

const draw = (faces) => drawRows([{ faces }]);
const look = async (face) => (await draw([face])).toString('base64');

test.each(Object.values(TILE_SETS))('the shipped font draws every $name tile', async ({ alphabet }) => {
  // A letter that the font lacks would look like the Chinese one, or like no letter at all.
  const letters = [...alphabet, '•', '字', ''];
  const looks = await Promise.all(letters.map((letter) => look({ letter })));
  expect(new Set(looks.slice(0, -2)).size).toBe(alphabet.length + 1);
  expect(looks.slice(0, -2).filter((seen) => looks.slice(-2).includes(seen))).toEqual([]);
});

test('no system font is loaded', async () => {
  const { GlobalFonts } = await import('@napi-rs/canvas');
  expect(
    GlobalFonts.families.map(({ family }) => family).filter((family) => !/^(Tiles|Noto Sans$)/.test(family)),
  ).toEqual([]);
});

test('blanks, board tiles and each premium square look different', async () => {
  const premiums = ['letter', 'word'].flatMap((of) => [2, 3].map((times) => ({ premium: { of, times } })));
  const looks = await Promise.all(
    [{}, { blank: true }, { faded: true }, ...premiums].map((more) => look({ letter: 'A', ...more })),
  );
  expect(new Set(looks).size).toBe(7);
});

test.each([1, 15, 16, 99])('%i tiles stay large enough for a phone', async (count) => {
  const png = await draw(Array(count).fill({ letter: 'Z', points: 10 }));
  expect(png.readUInt32BE(16)).toBeLessThanOrEqual(1104);
  expect(png.readUInt32BE(20)).toBeLessThanOrEqual(png.readUInt32BE(16));
});

test('a picture decodes, with felt at its edge and wood in its tile', async () => {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const pen = createCanvas(96, 96).getContext('2d');
  pen.drawImage(await loadImage(await draw([{ letter: '' }])), 0, 0);
  const colorAt = (x, y) => Buffer.from(pen.getImageData(x, y, 1, 1).data).toString('hex');
  expect([colorAt(0, 0), colorAt(48, 48), colorAt(95, 95)]).toEqual(['143529ff', 'f6dfaeff', '143529ff']);
});

test('a slur is masked on its tiles', () => {
  expect(facesOf('en', TILE_SETS.en, plainPlay([...'WOP'])).map(({ letter, points }) => [letter, points])).toEqual([
    ['W', 4],
    ['•', undefined],
    ['•', undefined],
  ]);
});

test('a word lies on its squares from the first, and the rest stay empty', async () => {
  const squares = [undefined, { of: 'letter', times: 3 }, undefined, { of: 'word', times: 2 }];
  const laid = onSquares('en', squares, facesOf('en', TILE_SETS.en, plainPlay([...'AT'])));
  expect(laid.map(({ letter, premium }) => [letter, premium?.label])).toEqual([
    ['A', undefined],
    ['T', 'TL'],
    [undefined, undefined],
    [undefined, 'DW'],
  ]);
  expect(new Set(await Promise.all([...laid, { letter: '' }].map(look))).size).toBe(5);
});

test.each([
  [
    ['山田太郎', 'Blue'],
    ['Player 1', 'Blue'],
  ],
  [
    ['山田 A', '佐藤 A', '🎲'],
    ['Player 1', 'Player 2', 'Player 3'],
  ],
  [
    ['🌸 Nguyễn 🌸', '𝓐𝓶𝓫𝓮𝓻', 'Σοφία'],
    ['Nguyễn', 'Amber', 'Σοφία'],
  ],
  [
    ['The Grand Duke of York', 'The Grand Duke of Kent'],
    ['The Gr…York', 'The Gr…Kent'],
  ],
])('%j are drawn as %j', (names, drawn) => {
  expect(
    pictureNames(
      'en',
      names.map((name) => ({ userId: '1', name })),
    ),
  ).toEqual(drawn);
});

test('a long label is cut to its room', () => {
  paint(1, 1, '#000000', (pen) => {
    pen.font = font(26);
    const cut = cutToWidth(pen, 'W'.repeat(32), 200);
    expect([cut, cutToWidth(pen, 'Amber', 200)]).toEqual([expect.stringMatching(/^W{5,}…$/), 'Amber']);
    expect(pen.measureText(cut).width).toBeLessThanOrEqual(200);
  });
});

test('a name that is not drawn is whole in the alt text', () => {
  const row = {
    faces: [],
    by: { userId: '1', name: '山田太郎' },
    label: (name) => `${name} wins!`,
    word: 'AT',
    note: '2',
  };
  expect(pictureOfPlayers('en', [row]).alt).toBe('山田太郎 wins! AT 2');
});
