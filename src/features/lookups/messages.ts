import { catalogue } from '../../platform/text/catalogue.ts';

export const say = catalogue('lookups', {
  acceptable: '✅ ACCEPTABLE',
  unacceptable: '❌ UNACCEPTABLE',
  'cannot-tell': 'I can’t tell',
  'too-many-words': 'That’s a lot of words\nI can check {most} at a time. Send the rest in another `/judge`.',

  near: 'Did you mean {words}?',
  'no-definition': 'I don’t have a definition for this one.',
  front: 'Add in front',
  back: 'Add at the end',
  none: 'nothing',
  wiktionary: 'Wiktionary',
  sources: 'Definitions from {sources}',
  'source.upload': 'this server’s list',
  'source.glossary': 'a model-written glossary',
  'source.wordnet': 'WordNet',
  'source.webster': 'Webster’s dictionary of 1913',

  found: '{n, plural, one {# word} other {# words}}, best first',
  bonus: '⭐ +{bonus} for all seven tiles',
  'page-of': 'Page {page} of {pages}',
  'asked.rack': 'From {rack}.',
  'asked.pattern': 'Matching {pattern}.',
  'asked.both': 'From {rack}, matching {pattern}.',
  'no-words': 'I couldn’t find a word\n{asked}\nTry more letters, or `?` for a blank.',
  'pattern-needs-list':
    'A pattern on its own needs a built-in list, and these tiles don’t have one. Add some `letters` too.',

  'advice.judge': 'Type words with spaces or commas between them, like `/judge words:qi za`.',
  'advice.define': 'Type one word, like `/define word:geese`.',
  'advice.find': 'Type your letters, with `?` for a blank, like `/find letters:retain?`. A pattern can have `*` too.',
  'too-many-tiles': 'I can take up to {most} tiles. Try fewer, like `/find letters:retain?`.',
  'too-many-blanks': 'I can take up to {most} blanks. To see every word of a shape, try `/find pattern:???`.',
  'pattern-too-long': 'Words stop at {most} tiles. Try a shorter pattern, like `?a*s`.',
  'nothing-to-find': 'What should I look for? Try `/find letters:retain?` or `/find pattern:q??`.',
});
