// Corrections to the Letterpress list. Model-labelled.

export const JUNK = ['ao', 'sj', 'ua', 'uk'];

/** Newer words that general dictionaries have taken in. */
export const ADDITIONS = `
  bae baes bestie besties bitcoin bitcoins bromance bromances chillax chillaxed chillaxes chillaxing emoji emojis ew
  facepalm facepalmed facepalming facepalms frenemies frenemy guac guacs hangry ok selfie selfies sriracha srirachas
  sudoku sudokus vape vaped vaper vapers vapes vaping vax vaxxed yowza zen zens`
  .trim()
  .split(/\s+/);
