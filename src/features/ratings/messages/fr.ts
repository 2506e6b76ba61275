import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  export: 'Exporter',
  table: 'Classement : {of}, {period}',
  'period.all': 'depuis le début',
  'period.week': 'cette semaine',
  record:
    '{wins, plural, one {# victoire} other {# victoires}}, {losses, plural, one {# défaite} other {# défaites}}, {ties, plural, one {# nul} other {# nuls}}',
  wins: '{n, plural, one {# victoire} other {# victoires}}',
  'points-from': '**{points}** · joué {n, number} fois',
  unplaced: '{name} n’est pas encore dans ce classement.',
  'empty-table': 'Personne pour l’instant : la première place est à prendre ! Essaie `/daily` ou `/duel`.',
  exported: '{title}\nVoici tout le classement.',

  history: 'Historique',
  against: 'Contre {name} : {record}',
  'no-history': 'Pas encore de duel ni de partie. Lance-toi avec `/duel` ou `/game new`.',
  open: 'Ouvrir',
  'rating-change': 'cote {change}',
  'state.win': '🏆 Victoire',
  'state.loss': 'Défaite',
  'state.tie': 'Égalité',
  'state.over': 'Terminé',
  'state.void': 'Annulé',
  'state.invited': 'Invitation',
  'state.going': 'En cours',
  'state.your-move': '⏳ À toi de jouer',

  stats: 'Stats',
  'no-stats': 'Rien de joué pour l’instant. Tout le monde commence à {rating}.',
  rating: 'Cote **{rating}**',
  'win-streak': '{n, plural, one {# victoire} other {# victoires}} d’affilée',
  best: 'Meilleur coup : {word}, {points}',
  ratings: 'Cotes',

  'voided-by': '{name} a annulé ce résultat : il ne compte pas.',
  'not-a-moderator':
    'Seule la modération peut annuler un résultat\nIl faut la permission Gérer les messages, ou le rôle de modération choisi dans les réglages.',
  'bad-reason': 'Il me faut un motif\n500 caractères au plus.',
  'no-such-result':
    'Résultat introuvable\nTape le nom d’un membre dans `result`, et choisis dans la liste un duel ou une partie terminés.',
  'already-void': 'Ce résultat est déjà annulé',
  'own-result': 'Tu as joué cette fois-là\nDemande à quelqu’un d’autre de la modération de l’annuler.',
  'pick-table': 'Choisis un classement',
  'pick-period': 'Choisis une période',
  'menu.all': 'Depuis le début',
  'menu.week': 'Cette semaine',
  'menu.month': 'Ce mois-ci',
  'menu.last-month': 'Le mois dernier',
  'state.left': 'Abandon',
  titles: '🏆 {n, plural, one {# tournoi remporté} other {# tournois remportés}}',
};
