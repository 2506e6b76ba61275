import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  gone: 'Das gibt’s nicht mehr\nDen Button oder Befehl hab ich nicht mehr. `/help` zeigt dir, was ich kann.',
  'needs-server':
    'Dafür brauchst du einen Server\nProbier’s auf einem Server, auf dem ich bin. Hier gehen `/score`, `/judge`, `/define`, `/find` und `/duel` mit zwei Wörtern.',
  'slow-down':
    'Nicht so schnell\nDas ist viel auf einmal! Gib mir {seconds, plural, one {eine Sekunde} other {# Sekunden}}.',
  apology:
    'Hoppla, da ging was schief\nDas lag an mir. Versuch’s gleich noch mal. Passiert es öfter, gib diesen Code an die Person weiter, die den Bot betreibt: `{reference}`.',
  'too-late-for-form': 'Sorry, ich war zu langsam\nDrück den Button einfach noch mal.',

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
