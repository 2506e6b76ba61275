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
} as const;
