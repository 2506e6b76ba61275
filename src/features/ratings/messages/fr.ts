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
  unplaced: '{name} ne figure pas encore ici.',
  'empty-table': 'Personne ne figure encore ici. `/help` montre comment jouer.',
  exported: '{title}\nLe fichier contient tout le classement.',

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
  'no-stats': 'Rien de joué pour l’instant. La cote de départ est de {rating}.',
  rating: 'Cote **{rating}**',
  'win-streak': '{n, plural, one {# victoire} other {# victoires}} d’affilée',
  best: 'Meilleur coup : {word}, {points}',
  ratings: 'Cotes',

  'voided-by': '{name} a annulé ce résultat. Il ne compte pour aucune cote ni aucun classement.',
  'not-a-moderator':
    'Seule la modération peut annuler un résultat\nIl faut la permission Gérer les messages, ou le rôle de modération choisi dans les réglages.',
  'bad-reason': 'Ce motif ne convient pas\nDonne un motif de 1 à 500 caractères.',
  'no-such-result':
    'Résultat introuvable\nTape le nom d’un membre dans `result`, et choisis dans la liste un duel ou une partie terminés.',
  'already-void': 'Ce résultat est déjà annulé\nRien n’a été modifié.',
  'own-result': 'Tu as joué ici\nQuelqu’un d’autre de la modération doit annuler ce résultat.',
};
