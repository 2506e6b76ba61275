import type { Translation } from '../catalogue.ts';
import type { en } from './en.ts';

export const fr: Translation<typeof en> = {
  gone: 'Ce n’est plus là\nJe n’ai plus cette commande ou ce bouton. `/help` montre ce que je sais faire.',
  'needs-server':
    'Il faut un serveur\nCela ne marche que sur un serveur qui m’a ajouté. Ici, tu peux utiliser `/score`, `/judge`, `/define`, `/find`, et `/duel` avec deux mots.',
  'slow-down': 'Doucement\nÇa fait beaucoup d’un coup. Réessaie dans {seconds} s.',
  apology:
    'Désolé, il y a eu un problème\nL’erreur vient de moi. Réessaie dans un instant. Si ça continue, donne la référence `{reference}` à la personne qui gère ce bot.',
  'too-late-for-form': 'J’ai été trop lent\nAppuie de nouveau sur le bouton, et le formulaire s’ouvrira.',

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
