import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  acceptable: '✅ GÜLTIG',
  unacceptable: '❌ UNGÜLTIG',
  'cannot-tell': 'Das kann ich nicht sagen',
  'too-many-words': 'Das sind viele Wörter\nIch prüfe {most} auf einmal. Schick den Rest mit einem neuen `/judge`.',

  near: 'Meintest du {words}?',
  'no-definition': 'Dazu habe ich keine Bedeutung.',
  front: 'Passt davor',
  back: 'Passt dahinter',
  none: 'nichts',
  wiktionary: 'Wiktionary',
  sources: 'Bedeutungen aus: {sources}',
  'source.upload': 'Liste dieses Servers',
  'source.glossary': 'KI-geschriebenes Glossar',
  'source.wordnet': 'WordNet',
  'source.webster': 'Websters Wörterbuch von 1913',

  found: '{n, plural, one {# Wort} other {# Wörter}}, beste zuerst',
  bonus: '⭐ +{bonus} für alle sieben Steine',
  'page-of': 'Seite {page} von {pages}',
  'asked.rack': 'Aus {rack}.',
  'asked.pattern': 'Passend zu {pattern}.',
  'asked.both': 'Aus {rack}, passend zu {pattern}.',
  'no-words': 'Ich habe kein Wort gefunden\n{asked}\nVersuch es mit mehr Buchstaben oder mit `?` für einen Blanko.',
  'pattern-needs-list':
    'Ein Muster allein braucht eine Standardliste, und dieser Steinsatz hat keine. Gib auch `letters` an.',

  'advice.judge': 'Tipp Wörter mit Leerzeichen oder Kommas dazwischen ein, etwa `/judge words:qi za`.',
  'advice.define': 'Tipp ein einzelnes Wort ein, etwa `/define word:geese`.',
  'advice.find':
    'Tipp deine Buchstaben ein, mit `?` für einen Blanko, etwa `/find letters:retain?`. Im Muster geht auch `*`.',
  'too-many-tiles': 'Ich nehme bis zu {most} Steine. Versuch es mit weniger, etwa `/find letters:retain?`.',
  'too-many-blanks': 'Ich nehme bis zu {most} Blankos. Alle Wörter einer Form zeigt dir `/find pattern:???`.',
  'pattern-too-long': 'Wörter haben höchstens {most} Steine. Versuch ein kürzeres Muster, etwa `?a*s`.',
  'nothing-to-find': 'Wonach soll ich suchen? Versuch `/find letters:retain?` oder `/find pattern:q??`.',
};
