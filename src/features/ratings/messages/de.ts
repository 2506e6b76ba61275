import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const de: Translation<typeof en> = {
  export: 'Export',
  table: 'Rangliste: {of}, {period}',
  'period.all': 'gesamt',
  'period.week': 'diese Woche',
  record:
    '{wins, plural, one {# Sieg} other {# Siege}}, {losses, plural, one {# Niederlage} other {# Niederlagen}}, {ties, plural, one {# Remis} other {# Remis}}',
  wins: '{n, plural, one {# Sieg} other {# Siege}}',
  'points-from': '**{points}** · {n, number}-mal gespielt',
  unplaced: '{name} steht noch nicht in dieser Liste.',
  'empty-table': 'Noch ist niemand hier, Platz eins ist also frei! Probier `/daily` oder `/duel`.',
  exported: '{title}\nHier ist die ganze Rangliste.',

  history: 'Verlauf',
  against: 'Gegen {name}: {record}',
  'no-history': 'Noch kein Duell und keine Partie. Leg los mit `/duel` oder `/game new`.',
  open: 'Öffnen',
  'rating-change': 'Wertung {change}',
  'state.win': '🏆 Gewonnen',
  'state.loss': 'Verloren',
  'state.tie': 'Unentschieden',
  'state.over': 'Beendet',
  'state.void': 'Annulliert',
  'state.invited': 'Einladung',
  'state.going': 'Läuft',
  'state.your-move': '⏳ Du bist dran',

  stats: 'Statistik',
  'no-stats': 'Noch nichts gespielt. Alle starten mit einer Wertung von {rating}.',
  rating: 'Wertung **{rating}**',
  'win-streak': '{n, plural, one {# Sieg} other {# Siege}} in Folge',
  best: 'Bester Zug: {word}, {points}',
  ratings: 'Wertungen',

  'voided-by': '{name} hat das Ergebnis annulliert, es zählt also nicht.',
  'not-a-moderator':
    'Nur die Moderation kann ein Ergebnis annullieren\nDafür brauchst du „Nachrichten verwalten“ oder die Moderationsrolle aus den Einstellungen.',
  'bad-reason': 'Bitte gib einen Grund an\nBis zu 500 Zeichen.',
  'no-such-result':
    'Dieses Ergebnis gibt es nicht\nTippe in `result` den Namen einer beteiligten Person, und wähle ein beendetes Duell oder eine beendete Partie aus der Liste.',
  'already-void': 'Das Ergebnis ist schon annulliert',
  'own-result': 'Da hast du selbst mitgespielt\nBitte jemand anderen aus der Moderation, es zu annullieren.',
  'pick-table': 'Wähle eine Rangliste',
  'pick-period': 'Wähle einen Zeitraum',
  'menu.all': 'Gesamt',
  'menu.week': 'Diese Woche',
  'menu.month': 'Dieser Monat',
  'menu.last-month': 'Letzter Monat',
  'state.left': 'Aufgegeben',
  titles: '🏆 {n, plural, one {# Turniersieg} other {# Turniersiege}}',
};
