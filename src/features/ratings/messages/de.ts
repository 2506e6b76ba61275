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
  unplaced: '{name} hat hier noch keinen Platz.',
  'empty-table': 'Hier hat noch niemand einen Platz. `/help` zeigt, wie du spielst.',
  exported: '{title}\nDie Datei enthält die ganze Rangliste.',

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
  'no-stats': 'Noch nichts gespielt. Die Wertung beginnt bei {rating}.',
  rating: 'Wertung **{rating}**',
  'win-streak': '{n, plural, one {# Sieg} other {# Siege}} in Folge',
  best: 'Bester Zug: {word}, {points}',
  ratings: 'Wertungen',

  'voided-by': '{name} hat dieses Ergebnis annulliert. Es zählt für keine Wertung und keine Rangliste.',
  'not-a-moderator':
    'Nur die Moderation kann ein Ergebnis annullieren\nDafür brauchst du „Nachrichten verwalten“ oder die Moderationsrolle aus den Einstellungen.',
  'bad-reason': 'Diese Begründung passt nicht\nGib eine Begründung mit 1 bis 500 Zeichen an.',
  'no-such-result':
    'Dieses Ergebnis gibt es nicht\nTippe in `result` den Namen einer beteiligten Person, und wähle ein beendetes Duell oder eine beendete Partie aus der Liste.',
  'already-void': 'Dieses Ergebnis ist schon annulliert\nEs wurde nichts geändert.',
  'own-result': 'Du hast hier mitgespielt\nJemand anderes aus der Moderation muss es annullieren.',
};
