import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  name: 'Tirage du jour',
  title: 'Tirage du {day}',
  start: 'Démarrer',
  'play-the-daily': 'Jouer le défi du jour',
  share: 'Partager',
  invitation:
    'Aujourd’hui, tout le serveur a les mêmes sept lettres, et un seul essai. Appuie sur **Démarrer** pour les voir : tu as alors 3 minutes, sans recherche de mots.',
  standings: 'Classement du jour',
  'nobody-yet': 'Personne n’a encore joué.',
  yesterday: '**Les mots d’hier**, avec {rack}',
  played: 'Ton coup : {play}. Ta place : {rank}.',
  streak: '🔥 Série : {n, plural, one {# jour} other {# jours}}',
  tomorrow: 'Les mots du jour seront dévoilés demain.',
  scored: '{name} a marqué **{points}**.',
  'beat-it': 'Tu peux faire mieux ? Essaie `/daily`.',
  'news.up': 'Le nouveau tirage est là. **Démarrer** te le montre en privé, et te laisse 3 minutes.',
  'news.yesterday': 'Hier',
  'news.won':
    '🏆 {names} {n, plural, one {a gagné avec {play}} other {se partagent la victoire, décrochée d’abord avec {play}}}',
  'news.month': 'Palmarès : {month}',
  'news.tables': '`/leaderboard period:last-month` donne les classements complets.',
  'daily-over': 'Cette manche est terminée\nIl y a une manche par jour. `/daily` montre comment elle s’est passée.',
  'already-shared': 'Tu l’as déjà partagé\nIl y a un nouveau tirage à minuit.',
};
