import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  'built-in': 'Für den Steinsatz {set} nehme ich meine eigene Liste.',
  'no-list': 'Für den Steinsatz {set} gibt es keine Liste. Lade mit `/settings wordlist tiles:{key}` eine hoch.',
  'not-a-manager':
    'Dafür brauchst du „Server verwalten“\nBitte jemanden mit der Berechtigung „Server verwalten“ darum.',
  undo: 'Rückgängig',
  'add-instead': 'Nur ergänzen',
  'in-use':
    'Deine Liste ist aktiv!\n„{name}“ bestimmt jetzt, was beim Steinsatz {set} ein Wort ist. Entscheidungen gehen weiter vor.',
  short:
    '⚠️ Sie ersetzt die ganze Liste, ich kenne jetzt also nur noch {n, plural, one {# Wort} other {# Wörter}}. Wolltest du sie ergänzen? Dann drück **Nur ergänzen**.',
  'looks-like':
    '⚠️ Die Wörter sehen nach dem Steinsatz {set} aus. Wenn das stimmt, drück **Rückgängig** und lade die Liste mit `tiles:{key}` hoch.',
  foreign:
    '⚠️ Das sieht nach einer anderen Sprache aus. Wenn ja, drück **Rückgängig** und wähl den Steinsatz mit `tiles`.',
  took: '{n, plural, one {# Wort} other {# Wörter}} übernommen{repeats, plural, =0 {} one {, # Wiederholung ausgelassen} other {, # Wiederholungen ausgelassen}}.',
  undone: 'Die vorige Liste ist zurück',
  allowed: 'Ich habe {n, plural, one {# Wort} other {# Wörter}} per Entscheidung zugelassen. Schau in `/ruling list`.',
  reset: 'Deine Liste ist weg, Entscheidungen bleiben',
  'nothing-to-reset': 'Beim Steinsatz {set} gibt es nichts zurückzusetzen',
  'other-upload': 'Der Steinsatz {set} nutzt deine Liste „{name}“.',
  'reset-set': 'Zurücksetzen: {set}',
  'bad-name': 'Dieser Name passt nicht\nGib der Liste einen Namen mit 1 bis {most} Zeichen, etwa `Club list`.',
  'list-changed':
    'Die Liste hat sich inzwischen geändert\nDer Button ist veraltet. `/settings show` zeigt, welche aktiv ist.',
  'file-refused': 'Mit der Datei kann ich nichts anfangen\n{why}\nDeine Wortliste bleibt, wie sie ist.',
};
