import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  name: 'Duelle',
  'play-first': 'Vorlegen',
  start: 'Start',
  'next-rack': 'Nächste Bank',

  'title.duel': 'Duell',
  'title.rack': 'Duell: Runde {number} von {count}',
  'title.own-time': 'Duell, zeitversetzt',
  'title.void': 'Dieses Duell ist annulliert',
  proposal:
    '{n, plural, one {# Bank} other {# Bänke}}, dieselben Steine für beide, je 3 Minuten. Spielt jetzt gleichzeitig oder zeitversetzt.',
  'how-own-time': '**Start** zeigt deine Bank nur dir und startet nur deine eigenen 3 Minuten.',
  'waiting.play': 'Noch nicht gespielt: {names}.',
  'waiting.next': '⏳ Noch nicht **Nächste Bank** gedrückt: {names}. Sonst geht es {when} zeitversetzt weiter.',
  'waiting.start': '⏳ Noch nicht gespielt: {names}. Die Zeit endet {when}, und eine ungespielte Bank zählt 0.',
  'has-sealed': '🔒 hat ein Wort abgegeben',
  'solo.playing': '✏️ spielt gerade',
  'solo.done': '🔒 hat gespielt',
  'solo.some': 'hat {done} von {count} gespielt',
  from: 'Aus {rack}',
  'rack-from': 'Runde {number}, aus {rack}',
  'in-all': '{points} insgesamt',
  forfeit: '{name} ist gegangen und verliert kampflos.',
  unplayed: '{n, plural, one {# Bank wurde} other {# Bänke wurden}} nicht gespielt.',
  'dispute-until': 'Die Frist für einen Einspruch endet {when}.',

  'see-duel': 'Zum Duell',
  'all-revealed': 'Die Wörter sind aufgedeckt.',
  'called-off': 'Kein Duell\nDie Einladung ist nicht mehr offen.',
  'time-ran-out': 'Die Zeit ist um\nDiese Bank zählt 0.',
  'more-racks': 'Drück **Nächste Bank**, wenn du 3 Minuten Zeit hast.',
  'now-wait': 'Die Auflösung kommt, sobald auch dein Gegenüber gespielt hat.',
  'ping.rack': 'Dein Duell läuft, deine Steine liegen bereit!',
  'ping.turn': 'Dein Duell wartet auf dich',
  'ping.reminder': 'Vergiss dein Duell nicht!',
  'ping.result': 'Dein Duell ist vorbei',

  'moved-on':
    'Das Duell ist schon weiter\nDieser Button oder dieses Formular gilt nicht mehr. Die Nachricht des Duells zeigt den Stand.',
  'not-a-player': 'Du spielst in diesem Duell nicht mit\nStarte ein eigenes Duell mit `/duel`.',
  'already-ready': 'Du bist schon dabei\nDas Duell wartet auf dein Gegenüber.',
  'accept-first':
    'Nimm erst an\n**Vorlegen** ist für die Person, die einlädt. Drück **Annehmen**, dann kannst du spielen.',
  'all-played': 'Du hast gespielt\nDie Auflösung kommt, sobald auch dein Gegenüber gespielt hat.',
  'bad-seating':
    'So ein Duell geht nicht\n{why}\nZwei Wörter: `/duel p1:quiz p2:zebra`\nEin Mitglied: `/duel p1:@friend`\nOffen für alle: `/duel p1:@here`\nZum Üben: `/duel p1:@Triple Word level:easy`',
  'seating.word-and-member': 'Ein Wort kann nicht gegen ein Mitglied antreten.',
  'seating.one-word':
    'Ein Wort allein ergibt kein Duell. Gib in `p2` ein zweites an, oder tippe @ und wähle ein Mitglied.',
  'seating.role': 'Eine Rolle kann nicht mitspielen. Meintest du mich, wähle mich statt meiner Rolle.',
  'seating.plain-name':
    'Der Name kam als bloßer Text an. Tippe @ und wähle das Mitglied aus der Liste, die Discord zeigt. Sonst darf nichts in der Option stehen.',
  'seating.member-options': '`rounds` und `level` gibt es nur bei Duellen zwischen Mitgliedern.',
  'taken-back': 'Deine Bank wartet\nIch war weg, also habe ich deine Uhr angehalten.',
  'call.live': 'Die Zeit endet {when}.',
  'call.own-time': 'Drück **Start**, wenn du ein paar Minuten hast. Die Zeit endet {when}.',
  'ping.resumed': 'Sorry, ich war weg. Dein Duell hat gewartet',
  'ping.tie-break': 'Gleichstand! Eine weitere Bank entscheidet euer Duell',
  'ping.turned': 'Eine Entscheidung hat das Ergebnis deines Duells geändert',
};
