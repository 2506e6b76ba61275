import { catalogue } from './catalogue.ts';

export const say = catalogue('platform', {
  gone: 'That one’s gone\nI don’t have that button or command any more. Try `/help` to see what I can do.',
  'needs-server':
    'That needs a server\nTry it in a server that has added me. Here I can still do `/score`, `/judge`, `/define`, `/find` and `/duel` with two words.',
  'slow-down': 'Slow down\nThat’s a lot at once! Give me {seconds, plural, one {a second} other {# seconds}}.',
  apology:
    'Sorry, something went wrong\nIt’s not you, it’s me. Try again in a moment. If it keeps happening, give this code to whoever runs the bot: `{reference}`.',
  'too-late-for-form': 'Sorry, I was too slow\nPress that button once more.',

  previous: 'Previous',
  next: 'Next',
  page: 'Page {page}',
  points: '{n, plural, one {{n} point} other {{n} points}}',
  wins: '{name} wins!',
  tie: 'Tie!',
  player: 'Player {number}',
  'former-member': 'A former member',
  'unnamed-member': 'An invited member',
  someone: 'someone',
  space: 'a space',
  quoted: '“{text}”',

  'tiles-footer': '{set} tiles',
  'set.en': 'English',
  'set.fr': 'French',
  'set.de': 'German',
  'set.es': 'Spanish (international)',
  'set.it': 'Italian',
  'set.nl': 'Dutch',
  'set.pl': 'Polish',
  'set.pt': 'Portuguese',
  'set.ca': 'Catalan',
  'set.no': 'Norwegian',
  'set.sv': 'Swedish',
  'set.tr': 'Turkish',
  'set.ru': 'Russian',
  'set.wwf': 'Words With Friends (English)',

  // Two letters each, printed on a picture's premium squares.
  'square.doubleLetter': 'DL',
  'square.tripleLetter': 'TL',
  'square.doubleWord': 'DW',
  'square.tripleWord': 'TW',
});
