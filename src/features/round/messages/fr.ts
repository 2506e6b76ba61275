import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  name: 'Manches',
  stop: 'Arrêter',
  title: 'Manche : tirage {number} sur {count}',
  played:
    '{n, plural, =0 {Personne n’a encore joué.} one {🔒 # personne a joué.} other {🔒 # personnes ont joué.}} Tout le monde peut participer.',
  from: 'Avec {rack}',
  nobody: 'Personne n’a joué.',
  'no-winner': 'Pas de victoire',
  totals: 'Totaux',
  'next-rack': '⏳ Le prochain tirage arrive {when}.',
  'ended.stopped': 'La manche a été arrêtée.',
  'ended.deserted': 'La manche s’arrête là. `/round` en lance une autre.',
  over: 'La manche est terminée, avec {n, plural, one {# personne} other {# personnes}}. `/leaderboard of:rounds` cumule toutes les manches.',
  'see-round': 'Voir la manche',
  stopped: 'La manche est arrêtée\nLes mots déjà scellés comptent.',
  'cannot-post':
    'Je ne peux pas écrire ici\nPour une manche, je dois envoyer chaque tirage moi-même. Quelqu’un qui gère le serveur peut m’ajouter comme membre, avec ici les permissions Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers. `/duel` et `/daily` marchent sans cela.',
  'one-at-a-time':
    'Une manche est en cours dans ce salon\nRejoins-la, ou utilise un autre salon. La personne qui l’a lancée ou la modération peut l’arrêter.',
  'rack-closed':
    'Ce tirage est clos\nSon temps est écoulé. Si la manche continue, le prochain tirage arrive dans un nouveau message.',
  'round-full': 'Cette manche est complète\nElle a {most} places. Lances-en une dans un autre salon avec `/round`.',
  'round-over': 'Cette manche est terminée\n`/round` en lance une autre.',
  'not-host': 'Tu ne peux pas arrêter cette manche\nSeule la personne qui l’a lancée, ou la modération, le peut.',
};
