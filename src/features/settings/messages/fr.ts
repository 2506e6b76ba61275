import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  title: 'Réglages',
  saved: 'Réglages enregistrés',
  off: 'Désactivé',
  tiles: 'Jeu de lettres',
  'own-tiles': 'Ton jeu de lettres',
  'word-lists': 'Listes de mots',
  'built-in': 'Jeu {set} : la liste intégrée',
  'no-list': 'Jeu {set} : aucune. Envoies-en une avec `/settings wordlist tiles:{key}`',
  upload: 'Jeu {set} : « {name} », {n, plural, one {# mot} other {# mots}}, envoyée le {date}',
  moderators: 'Modération',
  'moderators.default': 'Membres ayant la permission Gérer les messages',
  'moderators.role': 'Membres ayant la permission Gérer les messages, et {role}',
  'time-zone': 'Fuseau horaire',
  language: 'Langue des messages publics',
  'language.default': 'Celle de la personne qui les lance',
  cases: 'Avis de nouveaux dossiers',
  announce: 'Annonces du jour et du mois',
  'own-set':
    'Ton jeu de lettres est choisi\nTes commandes utilisent maintenant le jeu {set}, sur tous les serveurs et en MP, sauf si elles en nomment un autre. `/settings mine` sans option annule ce choix.',
  'own-cleared':
    'Tu n’as pas de jeu de lettres à toi\nTes commandes utilisent celui du serveur, et le jeu anglais en MP.',

  'not-a-manager': 'Il faut la permission Gérer le serveur\nDemande à quelqu’un qui a cette permission de le faire.',
  'nothing-to-set': 'Rien à changer\nChoisis au moins une option, comme dans `/settings set timezone:Europe/Paris`.',
  'everyone-role':
    'Choisis un rôle pour la modération\nAvec le rôle everyone, chaque membre pourrait trancher son propre dossier. Choisis un rôle plus restreint.',
  'cannot-post':
    'Je ne peux pas écrire là-bas\nJe dois être membre du serveur et avoir, dans ce salon, les permissions Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers. Donne-les-moi dans {channel}, ou choisis un autre salon. Rien n’a été modifié.',
  'bad-time-zone':
    'Fuseau horaire inconnu\n« {typed} » ne désigne pas un fuseau précis. Donne un lieu parmi les suggestions, comme {zones}. Rien n’a été modifié.',
};
