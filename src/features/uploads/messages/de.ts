import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  'built-in': '{set}: die Standardliste',
  'no-list': '{set}: keine. Lade eine hoch mit `/settings wordlist tiles:{key}`',
  'not-a-manager':
    'Dafür brauchst du „Server verwalten“\nBitte jemanden mit der Berechtigung „Server verwalten“ darum.',
  undo: 'Rückgängig',
  'add-instead': 'Nur ergänzen',
  'in-use':
    'Die Wortliste ist aktiv\n„{name}“ bestimmt jetzt, was beim Steinsatz {set} ein Wort ist. Entscheidungen gehen weiterhin vor.',
  short:
    '⚠️ Sie ersetzt die ganze Liste. Es gibt also nur noch {n, plural, one {# Wort} other {# Wörter}}, und ich kann vielleicht keine Bank ziehen. **Nur ergänzen** holt die alte Liste zurück und lässt diese Wörter zu.',
  'looks-like':
    '⚠️ Die Wörter sehen nach dem Steinsatz {set} aus. Wenn das stimmt, drück **Rückgängig** und lade die Liste mit `tiles:{key}` hoch.',
  foreign:
    '⚠️ Nur wenige der Wörter gehören zur Sprache dieses Steinsatzes. Ist es eine andere Sprache, drück **Rückgängig** und lade die Liste mit der Option `tiles` hoch.',
  took: '{n, plural, one {# Wort} other {# Wörter}} übernommen{repeats, plural, =0 {} one {, # Wiederholung ausgelassen} other {, # Wiederholungen ausgelassen}}.',
  'layout.word-and-definition':
    'Ich habe jede Zeile als ein Wort mit seiner Bedeutung gelesen. Sind es alles Wörter, schreib jedes in eine eigene Zeile.',
  'layout.columns-by-header': 'Ich habe die Spalte mit den Wörtern an der Kopfzeile erkannt.',
  'layout.grid': 'Ich habe jede Zelle als Wort gelesen.',
  undone: 'Die vorige Liste ist zurück',
  allowed:
    '{n, plural, one {# Wort ist} other {# Wörter sind}} per Entscheidung zugelassen. `/ruling list` zeigt die Entscheidungen.',
  reset: 'Die hochgeladene Liste ist entfernt\n{list}. Entscheidungen bleiben.',
  'nothing-to-reset': 'Es gab keine hochgeladene Liste\n{list}. Entscheidungen bleiben.',
  'bad-name': 'Dieser Name passt nicht\nGib der Liste einen Namen mit 1 bis {most} Zeichen, etwa `Club list`.',
  'list-changed':
    'Das lässt sich nicht mehr rückgängig machen\nDie Liste wurde inzwischen geändert, oder die vorige ist weg. `/settings show` zeigt, welche aktiv ist.',
  'file-refused': 'Die Datei wurde nicht übernommen\n{why}\nDie aktive Liste bleibt, wie sie ist.',
};
