import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('settings', {
  title: 'Settings',
  saved: 'Settings saved',
  off: 'Off',
  tiles: 'Tiles',
  'own-tiles': 'Your own tiles',
  'word-lists': 'Word lists',
  'built-in': '{set}: my built-in list',
  'no-list': '{set}: no list yet. Add one with `/settings wordlist tiles:{key}`',
  upload: '{set}: “{name}”, {n, plural, one {# word} other {# words}}, uploaded on {date}',
  moderators: 'Moderators',
  'moderators.default': 'Anyone with Manage Messages',
  'moderators.role': '{role}, and anyone with Manage Messages',
  'time-zone': 'Time zone',
  language: 'Language',
  'language.default': 'Automatic',
  cases: 'New cases',
  announce: 'Daily post',
  'announce.refused':
    'Off, because I couldn’t post in {channel} three days in a row. Check my permissions there, then use `/settings set announce`.',
  'own-set':
    'You’re using {set} tiles now\nThat goes for every server, and DMs too. To switch back, use `/settings mine` on its own.',
  'own-cleared': 'You’re using each server’s tiles\nIn DMs, you get English ones.',

  'announce-here': 'Post the daily here',
  'cases-here': 'Send cases here',
  announcing:
    'I’ll post the daily here\nIt goes up in {channel} once a day, at midnight ({zone}). Somewhere else in the world? Use `/settings set timezone`.',
  'sending-cases':
    'I’ll send cases here\nWhen someone disputes a word, I’ll say so in {channel}. Anyone with Manage Messages can rule on it. Want a role to help them?',
  'pick-role': 'Pick the moderators’ role',
  'role-set':
    'Your moderators are set\n{role} can rule on cases now. If the role can be mentioned, I’ll ping it for new ones, once an hour at most.',

  'not-a-manager': 'That’s one for a server manager\nAsk someone who has Manage Server.',
  'nothing-to-set': 'What would you like to change?\nAdd an option, like `/settings set timezone:Europe/Paris`.',
  'everyone-role': 'Pick a smaller role\nWith the everyone role, anyone could rule on their own case.',
  'cannot-post':
    'I can’t post there\nI need to be in this server, with View Channel, Send Messages, Embed Links and Attach Files in {channel}. Give me those, or pick another channel. Nothing’s changed.',
  'bad-time-zone':
    'Which time zone do you mean?\nI can’t tell from “{typed}”. Pick a place from the suggestions, like {zones}. Nothing’s changed.',
});
