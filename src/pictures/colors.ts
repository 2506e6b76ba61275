// A picture brings its own felt, so it reads the same in dark and light themes.
export const FELT = '#143529';
export const CHALK = '#dfeee6';
export const GOLD = '#ffd21f';

// The squares are dark and the tiles light, so that the words stand out in any colour vision.
export const PLAIN_SQUARE = { fill: '#245543', ink: CHALK };
export const PREMIUM_SQUARES = {
  letter: { 2: { fill: '#35708a', ink: '#e2f3fb' }, 3: { fill: '#1f4fa8', ink: '#ffffff' } },
  word: { 2: { fill: '#a04f69', ink: '#ffe9ef' }, 3: { fill: '#b8281f', ink: '#ffffff' } },
};

export const WOOD = { face: '#f6dfae', edge: '#c1924e' };
export const FADED_WOOD = { face: '#b9b49a', edge: '#868266' };
export const MARKED_WOOD = { face: GOLD, edge: '#ffffff' };
export const INK = '#20150a';
export const BLANK_INK = '#b3201a';
