import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  gone: 'Ça n’existe plus\nJe n’ai plus ce bouton ou cette commande. Tape `/help` pour voir ce que je sais faire.',
  'needs-server':
    'Il faut un serveur pour ça\nEssaie sur un serveur qui m’a ajouté. Ici, il te reste `/score`, `/judge`, `/define`, `/find` et `/duel` avec deux mots.',
  'slow-down':
    'Doucement\nÇa fait beaucoup d’un coup ! Laisse-moi {seconds, plural, one {une seconde} other {# secondes}}.',
  apology:
    'Oups, ça a raté\nC’est ma faute. Réessaie dans un instant. Si ça recommence, donne ce code à la personne qui gère le bot : `{reference}`.',
  'too-late-for-form': 'Pardon, j’ai traîné\nAppuie encore une fois sur le bouton.',

  previous: 'Précédent',
  next: 'Suivant',
  page: 'Page {page}',
  points: '{n, plural, one {{n} point} other {{n} points}}',
  wins: '{name} gagne',
  tie: 'Égalité !',
  player: 'Joueur {number}',
  'former-member': 'Ex-membre',
  'unnamed-member': 'Membre invité',
  someone: 'quelqu’un',
  space: 'une espace',
  quoted: '« {text} »',

  'tiles-footer': 'Jeu {set}',
  'set.en': 'anglais',
  'set.fr': 'français',
  'set.de': 'allemand',
  'set.es': 'espagnol (international)',
  'set.it': 'italien',
  'set.nl': 'néerlandais',
  'set.pl': 'polonais',
  'set.pt': 'portugais',
  'set.ca': 'catalan',
  'set.no': 'norvégien',
  'set.sv': 'suédois',
  'set.tr': 'turc',
  'set.ru': 'russe',
  'set.wwf': 'Words With Friends (anglais)',

  'square.doubleLetter': 'LD',
  'square.tripleLetter': 'LT',
  'square.doubleWord': 'MD',
  'square.tripleWord': 'MT',
};
