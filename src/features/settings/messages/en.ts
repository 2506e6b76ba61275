export const en = {
  title: 'Settings',
  saved: 'Settings saved',
  off: 'Off',
  tiles: 'Tiles',
  'own-tiles': 'Your own tiles',
  'word-lists': 'Word lists',
  'built-in': '{set}: the built-in list',
  'no-list': '{set}: none. Upload one with `/settings wordlist tiles:{key}`',
  upload: '{set}: “{name}”, {n, plural, one {# word} other {# words}}, uploaded on {date}',
  moderators: 'Moderators',
  'moderators.default': 'Members with Manage Messages',
  'moderators.role': 'Members with Manage Messages, and {role}',
  'time-zone': 'Time zone',
  language: 'Language of public messages',
  'language.default': 'That of whoever began them',
  cases: 'Notices of new cases',
  announce: 'Daily and monthly announcements',
  'own-set':
    'Your tiles are set\nYour commands now use {set} tiles, in every server and in DMs, unless they name others. `/settings mine` with no option takes that back.',
  'own-cleared': 'You have no tiles of your own\nYour commands use the server’s tiles, and English ones in DMs.',

  'not-a-manager': 'That takes Manage Server\nAsk someone with the Manage Server permission to do it.',
  'nothing-to-set': 'Nothing to change\nPick at least one option, as in `/settings set timezone:Europe/Paris`.',
  'everyone-role':
    'Pick a role for moderators\nWith the everyone role, any member could rule on their own case. Pick a smaller role.',
  'cannot-post':
    'I cannot post there\nIn that channel I have to be a member of the server, with View Channel, Send Messages, Embed Links and Attach Files. Give me those in {channel}, or pick another. Nothing was changed.',
  'bad-time-zone':
    'No such time zone\n“{typed}” does not name one time zone. Give a place from the suggestions, such as {zones}. Nothing was changed.',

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
