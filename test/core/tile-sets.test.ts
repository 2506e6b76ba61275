import { expect, test } from 'vitest';
import { premiumAt, STANDARD_BOARD, WORDS_WITH_FRIENDS_BOARD } from '../../src/core/tiles/squares.ts';
import { TILE_SETS } from '../../src/core/tiles/tile-sets.ts';

test('there are 14 sets', () => expect(Object.keys(TILE_SETS)).toHaveLength(14));

test.each(Object.values(TILE_SETS))('the counts of $name add up to its total', ({ tiles, blanks, total }) => {
  expect([...tiles.values()].reduce((sum, { count }) => sum + count, blanks)).toBe(total);
});

test('alphabets stay as stored word graphs know them', () => {
  expect(Object.values(TILE_SETS).map(({ key, alphabet }) => `${key} ${alphabet.join(' ')}`)).toMatchInlineSnapshot(`
    [
      "en A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
      "fr A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
      "de A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ä Ö Ü",
      "es A B C CH D E F G H I J L LL M N O P Q R RR S T U V X Y Z Ñ",
      "it A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
      "nl A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
      "pl A B C D E F G H I J K L M N O P R S T U W Y Z Ó Ą Ć Ę Ł Ń Ś Ź Ż",
      "pt A B C D E F G H I J L M N O P Q R S T U V X Z Ç",
      "ca A B C D E F G H I J L L·L M N NY O P QU R S T U V X Z Ç",
      "no A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ä Å Æ Ö Ø Ü",
      "sv A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ä Å Æ Ö Ü",
      "tr A B C D E F G H I J K L M N O P R S T U V Y Z Ç Ö Ü Ğ İ Ş",
      "ru Ё А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я",
      "wwf A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
    ]
  `);
});

test.each([
  [STANDARD_BOARD, { 'letter 2': 24, 'letter 3': 12, 'word 2': 17, 'word 3': 8 }],
  [WORDS_WITH_FRIENDS_BOARD, { 'letter 2': 24, 'letter 3': 16, 'word 2': 12, 'word 3': 8 }],
])('a mirrored board has its premium squares', (board, expected) => {
  const counts = {};
  for (let square = 0; square < 225; square++) {
    const premium = premiumAt(board, { row: Math.floor(square / 15), column: square % 15 });
    if (premium) counts[`${premium.of} ${premium.times}`] = (counts[`${premium.of} ${premium.times}`] ?? 0) + 1;
  }
  expect(counts).toEqual(expected);
});
