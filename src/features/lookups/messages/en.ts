export const en = {
  acceptable: '✅ ACCEPTABLE',
  unacceptable: '❌ UNACCEPTABLE',
  'cannot-tell': 'I cannot tell',
  'too-many-words': 'Too many words\nOne play makes at most {most} words. Judge the rest in another command.',

  near: 'Did you mean {words}?',
  'no-definition': 'I have no definition to show.',
  front: 'Extends at the front',
  back: 'Extends at the back',
  none: 'none',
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
  'no-words': 'No words\n{asked}\nTry more letters, or `?` for a blank.',
  'pattern-needs-list':
    'A pattern alone searches only a built-in list, and none is ready for these tiles. Give `letters` too, or try again in a minute.',

  'advice.judge': 'Give words in letters, with spaces or commas between, as in `/judge words:qi za`.',
  'advice.define': 'Give one word in letters, as in `/define word:geese`.',
  'advice.find': 'Give letters and `?` for a blank, as in `/find letters:retain?`. A pattern may also have `*`.',
  'too-many-tiles': 'Give at most {most} tiles, as in `/find letters:retain?`.',
  'too-many-blanks':
    'Give at most {most} blanks. For every word of a shape, give a pattern alone, as in `/find pattern:???`.',
  'pattern-too-long': 'A pattern can match at most {most} tiles. Try a shorter one, such as `?a*s`.',
  'nothing-to-find': 'Give `letters`, a `pattern` or both, as in `/find letters:retain?` or `/find pattern:q??`.',
} as const;
