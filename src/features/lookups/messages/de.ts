import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  acceptable: '✅ GÜLTIG',
  unacceptable: '❌ UNGÜLTIG',
  'cannot-tell': 'Das kann ich nicht sagen',
  'too-many-words':
    'Zu viele Wörter\nEin Zug bildet höchstens {most} Wörter. Prüfe den Rest mit einem weiteren Befehl.',

  near: 'Meintest du {words}?',
  'no-definition': 'Ich habe dazu keine Bedeutung.',
  front: 'Vorne verlängerbar',
  back: 'Hinten verlängerbar',
  none: 'nein',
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
  'no-words': 'Keine Wörter\n{asked}\nVersuch es mit mehr Buchstaben oder mit `?` für einen Blanko.',
  'pattern-needs-list':
    'Ein Muster allein durchsucht nur eine Standardliste, und für diesen Steinsatz ist keine bereit. Gib auch `letters` an, oder versuch es in einer Minute noch mal.',

  'advice.judge': 'Gib Wörter aus Buchstaben an, getrennt durch Leerzeichen oder Kommas, etwa `/judge words:qi za`.',
  'advice.define': 'Gib ein Wort aus Buchstaben an, etwa `/define word:geese`.',
  'advice.find':
    'Gib Buchstaben an und `?` für einen Blanko, etwa `/find letters:retain?`. Ein Muster darf auch `*` enthalten.',
  'too-many-tiles': 'Gib höchstens {most} Steine an, etwa `/find letters:retain?`.',
  'too-many-blanks':
    'Gib höchstens {most} Blankos an. Für alle Wörter einer Form gib nur ein Muster an, etwa `/find pattern:???`.',
  'pattern-too-long': 'Ein Muster kann höchstens {most} Steine umfassen. Versuch ein kürzeres, etwa `?a*s`.',
  'nothing-to-find': 'Gib `letters`, `pattern` oder beides an, etwa `/find letters:retain?` oder `/find pattern:q??`.',
};
