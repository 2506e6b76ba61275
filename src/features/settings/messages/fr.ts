import type { Translation } from '../../../platform/text/catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  title: 'Réglages',
  saved: 'C’est enregistré',
  off: 'Nulle part',
  tiles: 'Jeu de lettres',
  'own-tiles': 'Ton jeu de lettres',
  'word-lists': 'Listes de mots',
  'built-in': 'Jeu {set} : ma liste intégrée',
  'no-list': 'Jeu {set} : pas encore de liste. Ajoutes-en une avec `/settings wordlist tiles:{key}`',
  upload: 'Jeu {set} : « {name} », {n, plural, one {# mot} other {# mots}}, envoyée le {date}',
  moderators: 'Modération',
  'moderators.default': 'Quiconque peut gérer les messages',
  'moderators.role': '{role}, et quiconque peut gérer les messages',
  'time-zone': 'Fuseau horaire',
  language: 'Langue',
  'language.default': 'Automatique',
  cases: 'Nouveaux dossiers',
  announce: 'Annonce du jour',
  'announce.refused':
    'Coupée, car je n’ai pas pu écrire dans {channel} trois jours de suite. Vérifie mes permissions, puis utilise `/settings set announce`.',
  'own-set':
    'Tu utilises maintenant le jeu {set}\nÇa vaut pour tous les serveurs, et en MP. Pour revenir en arrière, lance `/settings mine` tout seul.',
  'own-cleared': 'Tu utilises le jeu de lettres de chaque serveur\nEn MP, c’est le jeu anglais.',

  'announce-here': 'Publier le défi ici',
  'cases-here': 'Envoyer les dossiers ici',
  announcing:
    'Je publierai le défi ici\nIl arrive dans {channel} une fois par jour, à minuit ({zone}). Pas le bon fuseau ? Utilise `/settings set timezone`.',
  'sending-cases':
    'J’enverrai les dossiers ici\nQuand quelqu’un conteste un mot, je le signale dans {channel}. Quiconque peut gérer les messages peut trancher. Un rôle en renfort ?',
  'pick-role': 'Choisis le rôle de modération',
  'role-set':
    'La modération est en place\n{role} peut maintenant trancher les dossiers. Si le rôle peut être mentionné, je le préviens des nouveaux, au plus une fois par heure.',

  'not-a-manager': 'Ça, c’est pour les admins\nDemande à quelqu’un qui a la permission Gérer le serveur.',
  'nothing-to-set': 'Qu’est-ce que tu veux changer ?\nAjoute une option, comme `/settings set timezone:Europe/Paris`.',
  'everyone-role':
    'Choisis un rôle plus restreint\nAvec le rôle everyone, n’importe qui pourrait trancher son propre dossier.',
  'cannot-post':
    'Je ne peux pas écrire là-bas\nJe dois être sur ce serveur et avoir Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers dans {channel}. Donne-moi ces droits, ou choisis un autre salon. Rien n’a changé.',
  'bad-time-zone':
    'Quel fuseau horaire ?\n« {typed} » ne me suffit pas. Choisis un lieu dans les suggestions, comme {zones}. Rien n’a changé.',
};
