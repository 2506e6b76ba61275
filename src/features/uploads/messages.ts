import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('uploads', {
  'built-in': 'I’m using my built-in list for {set} tiles.',
  'no-list': 'There’s no list for {set} tiles. Add one with `/settings wordlist tiles:{key}`.',
  'not-a-manager': 'That takes Manage Server\nAsk someone who has that permission.',
  undo: 'Undo',
  'add-instead': 'Add these instead',
  'in-use': 'Your list is in use!\n“{name}” now decides what’s a word with {set} tiles. Rulings still come first.',
  short:
    '⚠️ It replaces the whole list, so I only know {n, plural, one {# word} other {# words}} now. Did you mean to add them? Press **Add these instead**.',
  'looks-like': '⚠️ These look like words for {set} tiles. If so, press **Undo** and upload them with `tiles:{key}`.',
  foreign: '⚠️ This looks like another language. If so, press **Undo** and pick its set with `tiles`.',
  took: 'I took {n, plural, one {# word} other {# words}}{repeats, plural, =0 {} one {, leaving out # repeat} other {, leaving out # repeats}}.',
  undone: 'The old list is back',
  allowed: 'I added {n, plural, one {# word} other {# words}} as rulings. `/ruling list` shows them.',
  reset: 'Your list is removed, and rulings stay',
  'nothing-to-reset': 'Nothing to reset for {set} tiles',
  'other-upload': '{set} tiles use your list “{name}”.',
  'reset-set': 'Reset {set}',
  'bad-name': 'That name doesn’t fit\nUse 1 to {most} characters, like `Club list`.',
  'list-changed': 'The list has changed since\nThat button is out of date. `/settings show` says which list is in use.',
  'file-refused': 'I can’t use that file\n{why}\nYour word list hasn’t changed.',
});
