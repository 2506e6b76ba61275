import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('racks', {
  'play-word': 'Play word',
  shuffle: 'Shuffle',
  'try-another': 'Try another',
  'play-anyway': 'Play it anyway',
  rack: 'Rack: {tiles}',
  squares: 'Squares: {row}',
  'squares-help':
    'Your word starts on the left. {tripleLetter} triples a letter, {doubleLetter} doubles one, and reaching {doubleWord} doubles the word.',
  task: 'Use all seven tiles for {bonus} more!',
  blank: 'The ? can be any letter, but scores 0.',
  'time-ends': '⏳ Time’s up {when}.',
  'one-word': 'Type one word made from your tiles.',
  'not-on-rack':
    '{held, plural, =0 {You don’t have the letter {tile}.} one {You only have one {tile}.} other {You only have # of the letter {tile}.}}',
  'second-chance':
    '❌ **{word}** isn’t a valid word here. {left, plural, one {Your next word is final.} other {You have # more tries.}}\nSure it’s real? Play it anyway, then dispute it.',
  sealed: 'Your word: {word}',
  'sealed.valid': 'That’s **{points}**! It stays secret until the results.',
  'sealed.last': 'That’s **{points}**! See how it compares, just above.',
  'sealed.not-valid':
    'It isn’t valid here, so it scores 0. Think it’s real? Press **Dispute** under the results, and you could still get {points}.',
  'working.doubled': 'doubled: {total}',
  'working.bonus': 'plus {bonus} for all seven: {total}',

  'no-word': 'no word, 0 points',
  'not-valid': '{word} ❌ not valid, 0 points',
  'all-seven': 'all seven tiles!',
  'par-label': 'Par',
  par: 'Par: {points}',
  'par-word': '⛳ {par} for **{word}** (everyday word)',
  'best-word': 'Highest possible: {word}, {points}',

  'cannot-deal': 'I can’t deal a rack\n{why}',
  'no-rack':
    'This server’s word list is too short: none of the tiles I drew made a word. A server manager can upload a longer one with `/settings wordlist tiles:{key}`.',
  'already-sealed': 'Your word is already in\nIt’s final, and it stays secret until the results.',
  'rack-open': 'You have another rack open\nPlay that one first. Its time is up {when}.',
  'go-to-it': 'Go to it',
  'clock-runs': 'No look-ups while your clock runs\nPlay your word first, then ask me again.',
  'rack-in-play': 'That rack is in play\nA round here has those tiles, or nearly. Ask me again after the reveal.',
});
