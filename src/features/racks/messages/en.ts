export const en = {
  'play-word': 'Play word',
  rack: 'Rack: {tiles}',
  task: 'Make the best word you can. All seven tiles earn {bonus} more.',
  blank: 'A ? is a blank: any letter, for 0 points.',
  'time-ends': '⏳ Time ends {when}.',
  'form-hint': 'Your word is final once you send it. Blanks are used where needed.',
  sealed: 'Sealed: {word}\nIt scores {points} if the word list has it. Nobody sees it before the reveal.',

  'no-word': 'no word, 0 points',
  'not-valid': '{word} ❌ not valid, 0 points',
  'with-bonus': 'with {bonus} for all seven tiles',
  'with-blank': '0 for a blank',
  'best-word': 'Best word',

  'cannot-deal': 'I cannot deal a rack\n{why}',
  'no-rack':
    'In {draws} draws, no rack made a word of {tiles} tiles or more from this server’s word list. A server manager can upload a longer list with `/settings wordlist tiles:{key}`.',
  'not-played': 'That word was not played\n{why}',
  'not-on-rack':
    'The rack cannot make that word: it runs out at {tile}. Press **Play word** to try another from `{rack}`.',
  advice: 'Press **Play word** again, and type one word from the rack.',
  'already-sealed': 'Your word is sealed\nIt is final, and nobody sees it before the reveal.',
  'rack-open': 'You have another rack open\nPlay that one first. Its time ends {when}.',
  'go-to-it': 'Go to it',
  'clock-runs':
    'No look-ups during a round\nYour clock is running. Look words up again once you have played, in 3 minutes at most.',
  'rack-in-play':
    'That rack is in play\nA round in this server has those tiles, or nearly. Ask again after its reveal.',
} as const;
