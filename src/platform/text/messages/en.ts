export const en = {
  gone: 'That is no longer here\nI no longer have that command or button. `/help` lists what I can do.',
  'needs-server':
    'This needs a server\nThat works only in a server that has added me. Here you can use `/score`, `/judge`, `/define`, `/find`, and `/duel` with two words.',
  'slow-down': 'Slow down\nThat is a lot at once. Try again in {seconds} s.',
  apology:
    'Sorry, something went wrong\nThe fault is on my side. Try again in a moment. If it keeps happening, give whoever runs this bot the reference `{reference}`.',
  'too-late-for-form': 'I was too slow\nPress the button again, and the form will open.',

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
} as const;
