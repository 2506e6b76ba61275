import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  gone: 'Das gibt es nicht mehr\nDiesen Befehl oder Button habe ich nicht mehr. `/help` zeigt, was ich kann.',
  'needs-server':
    'Das braucht einen Server\nDas geht nur auf einem Server, der mich hinzugefügt hat. Hier kannst du `/score`, `/judge`, `/define`, `/find` und `/duel` mit zwei Wörtern nutzen.',
  'slow-down': 'Nicht so schnell\nDas ist viel auf einmal. Versuch es in {seconds} s noch mal.',
  apology:
    'Entschuldige, da ging etwas schief\nDer Fehler liegt bei mir. Versuch es gleich noch mal. Passiert es öfter, nenne der Person, die diesen Bot betreibt, die Kennung `{reference}`.',
  'too-late-for-form': 'Ich war zu langsam\nDrück den Button noch mal, dann öffnet sich das Formular.',

  previous: 'Zurück',
  next: 'Weiter',
  page: 'Seite {page}',
  points: '{n, plural, one {{n} Punkt} other {{n} Punkte}}',
  wins: '{name} gewinnt!',
  tie: 'Unentschieden!',
  player: 'Person {number}',
  'former-member': 'Ex-Mitglied',
  'unnamed-member': 'Eingeladene Person',
  someone: 'jemand',
  space: 'ein Leerzeichen',
  quoted: '„{text}“',

  'tiles-footer': 'Steinsatz {set}',
  'set.en': 'Englisch',
  'set.fr': 'Französisch',
  'set.de': 'Deutsch',
  'set.es': 'Spanisch (international)',
  'set.it': 'Italienisch',
  'set.nl': 'Niederländisch',
  'set.pl': 'Polnisch',
  'set.pt': 'Portugiesisch',
  'set.ca': 'Katalanisch',
  'set.no': 'Norwegisch',
  'set.sv': 'Schwedisch',
  'set.tr': 'Türkisch',
  'set.ru': 'Russisch',
  'set.wwf': 'Words With Friends (Englisch)',

  'square.doubleLetter': '2B',
  'square.tripleLetter': '3B',
  'square.doubleWord': '2W',
  'square.tripleWord': '3W',
};
