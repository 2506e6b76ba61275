import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  name: 'Manches',
  stop: 'Arrêter',
  title: 'Manche : tirage {number} sur {count}',
  played:
    '{n, plural, =0 {Tout le monde peut jouer.} one {🔒 # personne a joué.} other {🔒 # personnes ont joué.}} Lance-toi !',
  from: 'Avec {rack}',
  nobody: 'Personne n’a joué.',
  'no-winner': 'Pas de victoire',
  totals: 'Totaux',
  total: 'Total : {points}',
  'next-rack': '⏳ Prochain tirage {when}.',
  'ended.stopped': 'La manche a été arrêtée.',
  'ended.deserted': 'La manche s’arrête là. Lances-en une autre avec `/round` !',
  'ended.interrupted': 'Désolé, je suis resté absent trop longtemps : la manche s’arrête ici.',
  'called-off':
    'Désolé, je suis resté absent trop longtemps : ce tirage ne compte pas et la manche est finie. Lances-en une autre avec `/round` !',
  over: '{n, plural, one {Fin de la manche ! Il faut être deux pour qu’elle compte au classement.} other {Fin de la manche, à # ! Le cumul est dans `/leaderboard of:rounds`.}}',
  'see-round': 'Voir la manche',
  stopped: 'Manche arrêtée\nLes mots déjà joués comptent.',
  'cannot-post':
    'Je ne peux pas écrire ici\nPour une manche, je dois envoyer chaque tirage moi-même. Quelqu’un qui gère le serveur peut me donner ici Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers. `/duel` et `/daily` marchent sans ça.',
  'one-at-a-time': 'Il y a déjà une manche ici\nRejoins-la, ou lance la tienne dans un autre salon.',
  'rack-closed': 'Trop tard pour ce tirage\nS’il y en a un autre, il arrive dans un nouveau message.',
  'round-full': 'Cette manche est complète\nElle a {most} places. Lances-en une dans un autre salon avec `/round`.',
  'already-played': 'Tu as déjà joué dans cette manche\nTu pourras rejoindre la prochaine.',
  'round-over': 'Cette manche est terminée\nLances-en une autre avec `/round` !',
  'not-host': 'Tu ne peux pas arrêter cette manche\nSeule la personne qui l’a lancée, ou la modération, le peut.',
};
