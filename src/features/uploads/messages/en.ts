export const en = {
  'built-in': '{set}: the built-in list',
  'no-list': '{set}: none. Upload one with `/settings wordlist tiles:{key}`',
  'not-a-manager': 'That takes Manage Server\nAsk someone with the Manage Server permission to do it.',
  undo: 'Undo',
  'add-instead': 'Add these instead',
  'in-use': 'The word list is in use\n“{name}” now decides what is a word for {set} tiles. Rulings still come first.',
  short:
    '⚠️ It replaces the whole list, so there {n, plural, one {is now only # word} other {are now only # words}}, and I may not be able to deal a rack. **Add these instead** brings the old list back and allows these words.',
  'looks-like':
    '⚠️ Its words look like those for {set} tiles. If they are, press **Undo** and upload it with `tiles:{key}`.',
  foreign:
    '⚠️ Few of its words are in this set’s language. If it is another language, press **Undo** and upload it with the `tiles` option.',
  took: 'Took {n, plural, one {# word} other {# words}}{repeats, plural, =0 {} one {, leaving out # repeat} other {, leaving out # repeats}}.',
  'layout.word-and-definition':
    'I read each row as one word and its definition. If they are all words, put one on each line.',
  'layout.columns-by-header': 'I found the column of words by the header.',
  'layout.grid': 'I read every cell as a word.',
  undone: 'The earlier list is back',
  allowed: '{n, plural, one {# word is} other {# words are}} allowed by rulings. See `/ruling list`.',
  reset: 'The uploaded list is removed\n{list}. Rulings stay.',
  'nothing-to-reset': 'There was no uploaded list\n{list}. Rulings stay.',
  'bad-name': 'That name does not fit\nGive the list a name of 1 to {most} characters, such as `Club list`.',
  'list-changed':
    'That can no longer be undone\nThe list has changed since, or the earlier one is gone. `/settings show` says which is in use.',
  'file-refused': 'That file was not taken\n{why}\nThe list in use stays as it is.',
} as const;
